# The small words around a request. Accents are ignored, so "sí" is one only in a reply: elsewhere it may be "if".
words:
  courtesy: >-
    porfa|porfavor|porfis|xfa|xfavor|pls|plis|hola|holi|buenas|oye|oiga|che|hey|gracias|grax|ok|okay|vale|dale|bueno|listo,
    perfecto|genial|también|ahora|ahorita|y|luego|entonces|pues|eh|mmm|saludos|🙏|🙂|😊, por|x favor|fa, muchas|mil gracias,
    gracias por la|tu|su ayuda, buen día, buenos días, buenas tardes|noches, qué tal,
    (me|le) puedes|puede|podés|podrías|podría|pueden|podrían, ahora|ya mismo, si eres|es tan amable
  thanks: gracias|grax|🙏
  around_read: >-
    yo|me|mi|mis|el|la|los|las|un|una|de|del|todos|todas|que|q|cuál|cuáles|es|son|hay|tengo|actual|actuales|actualmente,
    reciente|recientes|últimos|últimas|solo|hoy|dime|decime|dígame|decir|decirme|dame|deme|dar|darme|das|dices|muestras,
    saber|conocer|consulta|consultar|revisa|revisar|checa|checar|chequear|comprobar|mirar|quiero|quisiera|quería|necesito,
    deseo|puedo|muestra|muéstrame|mostrame|mostrar|mostrarme|muéstreme|enséñame|enseñarme|ver|lista|listar, me gustaría,
    otra vez, de nuevo, en este momento, a ver, déjame ver
  # "El" is left out, since a number after it is a day.
  around_action: >-
    yo|me|le|mi|la|un|una|quiero|quisiera|quería|necesito|ocupo|deseo|puedo|hoy|ya|exactamente|inmediatamente|rápido,
    me gustaría, tengo|hay que, voy|vamos a, ayúdame a, favor de, de inmediato, un poco de, algo de, la cantidad|suma de,
    el|un monto|importe de, por (un) valor|importe|monto de
  around_reply: >-
    sí|es|son|sería|serían|sea|sean|que|eso|usa|pon|ponle|solo|sólo|cantidad|monto|importe|de|unos, el monto|importe, está bien,
    qué tal, en ese caso
  correction: >-
    no|mejor|perdón|perdona|disculpa|ups|uy|espera|pero|digo|corrijo|corrección|mmm|eh, que sea|sean, quise|quería decir,
    me equivoqué, más bien, en realidad, pensándolo bien, cámbialo|cámbiala a|por, mejor dicho
  instead: mejor
  mistyped: >-
    saldo|movimientos|transacciones|posiciones|destinatarios|estrategias|estrategia|recurrente|historial|tarjeta,
    transferir|transfiere|transferencia|depositar|retirar|billetera|cancelar
  rejected: no, en vez|lugar de
  before_name: >-
    mi|la|el|nuestro|nuestra|"|@|don|doña|sr|sra, (el|la) señor|señora, (mi|el) iban (:), la clabe (:),
    mi|el|la amigo|amiga|contacto|destinatario, sr|sra .
  not_name: >-
    a|al|hacia|desde|de|del|para|pa|por|en|con|sin|como|o|u|ni|es|son|ser|sea|este|esta|esto|ese|esa|eso|estos|esos|tú|tu,
    vos|usted|él|ella|ellos|ellas|su|sus|se|lo|los|las|les|te|nos|alguien|nadie|otro|otra|otros|alguno|cada|uno|todos|quien,
    que|cual|donde|cuando|cuanto|porque|si|no|mucho|poco|más|menos|doble|mitad|ahí|allá|aquí|ambos|mismo|misma|favor|nombre,
    partir|través
  then: y|e|luego|después|también|además, después de eso
  # Without their accents "envié" (I sent) and "envíe" (send) are one word, so neither is a command.
  denial: >-
    nunca|jamás|tampoco,
    no (le|lo) quiero|quería enviar|enviarle|mandar|mandarle|pagar|pagarle|transferir|retirar|sacar|depositar|mover|hacer|bloquear|cancelar|cambiar|que,
    no (me|le|lo|la|se) (lo) bloquees|canceles|cambies|envíes|envíe|mandes|mande|pagues|pague|transfieras|retires|saques|deposites|muevas|hagas|vayas|voy|debes|enviar|mandar|pagar|transferir|retirar|depositar|envía|manda|paga|transfiere,
    ya (le|lo) envié|mandé|pagué|transferí|deposité|retiré|saqué|ingresé|moví,
    le|les envié|mandé|pagué|transferí|deposité|retiré|saqué|ingresé|moví,
    he|has|ha|han|había enviado|mandado|pagado|transferido|depositado|retirado, acabo|acaba de,
    me cobraron|enviaron|mandaron|envió|mandó|pagó|transfirió, por qué, no hace falta, debería, qué pasa|pasaría si, y si
  not_denial: no (te) olvides (de), por qué no
  not_request: >-
    no|nunca|sin|si|cuando|quiere|quieren|debería|debo|fue|era|había|hice|intenté|intentando|traté|dijo|dice|pidió|cancelar,
    cancela|anular|deshacer|revertir|cuesta|límite|cómo|cuál|quién|dónde|cuánto, se puede, es posible|seguro, hay algún|alguna
  inquiry: >-
    cuál|cuáles|cuánto|cuánta|cuántos|cuántas|explica|explícame|muéstrame|mostrame|alcanza, por qué, qué es|son|pasa|tal,
    cómo va|van|está|funciona, me pregunto, háblame|cuéntame de
  asking_for: >-
    porfa|puedo|podemos|puedes|puede|podés|podrías|podría|pueden|podrían, por favor, me ayudas|haces|mandas|envías,
    le mandas|envías|pagas|transfieres, qué tal si
  wants: >-
    quiero|quisiera|quería|necesito|ocupo|deseo|porfa|puedes|puede|podés|podrías|podría|pueden|podrían, me gustaría,
    tengo|hay que, voy|vamos a, ayúdame a, por favor, favor de
  show: muestra|muéstrame|mostrame|enséñame|lista|ver, quiero|quisiera|necesito|puedo ver, cuáles son|fueron mis
  trouble: >-
    cobraron|cobrado|comisión|comisiones|pendiente|rechazado|rechazada|rechazaron|falló|falla|error|equivocado|equivocada,
    incorrecto|problema|problemas|esperando|reembolso|devolución|duplicado|fraude|robaron|robado|reclamo|reconozco|cajero,
    cheque|todavía|aún, por qué, dos veces, no (me) llega|llegó|aparece|funciona|deja|puedo|ha|han, cuánto tarda|demora,
    tipo de cambio
  timing: >-
    mañana|diario|diariamente|semanal|semanalmente|quincenal|quincenalmente|mensual|mensualmente|anual|anualmente|recurrente,
    regularmente|quincena, más tarde, al rato, esta noche|tarde,
    cada día|semana|quincena|mes|año|hora|dos|2|quince|15|lunes|martes|miércoles|jueves|viernes|sábado|domingo,
    todos|todas los|las días|semanas|meses|años|lunes|martes|miércoles|jueves|viernes|sábado|domingo,
    próximo|próxima semana|mes|año, semana|mes|año que viene, por día|semana|mes,
    el|este|próximo lunes|martes|miércoles|jueves|viernes|sábado|domingo, en un|una hora|día|semana|mes|rato, dentro de
  condition: >-
    si|cuando|apenas|después|antes|hasta|cada|próximo|próxima|pronto|mientras|finde|mañana|tarde|noche|mediodía|medianoche,
    programado|programada|automático|automáticamente|repite|repetir|veces, a menos que, siempre que, en cuanto, en caso de
  # "De" alone is also "of", so it leads to an account only before a word such as "cuenta".
  source: desde, de la billetera
  adding: también|además|y|&|+
  before_note: por|para|pa, x la|el|las|los, es por|para, por|en concepto de
  in_note: el|la|los|las|un|una|mi|mis|tu|su|sus|nuestro|nuestra|y
  # "De" ends a note unless a purpose follows, since it may lead to the account to pay from.
  purpose: >-
    cena|almuerzo|comida|desayuno|pizza|pizzas|tacos|asado|sushi|café|cafés|cerveza|cervezas|birras|chelas|bebidas|vino,
    torta|pastel|restaurante|súper|supermercado|mercado|despensa|compra|compras|ropa|zapatos|libro|libros|muebles|flores,
    medicinas|farmacia|alquiler|renta|arriendo|hipoteca|expensas|servicios|factura|facturas|recibo|luz|gas|agua|internet,
    wifi|teléfono|celular|móvil|colegio|colegiatura|escuela|guardería|matrícula|taxi|uber|gasolina|nafta|estacionamiento,
    tren|autobús|vuelo|hotel|viaje|coche|carro|entrada|entradas|boleto|boletos|pasaje|concierto|cine|partido|fiesta|boda,
    regalo|regalos|cumpleaños|cumple|aniversario|limpieza|reparación|clase|clases|gimnasio|préstamo|donación|propina,
    vacaciones|suscripción|netflix|spotify|dentista|veterinario|equipo,
    de|del cena|comida|almuerzo|compra|súper|alquiler|renta|luz|gas|agua|internet|teléfono|colegio|hotel|coche|carro|concierto|cine|partido|boda|cumpleaños|cumple|aniversario,
    de la tanda|cena|comida|compra|renta|luz|fiesta|boda|escuela,
    de navidad|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|setiembre|octubre|noviembre|diciembre
  changes: >-
    mejor|cambia|cámbialo|cámbiala|cambiar, que sea|sean, quise|quería decir, en realidad, más bien, en vez|lugar de,
    pensándolo bien, qué tal, debería ser|ir|salir, por qué no
  mistake: >-
    error|equivocado|equivocada|equivoqué|incorrecto|incorrecta|mal, a él|ella no, otra persona|billetera|cuenta|cantidad,
    otro monto|destinatario, es mucho|poco|demasiado
  other_way: al revés|contrario, viceversa|inviértelo, a la inversa, otro sentido
  using: usa|usando|usar|con|desde, sácalo|cárgalo|tómalo de|a
  musing: >-
    déjame|dejame pensar|pensarlo|ver|revisar, interesante|jaja|jajaja|jeje|wow|ah|ajá|entiendo|entendido|continúa,
    (dame) un momento|segundo|minuto|momentito, lo pienso, a ver, amigo|amiga|bro|güey|wey|tío
  adjusting: agrega|agrégale|añade|añádele|suma|súmale|ponle (otros), quita|quítale|resta|réstale

  pointer: eso|esto|ella|ellos
  of_that: de eso|esto|ello|ahí
  of_all: saldo|dinero|plata|lana|guita|fondos|cuenta|billetera|tengo|máximo
  owing: (todavía) le debo
  settling: págale|pagarle|págaselo|págaselos|mándaselo|mándaselos|envíaselo|envíaselos|devuélveselo
  part_of_balance: efectivo (disponible), saldo|dinero disponible
  own_bank: a|hacia mi banco, al banco, a|hacia mi cuenta bancaria|corriente, a mi cuenta de|del banco

  definition: >-
    qué .. significa|significan, qué quiere decir, significado|definición de, define, diferencia entre, qué es un|una,
    cómo funciona|funcionan, cómo se calcula|calculan
  before_term: qué es|son (el|la|los|las), explica|explícame (el|la|los|las)
  not_term: saldo|tasa|tasas|actual|disponible|mejor|nuevo|último|última|reciente|total|gastado|neto|queda|tengo
  opens_question: >-
    qué|cuál|cuáles|quién|dónde|cuándo|cuánto|cuánta|cuántos|cómo|hay|muestra|muéstrame|explica|explícame|dime|decime|sabes,
    por qué

  # Spanish has no word like "did", so the verb that opens the question is its outcome too.
  status_opening: >-
    ya|se|le|ha|han|fue|está|sigue, (quiero|necesito) saber|ver|comprobar|confirmar si, dime|decime|sabes si, por qué (no),
    cuándo, cuánto falta para que
  status_outcome: >-
    llegó|llega|llegará|llegado|llegue|llegaron|salió|salido|envió|enviado|enviada|mandó|pagó|pagado|hizo|hecho|hecha,
    realizó|realizado|realizada|completó|completado|procesó|procesado|acreditó|acreditado|reflejó|funcionó|falló|fallado,
    pendiente|recibió|recibido|rebotó|devolvió|devolvieron|devuelto|devuelta|rechazó|rechazaron|rechazado|rechazada, en camino
  status_of: >-
    (cuál) (es) (el) estado|estatus de|del, qué pasó con, qué ha pasado con, (hay) novedades|noticias de|del|sobre,
    dónde está|quedó|anda, cómo va, llegó|salió|funcionó
  status_received: recibió|llegaron (mis|los|esos)
  came_back: rebotó|devolvió|devolvieron|devuelto|devuelta
  asks_why: por qué, porque, cómo es que
  failure: >-
    falló|fallado|rebotó|devolvió|devolvieron|devuelto|devuelta|rechazó|rechazaron|rechazado|rechazada,
    no (se) funcionó|salió|hizo|realizó|envió
  arrival: dónde|llegó|llega|llegado|llegará|pendiente|acreditó|reflejó, en camino
  only_arrival: cuándo (le) llega|llegará, cuánto falta para que, dónde está mi dinero|plata|lana|guita|fondos
  not_status: algo|alguien, alguna vez, cuánto gasté|pagué|envié|he, cuántos|cuántas
  more_than_status: dice|dijo|nunca|pero|equivocado|debería, por qué
  did_i: ya (le)
  some_action: pago|pagos|transacción|operación|solicitud, el|la|mi|ese|esa dinero|plata|lana|guita|fondos
  around_status: >-
    lo|le|se|eso|esto|ese|esa|él|ella|último|última|primero|segundo|ambos|anterior|ya|todavía|aún|no|bien|correctamente|sido,
    que|hice|de|del|por

  help: >-
    ayuda|ayúdame|menú|comandos|opciones|help, necesito ayuda,
    qué (me) puedes|podés|puede|puedo|sabes hacer|preguntar|preguntarte, qué haces,
    en qué (me) puedes|podés|puede ayudar|ayudarme
  help_hints: >-
    qué|cómo .. puedo preguntar|preguntarte|pedirte, qué|cómo .. puedes|podés|puede .. ayudar|ayudarme|hacer, para qué sirves,
    funciones|comandos|capacidades, qué tipo|clase de cosas|preguntas
  more: (ver|muestra|muéstrame|mostrame|dame) más, (página) siguiente, siguiente página
  again: >-
    inténtalo|intenta|prueba|probá de nuevo, inténtalo|intenta|prueba|probá otra vez, reintentar|reintenta, vuelve a intentarlo
  switch_to: cambia|cambiar|cámbiame|cambiarme a (mi|la) (subcuenta|cuenta), usa|usar la subcuenta, entra|entrar a|en la subcuenta
  switch_back: >-
    vuelve|volver|volvé|regresa|regresar|cambia|cambiar|cámbiame a mi (propia) cuenta (principal),
    vuelve|volver|volvé|regresa|regresar|cambia|cambiar|cámbiame a (la) (cuenta) principal, sal|salir de (la|esta) subcuenta,
    usa|usar mi|la (cuenta) principal
  sub_account: cuenta|subcuenta|sub-cuenta
  own_account: (cuenta|billetera) principal, propia cuenta|billetera, cuenta|billetera personal|propia
  before_account: de|del|en|para|desde|a|al|con|usando
  not_narrowing: >-
    yo|ahí|aquí|banco|bancaria|bancario|corriente|total|restante|momento|exacto|actual|actualizado|dinero|plata|lana|fondos,
    efectivo|queda|mío|disponible|completo|cuenta|cuentas|billetera|general|detalle|detalles|interés|intereses|inversión
