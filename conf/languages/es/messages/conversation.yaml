conversation:
  rate_limited: Son muchos mensajes a la vez. Espera {{seconds}} {{#seconds_one}}segundo{{/seconds_one}}{{^seconds_one}}segundos{{/seconds_one}} y vuelve a intentarlo.
  busy: Sigo con tus mensajes anteriores. Vuelve a intentarlo en un momento.
  overloaded: Ahora tengo demasiadas solicitudes y no he empezado con la tuya. Vuelve a intentarlo en un momento.
  unavailable: Ahora no puedo operar con tu cuenta, y no se hizo nada. Vuelve a intentarlo en un momento.
  answer_unavailable: Ahora no puedo saber si tu respuesta quedó registrada. Puedes repetirla en un momento sin riesgo, porque una operación nunca se ejecuta dos veces.
  forwarded: No actúo a partir de mensajes reenviados. Dime con tus palabras qué necesitas.
  sentences: "{{text}}"
  language_switched: De acuerdo, sigo en español.
  never_mind: De acuerdo, lo dejamos.
  approve: Aprobar
  decline: Rechazar
  key_reused: Esta Idempotency-Key ya se envió con otra solicitud. Usa una clave nueva para cada mensaje.
  still_running: Sigo con este mensaje. Envíalo de nuevo en un momento para ver la respuesta.
  delete: Eliminar esta conversación
  never_send_secrets: Oculté algo que parecía una contraseña, un código, un número de tarjeta o una frase de recuperación. Nunca los envíes por chat, ni a mí ni a nadie. Si era real, cámbialo.
account:
  named: 'Cuenta: {{name}}.'
  main: Principal
  switch: Cambiar de cuenta
sign_in:
  title: Vincular un chat
  apps:
    telegram: Telegram
    whatsapp: WhatsApp
  form_lead: Inicia sesión para vincular el chat de {{app}} "{{label}}" a tu cuenta. Continúa solo si ese chat es tuyo.
  email: Correo electrónico
  password: Contraseña
  submit: Iniciar sesión
  code_lead: Para vincular el chat de {{app}} "{{label}}" a tu cuenta, envíanos este mensaje desde ese chat.
  code_warning: Un chat vinculado puede ver tu cuenta y mover tu dinero. Si otra persona te envió aquí o te pide este código, es una estafa. Cierra esta página y no le des el código a nadie.
  code_expiry: Sirve una sola vez, solo desde ese chat y durante {{minutes}} min.
  open_chat: Abrir el chat
  failed_title: No has iniciado sesión
  failed: El inicio de sesión se canceló, tardó demasiado o no se pudo verificar. Empieza de nuevo.
  expired: Este enlace ha vencido. Envía cualquier mensaje en el chat para recibir otro.
  unavailable: Ahora no se puede iniciar sesión. Vuelve a intentarlo en un momento.
  not_fresh: Tu proveedor no confirmó que acabas de iniciar sesión. Si vuelve a pasar, contacta con soporte.
  no_access: Esta sesión no tiene acceso al asistente. Contacta con soporte.
  open_page: Abrir el asistente
