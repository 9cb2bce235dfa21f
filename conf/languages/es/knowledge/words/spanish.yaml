# How Spanish questions are matched to help articles. The English file explains the lists.
ignored:
  - el la los las lo un una unos unas este esta esto estos ese esa eso yo me mi mis tú te tu tus vos usted ustedes su sus se le les
  - nos él ella ellos es son soy era fue ser está están estoy estar hay he ha han has haber tengo tiene tienen tienes tener
  - de del a al en con por para sin sobre desde hasta entre y e o u pero si que qué cuál cuáles quién dónde cuándo cómo porque
  - puedo puede pueden puedes podés podría quiero quisiera necesito debo gustaría saber decir dime hacer hago hace hice va voy
  - hola gracias favor porfa oye bueno pues ya aún todavía también muy más algo algún alguna todo todos otra otro hoy ayer ahora
  - dinero plata lana app cosa pregunta duda ayuda posible manera forma pasa funciona significa aquí no
synonyms:
  - comisión, comisiones, costo, coste, cuesta, cobran, cobra, tarifa, precio, gratis, gratuito, cuota de manejo, mantenimiento
  - límite, límites, máximo, tope, cuánto puedo
  - mínimo, mínima
  - tarda, tardan, tardar, demora, demoran, cuánto tiempo, plazo, inmediato, inmediata, instantáneo, días hábiles
  - llega, llegó, llegar, llegado, acredita, acreditó, refleja, aparece
  - transferencia, transferencias, transferir, transferí, enviar, envío, envié, mandar, mandé, pagar, pago, pagos, pagué, giro
  - retiro, retiros, retirar, retirada, sacar, saco, extracción
  - depósito, depósitos, depositar, ingresar, ingreso, recargar, recarga, meter dinero, cargar saldo, agregar dinero
  - deshacer, revertir, reversar, anular, reembolso, devolución, devuelvan, recuperar
  - error, equivocado, equivocada, equivoqué, incorrecto, incorrecta
  - estafa, estafas, estafaron, estafador, fraude, timo, engaño, phishing
  - bloquear, bloqueo, congelar, congelo
  - perdí, perdida, perdido, extravié, robaron, robada, robo
  - tarjeta, tarjetas, plástico
  - contraseña, clave, password
  - cajero, cajeros, atm
  - soporte, atención al cliente, servicio al cliente, asesor
  - rendimiento, apy, tae, interés, intereses, rentabilidad
  - moneda, monedas, divisa, divisas
  - cerrar, cierro, dar de baja, eliminar mi cuenta
requests:
  - saldo, mi saldo, cuánto dinero tengo, cuánto tengo en mi cuenta, saldo disponible, me alcanza
  - mis movimientos, últimos movimientos, último pago, historial, cuánto gasté el mes pasado, gastos de esta semana
  - enviar dinero a alguien, transferir a otra cuenta, hacer un pago, retirar, depositar, mover dinero, envía todo
  - mis posiciones, mis alertas, mis destinatarios, mis cuentas, tasas, mi meta, sí, no, cancelar, confirmar
unanswered:
  - cuál es mi saldo
  - cuánto me queda en la cuenta
  - muéstrame mis movimientos
  - qué compré ayer
  - cuánto gasté este mes
  - envía dinero a mi hermana
  - quiero retirar cien
  - qué tiempo hace hoy
  - cuéntame un chiste
  - qué hora es
  - pon música
  - reserva una mesa
  - cómo hago una tortilla
  - traduce esta frase
