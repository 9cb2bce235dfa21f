# Spanish, for Spain and the Americas. A model wrote this folder, and no native speaker has reviewed it.
# The English folder explains each file. Replies say "tú"; the parser also reads "usted" and "vos".
name: Español
ready: true
locale: es-419
requests: >-
  (en) español|castellano|espanhol (por) (favor|porfa),
  habla|háblame|hable|hábleme|hablemos|responde|respóndeme|responda|contesta|contéstame|escribe|escríbeme|sigamos (en) español|castellano (por) (favor|porfa),
  hablas|hablan|entiendes (en) español|castellano,
  puedes|puede|podés|podemos|podrías hablar|hablarme|responder|responderme|escribir|escribirme|seguir (en) español|castellano (por) (favor),
  me puedes|puede|podés|podrías hablar|responder|escribir (en) español|castellano (por) (favor),
  cambia|cambiar|pasa|vuelve|volver (el) (idioma) a|al español|castellano (por) (favor), prefiero|quiero (hablar) (en) (el) español|castellano,
  (solo) hablo español|castellano, no hablo|entiendo inglés,
  (in) spanish (please|pls), (please) speak|talk|write|reply|answer|respond|continue (to|with) (me) (in) spanish (please),
  can|could|do you|we speak|talk|write|reply|answer|continue (to|with) (me) (in) spanish (please),
  (please) switch|change (the) (language) to spanish (please), (i) prefer|want spanish (please), i (only) speak spanish,
  (quero|prefiro) (falar) (em) espanhol (por) (favor),
  fale|fala|responda|responde|escreva (comigo) em espanhol (por) (favor), mude|muda|mudar para (o) espanhol
letters: ñ¿¡
decimals: ".,"
words: >-
  a abono acabo agente agrega agregar ahi ahora ahorita ahorro ahorros al alerta alertas algo alguien alguna alquiler antes
  anula anular aqui asesor asi avisame ayer ayuda ayudame ayudar banco beneficiario beneficiarios bien billetera bloquea
  bloquear bloqueame buen buena buenas bueno buenos cada cambia cambiar cancela cancelar cargo cargos cena cien cinco claro
  cobraron cobro comision comisiones como compra con confirmar confirmo congela congelar conocer consultar contactos
  contraseña cual cuales cuando cuanta cuanto cuantos cuatro cuenta cuentas cuesta dale dame de debo decir decirme del
  deposita depositar deposito depositos desbloquea desbloquear desde despues destinatarios dia dias diez dime dinero
  disponible dolar dolares donde dos el ella en envia enviale enviame enviar enviarle envie envio era eres es esa ese eso
  esta estado estan este esto estoy estrategia estrategias euro euros favor fue gaste gastado gasto gastos gracias guita
  gustaria ha hablar hace hacer hago han hasta hay haz he hice historial hola hoy humano ingresa ingresar intereses
  inversiones jueves la lana las le les limite llego lo los luego lunes mañana manda mandale mandar mandarle martes mas me
  mejor menos mensual mes meses meta mi miercoles mil mis mismo mitad monto mostrame movimiento movimientos mover mucho
  muchas muestra muestrame mueve muy nada necesito ni no noches nuevo nunca o ok olvidalo otra otro paga pagale pagar pago
  pagos pague para pasa pasada pasado pasale perdi perdido pero persona pesos plata podes podria podrias por porfa porque
  posiciones programa pueden puede puedes puedo que queda queria quien quiero quisiera recibi reclamo reclamos reconozco
  renta retira retirar retiro robado robaron saber saca sacar saldo se semana semanal semanas ser si sin sobre solo son soy su
  sus tambien tarda tardes tarjeta tarjetas tasa tasas te tenes tengo tiene tienes toda todas todavia todo todos total
  transaccion transacciones transferencia transferencias transferi transferile transferir transfiere tres tu tus ultima ultimas
  ultimo ultimos un una uno unos usted va vale veinte ver vez viernes vos voy y ya yo
