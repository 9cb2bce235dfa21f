channel:
  greeting: Soy un asistente automático, no una persona.
  confirm_button: Confirmar
  cancel_button: Cancelar
  help_command: ayuda
  balance_command: saldo
  only_text: No puedo leer imágenes, stickers ni archivos. Escríbeme lo que necesitas.
  too_long: 'Ese mensaje es demasiado largo. Puedo leer hasta {{limit}} caracteres.'
  too_late: Un mensaje tuyo me llegó demasiado tarde, así que no lo atenderé. Si aún lo necesitas, envíalo de nuevo.
  edited: Editaste un mensaje de esta solicitud, así que la cerré. Escribe lo que necesitas en un mensaje nuevo.
  deleted: Borraste un mensaje de esta solicitud, así que la cerré.
  overtaken: Ese mensaje se editó o se borró antes de que lo leyera, así que no lo atenderé. Escribe lo que necesitas en un mensaje nuevo.
  already_answered: 'Esto ya se hizo, una sola vez, y no se envió nada más. Su comprobante:'
link:
  how: Para vincular este chat, inicia sesión en la web, pide un código de vinculación y envíalo aquí como "link CÓDIGO".
  sign_in: 'O inicia sesión aquí y envíame el código que aparezca: {{url}}'
  not_linked: Este chat no está vinculado a ninguna cuenta.
  linked: Este chat está vinculado a la cuenta {{account}}. Si no es tuya, envía "unlink". Escribe "ayuda" para ver qué puedo hacer.
  wrong_code: Ese código es incorrecto, ya se usó o ya venció.
  throttled: Son demasiados intentos. Espera {{minutes}} min y vuelve a intentarlo.
  taken: Este chat ya está vinculado a la cuenta {{account}}. Para vincular otra, envía primero "unlink" y después el código.
  unlinked: Este chat ya no está vinculado a tu cuenta.
  lapsed: La sesión con la que se vinculó este chat ha vencido.
  idle: La vinculación de este chat venció porque llevaba mucho tiempo sin usarse.
  renewed: Ya renové la sesión de este chat, así que puedes pedirlo de nuevo.
  unavailable: Ahora no puedo verificar tu sesión, así que no hice nada. Envíalo de nuevo en un momento.
  staff_words: humano, persona real, una persona, agente, asesor, asesora, operador, operadora, ejecutivo, soporte, atención al cliente, servicio al cliente, hablar con alguien
  outcome_done: 'Hecho: {{summary}}.'
  outcome_pending: 'Aceptado y en camino: {{summary}}.'
  outcome_returned: 'Este pago fue devuelto: {{summary}}.'
  outcome_not_done: 'No se hizo: {{summary}}.'
  outcome_unknown: 'Aún no se sabe si esto se realizó: {{summary}}. Por favor, no lo repitas.'
  outcome_details: La sesión con la que se vinculó este chat ha vencido. Inicia sesión en la web para ver los detalles.
opt_out:
  stopped: Las alertas y novedades quedan desactivadas en este chat. Seguiré respondiéndote y te diré cómo terminan tus pagos. Envía ALTA para activarlas de nuevo.
  started: Las alertas y novedades están activas de nuevo en este chat. Envía BAJA para desactivarlas.
  hint: Para desactivar también las alertas y novedades, envía BAJA.
  polite_words: por, favor, porfa, porfavor, gracias, ya, ahora, please
  stop_words: stop, basta
  unsubscribe_words: >-
    baja, de baja, darme de baja, dame de baja, denme de baja, quiero darme de baja, me doy de baja, desuscribir,
    desuscribirme, cancelar suscripción, no más mensajes, no más notificaciones, no quiero más mensajes,
    no quiero recibir mensajes, no quiero recibir más mensajes, no quiero más notificaciones, no me escribas,
    no me escribas más, no me escriban, no me escriban más, no me mandes más mensajes, no me manden más mensajes,
    no me envíes más mensajes, no me envíen más mensajes, deja de escribirme, dejen de escribirme,
    deja de enviarme mensajes, dejen de enviarme mensajes, deja de mandarme mensajes, dejen de mandarme mensajes,
    déjame en paz, silenciar, stop all, stop stop, unsubscribe
  start_words: alta, darme de alta, dame de alta, suscribirme, reanudar, start, unstop
voice:
  heard: 'Escuché: "{{transcript}}"'
  not_offered: Aquí no puedo escuchar notas de voz. Escríbeme tu mensaje.
  failed: No entendí esa nota de voz, o era demasiado larga. Escríbeme tu mensaje.
buttons:
  open_list: Elegir
  stale: Ese botón es de una pregunta que ya no está abierta, así que no hice nada. Escríbeme lo que necesitas.
