# Things that customers say and no tool answers.
meanings:
  remarks:
    goodbye: adiós|chao|chau|bye, hasta luego|pronto|mañana, nos vemos, (eso) es todo, nada más
    robot: >-
      eres|sos (un|una) bot|robot|humano|persona|máquina|ia|real, quién|qué eres|sos, hablo|hablando con un|una bot|robot|máquina
    how_to: >-
      cómo (le) (puedo|se) deposito|depositar|deposita|retiro|retirar|retira|envío|enviar|envía|mando|mandar|transfiero|transferir|pago|pagar|saco|sacar|bloqueo|bloquear|desbloqueo|desbloquear,
      cómo hago para|una|un
    fees: >-
      qué comisión|comisiones, cuál|cuáles|cuánto es|son la|las comisión|comisiones,
      hay|cobran|tiene (alguna) comisión|comisiones, cuánto cobran
    undo: >-
      deshaz|deshacer|deshazlo|revertir|revierte|reviértelo, puedo cancelar|anular|cancelarlo,
      persona|billetera|cuenta|cantidad equivocada,
      cancela|cancelar|anula|anular el|la|mi último|última transferencia|pago|envío|depósito|retiro
    change_scheduled: >-
      cambia|cámbiame|cambiar|modifica|modificar|ajusta|ajustar|actualiza|actualizar|sube|subir|baja|bajar|pausa|pausar|salta|saltar|pospón|posponer (mi|la|el) (próximo|próxima) transferencia|pago programada|programado|automática|automático|recurrente|periódica|periódico|agendada|agendado|semanal|mensual
    convert: >-
      convertir|convierte, cambia|cambiar (mis) dólares|euros|pesos|divisas|moneda, dólares|euros|pesos a|por dólares|euros|pesos
    rename: renombrar|renombra, cambia|cambiar|cámbiale|cambiarle el nombre
    went_through: ya (se) llegó|envió|hizo|salió, se envió|hizo, ya está hecho
    duration: cuánto (tiempo) tarda|demora|tardará, cuándo llega|llegará
    opt_out: >-
      darme|dame de baja, desuscribirme, deja|dejen de escribirme|molestarme, no me escribas|escriban,
      no (quiero) más mensajes|notificaciones
    safety: (esto) es seguro
    nothing_under_way: lo mismo (otra) (vez), hazlo otra vez, hazlo de nuevo, repítelo|duplícalo|triplícalo
    trouble: >-
      robaron|robado|robada|fraude|estafa|estafaron|hackearon|queja|quejarme|reembolso, no autorizado|autorizada,
      perdí mi|el teléfono|celular|móvil|contraseña, bloquear|bloquea|cerrar|cierra mi|la cuenta|billetera,
      recuperar|devuelvan|devuélvanme mi|el dinero|plata
