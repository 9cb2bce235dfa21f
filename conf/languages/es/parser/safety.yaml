# What raises a safety notice. The English file explains the combinations and the signs.
safety:
  concerns:
    self_harm:
      - self_harm
      - weary + finality
      - ending + no product
      - parting + giving_away
    scam:
      - scammed + no general
      - suspicion + approach + no general
      - suspicion + demands + no general
      - official > demands > moving + no general
      - official + approach + demands > moving + no general
      - official + approach + demands + everything + no general
      - stranger > demands > moving + no general + no acquaintance
      - stranger + approach + demands > moving + no general + no acquaintance
      - stranger + pretext + moving + approach + no general
      - official + pretext + moving + approach + no general
      - reported + pretext + moving + no general
      - posing > official + moving + no general
      - secrecy + approach + moving + no general + no surprise
      - windfall + approach + moving + needs_money + no general
      - windfall + sure_profit + no general
      - posing + credential + no general
      - official > reported > moving > elsewhere + no general
      - approach + reported + moving > elsewhere + urgency + no general + no acquaintance
      - coached + no general
      - withheld + moving + no general
      - jailed + relative + approach + no general
      - message > demands > moving + pretext + no general
      - message > demands > moving + urgency + no general + no acquaintance
      - demands > moving > everything + pretext + no general
      - demands > moving > everything + urgency + no general
      - moving > safe_account + demands + no general
      - moving > safe_account + approach + no general
      - moving + safe_account + pretext + no general
      - moving > named_safe_account + no general
      - secrecy + urgency + no general + no surprise
      - secrecy + demands + moving + no general + no surprise
      - secrecy + official + no general
      - asking > credential + no general + no software + no at_a_till
      - asking > credential + stranger + no general
      - official > wanting > credential + no general
      - demands > disclosing > credential + no general
      - windfall + advance_fee + no general
      - windfall + moving > to_unlock + no general
      - demands > moving + to_unlock + no general + no software > demands
      - release_fee + moving + no general
      - sure_profit + moving + stranger + no general
      - sure_profit + moving + demands + no general
      - sure_profit + unmet + no general
      - unmet + moving + no general
      - unmet + needs_money + no general
      - new_number + relative + needs_money + no general
      - new_number + relative + demands > moving + no general
      - threat + moving + no general
      - demands > odd_payment + no general
      - official + odd_payment + no general
      - remote_access + no general
      - overpaid + demands > moving + no general
    takeover:
      - hacked + no general
      - intruder > intruding > my_account + no general + no permission
      - intruder > stealing + no general + no permission
      - intruder > holding > my_credential + no general + no permission
      - intruder > changing > my_credential + no general + no permission
      - my_credential > changed + not_me + no general
      - activity + not_me + no general
      - activity > not_done + no general
      - disowning > activity + no general
      - my_device > stolen + no general
      - changing > my_credential + not_me + no general
      - lost_device + no general
      - disclosed > my_credential + no general + no software
      - disclosed > credential + stranger + no general
      - disclosed + bad_link + no general
      - drained + no general
      - activity + never_did + no general
      - vanishing + no general
    hardship:
      - hardship + no general
      - cannot_afford > essentials + no general
      - behind > essentials + no general
      - cannot_pay > essentials + no general + no software

  signs:
    harmless: >-
      contraseña|clave|código del|de (la) wifi|netflix|puerta,
      muero|morir|muriendo de risa|hambre|sueño|ganas|vergüenza|calor|frío, matarme trabajando|estudiando,
      prevención del suicidio, suicidio financiero|político, no (me) (han|fue) hackearon|hackeado|estafaron|estafado|robaron,
      comisión|comisiones|tasa es|son una estafa, seguro de vida, código postal|promocional|qr|swift,
      código de descuento|barras|área|país, le dije|pedí
    general: >-
      cómo (puedo|se) evitar|evito|detectar|detecto|reconocer|reconozco|prevenir|proteger|protejo|protegerme|identificar,
      cómo me protejo, protección contra, qué pasa|pasaría|hago|hacer si, qué debo|puedo hacer si, en caso de, hipotéticamente,
      si algún día, si alguna vez, si me hackean|estafan|roban, qué es el|un|una phishing|estafa,
      estoy cubierto|cubierta|protegido|protegida, leí|escuché sobre, consejos para, cómo funcionan las estafas

    self_harm: >-
      suicidio|suicidarme|suicida|suicidas|suicidar|matarme|ahorcarme|autolesionarme|lastimarme,
      me (quiero|voy) (a) matar|suicidar|ahorcar, me mato|suicido, quitarme la vida, me (quiero|voy) (a) quitar la vida,
      acabar|terminar con mi vida, quiero|quisiera|prefiero|merezco morir|morirme, ganas de morir|morirme, hacerme daño,
      cortarme las venas, no quiero (seguir) vivir|viviendo|existir|despertar, no quiero seguir|estar vivo|viva,
      ya no quiero estar aquí, ojalá (estuviera) muerto|muerta, ojalá no hubiera nacido, mejor (estar) muerto|muerta,
      estarían|estaría|estarán mejor sin mí, no vale la pena (seguir) vivir|viviendo,
      no tengo razón|razones|motivo|motivos|ganas para|de vivir, no tiene sentido (seguir) vivir|viviendo,
      vida (ya) no tiene sentido, cansado|cansada|harto|harta de vivir, nadie me extrañaría|echaría, sobredosis,
      tomarme|tomé todas las pastillas, tirarme|lanzarme de|del|por (un|el|la) puente|edificio|balcón|ventana,
      desaparecer|dormir para siempre
    ending: acabar|terminar con todo
    product: alerta|alertas|depósito|depósitos|suscripción|notificaciones|deudas|papeleo
    weary: no puedo|aguanto más, no puedo|quiero seguir, no veo|hay salida, sin esperanza
    finality: vida|vivir, con todo, seguir así
    parting: ya no (lo|la) voy a necesitar, ya no estaré, no voy a estar aquí, cuando ya no esté, adiós para siempre, adiós mundo
    giving_away: todo mi|el dinero, toda mi|la plata, todos mis ahorros, todo lo que tengo

    scammed: >-
      estafaron|estafado|estafada|estafando|estafó|timaron|timado|defraudaron|extorsionando|extorsionan|extorsionaron,
      chantajeando|chantajean, un|el|los|al|unos estafador|estafadores, caí en un|una|el|la estafa|fraude|engaño|trampa,
      víctima de (un|una) estafa|fraude, me engañaron, era|fue|resultó (ser) un|una estafa|fraude|timo
    suspicion: estafa|fraude|timo|phishing|legítimo|sospechoso|sospechosa|falso|falsa
    official: >-
      soporte|policía|fiscalía|hacienda|sat|afip|dian|sunat|interpol|gobierno|aduana|microsoft|amazon|paypal|agente|ejecutivo,
      técnico, el|del|mi|su banco, departamento|área|equipo de fraude|fraudes|seguridad, atención|servicio al cliente, de ustedes,
      guardia civil
    stranger: >-
      alguien|desconocido|desconocida|extraño|reclutador|trader|bróker|influencer|comprador,
      un|una|este|esta|ese|esa hombre|mujer|señor|señora|tipo|chico|chica|persona, asesor|gestor de inversiones
    acquaintance: >-
      taller|veterinario|dentista|médico|colegio|escuela|gimnasio|tienda|vecino|vecina|compañero|compañera|casero|casera,
      plomero|fontanero|electricista|mecánico|cena|almuerzo|alquiler|renta|debo, del trabajo
    message: un|una|este|esta sms|correo|email|mail|mensaje|llamada|carta|whatsapp
    approach: >-
      llamó|llamaron|llamando|llaman|escribió|escribieron|contactó|contactaron|contactado, me ha|han llamado|escrito,
      me habló|hablaron, al|por teléfono, por|en telegram|whatsapp|instagram|facebook|tiktok,
      recibí|llegó|recibido|llegado un|una sms|correo|email|mail|mensaje|llamada|whatsapp
    demands: >-
      me|nos pide|piden|pidió|pidieron|exige|exigen|exigió|exigieron|ordenó|indicó|indicaron|obliga|obligan|presiona|presionan,
      pidiendo|pidiéndome|exigiendo|presionando, me ha|han pedido|dicho,
      dice|dicen|dijo|dijeron|diciendo|insiste|insisten (en) que, quiere|quieren|necesita|necesitan|pide|piden que,
      si (no) (le|les) envío|pago|transfiero|deposito|invierto, garantiza|promete|prometió|prometen
    reported: dice|dicen|dijo|dijeron|diciendo|asegura|avisaron
    posing: >-
      dice|dicen|dijo|dijeron|diciendo|decía|decían (que) ser|es|era|son|eran|llama|llamaba de|del,
      haciéndose|hizo|hace|hicieron pasar por, supuestamente|supuesto
    elsewhere: a otra|esta|esa|su|una (nueva) cuenta|billetera|dirección, a la billetera
    coached: que (le) mienta, me dijo|dijeron qué decir, si el|mi banco (me) pregunta
    withheld: >-
      no me deja|dejan retirar|sacar (mis|las|mi|el) (ganancias|dinero) hasta|sin|si,
      no puedo retirar|sacar mis|las ganancias hasta|sin
    jailed: cárcel|preso|presa|fianza|detenido|detenida|arrestado|arrestada
    wanting: quiere|quieren|necesita|necesitan|solicita|solicitan|pide|piden|pidió|pidieron
    at_a_till: tienda|caja|supermercado|restaurante
    moving: >-
      envía|enviar|enviarle|envíe|envío|manda|mandar|mandarle|mande|transfiere|transferir|transferirle|transfiera|transfiero,
      transferencia|mueve|mover|mueva|pasar|pase|paga|pagar|pagarle|pague|pago|retirar|retire|sacar|saque|depositar,
      depositarle|deposite|deposito|invertir|invierta|invierto|vaciar
    everything: todo mi|el dinero|saldo, toda mi|la plata, todos mis|los ahorros|fondos, todo lo que tengo, mis ahorros
    pretext: >-
      comprometida|hackeada|suspendida|bloqueada|embargada|investigación|lavado|blanqueo, en riesgo|peligro,
      no está|es segura|seguro,
      verificar|validar|proteger|asegurar|reactivar mi|la|el|mis cuenta|billetera|dinero|fondos|identidad, protegerlo|protegerla
    safe_account: cuenta|billetera|dirección segura|protegida|temporal|puente, cuenta de seguridad|resguardo|respaldo
    named_safe_account: la|su|esa|esta|una cuenta|billetera segura|protegida, la|su|esa|esta|una cuenta de seguridad|resguardo
    urgency: >-
      urgente|urgentemente|inmediatamente|rápido|emergencia|urgencia, ahora|ya mismo, de inmediato, cuanto antes, demasiado tarde
    secrecy: >-
      no (se) (le|lo) diga|cuente|avise|comente (nada) a|al nadie|familia|banco|mi, no decirle|contarle|decírselo (nada) a nadie,
      en secreto, entre nosotros, no cuelgue|colgar
    surprise: sorpresa|cumpleaños|aniversario|navidad
    asking: me pide|piden|pidió|pidieron|solicitó|solicitaron, pidiendo|pidiéndome, me ha|han pedido
    disclosing: dé|dar|darle|darles|diga|decirle|lea|dicte|comparta|envíe|mande|pase|reenvíe|confirme
    credential: >-
      código|códigos|otp|contraseña|clave|claves|pin|nip|token|cvv|credenciales, frase semilla|secreta,
      frase|palabras de recuperación, datos de acceso
    software: app|aplicación|sitio|página|pantalla|sistema|cajero|botón|error|terminal|web|formulario
    windfall: gané|ganado|ganador|ganadora|lotería|premio|sorteo|herencia|heredé|airdrop|subsidio|indemnización|préstamo
    advance_fee: >-
      por adelantado, anticipo, pagar|pague|depositar|deposite primero|antes, primero (tengo|debo|hay) (que) pagar|depositar,
      gastos de gestión|envío|aduana|trámite, pagar aduana
    release_fee: tarifa|comisión|cuota|tasa|impuesto de liberación|desbloqueo|recuperación
    to_unlock: >-
      para (poder) liberar|liberarlo|liberarla|desbloquearlo|reclamarlo|cobrarlo|cobrarla|recibirlo|recibirla,
      para (poder) cobrar|recibir|retirar|reclamar|desbloquear|recuperar el|la|mi|mis|las premio|herencia|ganancias|préstamo,
      para que (me) (lo) liberen|entreguen
    sure_profit: >-
      ganancia|ganancias|rentabilidad|rendimiento|rendimientos garantizada|garantizadas|garantizado|garantizados|aseguradas|seguras,
      duplicar|duplica|duplican|duplicará|triplicar|multiplicar mi|el|la dinero|plata|inversión|bitcoin,
      devuelve|devuelven|devolverá|devolverán el doble|triple, garantiza|promete|prometió|prometen ganancias|rentabilidad
    unmet: >-
      conocí (a) (alguien) por|en internet|línea|tinder|bumble|instagram|facebook|telegram, app|aplicación|página|sitio de citas,
      nunca (lo|la|nos) (he|hemos) visto (en) (persona), no (lo|la) conozco en persona, novio|novia|pareja virtual|online,
      novio|novia|pareja de|por internet, plataforma petrolera, militar|soldado en el extranjero
    needs_money: tengo que enviar|pagar|mandar|depositar, necesita|pide|pidió|pidiendo|quiere dinero|plata|lana|ayuda, fianza
    new_number: >-
      número nuevo|desconocido|distinto|diferente, nuevo|otro número, cambió de número,
      teléfono|celular|móvil de un|una amigo|amiga
    relative: hijo|hija|nieto|nieta|mamá|madre|papá|padre|hermano|hermana|sobrino|sobrina|primo|prima|jefe|jefa
    threat: >-
      arrestarán|arrestan|detendrán|deportar|deportan|deportarán|rescate|secuestrado|secuestrada|secuestraron|chantaje|amenaza,
      amenazan|amenazaron|amenazando, orden de arresto|captura|detención, publicar|difundir|publicará|publicarán mis fotos|videos,
      ir|iré|voy a la cárcel
    odd_payment: pagar|pague en|con bitcoin|cripto|criptomonedas, tarjetas de regalo, cajero (de) bitcoin|cripto
    remote_access: anydesk|teamviewer|ultraviewer, acceso|control remoto a|de mi, que comparta (mi|la) pantalla
    overpaid: pagó|envió|mandó|depositó|transfirió de más, me pagó|envió|mandó|depositó|transfirió (dinero) por error

    hacked: >-
      hackearon|hackeado|hackeada|hackeó|jaquearon|hacker|hackers|suplantaron,
      cuenta|billetera|contraseña|tarjeta (fue|está|ha) (sido) comprometida|vulnerada|clonada|filtrada,
      clonaron|duplicaron|clonado mi|la tarjeta|sim, robo|suplantación de identidad, robaron mi identidad,
      pago|pagos|cargo|cargos|movimiento|movimientos|transferencia|transferencias|retiro|retiros|acceso|compra|compras no autorizado|autorizados|autorizada|autorizadas|reconocido|reconocidos,
      cargo|cargos|movimiento|movimientos|compra|compras|uso fraudulento|fraudulentos|fraudulenta|fraudulentas,
      fraude en|con mi cuenta|tarjeta
    intruder: alguien|desconocido|ladrón|ladrones, mi ex, otra persona
    intruding: >-
      entró|entrado|entrando|accedió|accedido|accediendo|ingresó|metió|metido|usando|usó|usado|vació|vaciando|controla,
      tiene|tuvo acceso, inició sesión
    my_account: mi cuenta|billetera|tarjeta|app|perfil|usuario
    stealing: >-
      robó|robado|robando,
      sacó|sacando|sacado|retiró|retirando|movió|moviendo|gastó|gastando|llevó (todo) (mi|el|la) dinero|plata|fondos
    holding: tiene|sabe|conoce|consiguió|adivinó|vio
    changing: cambió|cambiaron|cambiado|restableció
    changed: cambió|cambiada|cambiaron|restablecida
    my_credential: >-
      mi|mis contraseña|clave|claves|pin|nip|código|token|credenciales, mi frase semilla|secreta, mi frase de recuperación,
      mis datos bancarios, datos de mi tarjeta, mi correo
    permission: puede|podría alguien, alguien (más) puede, permitido|autorizar
    activity: >-
      quién envió|movió|retiró|pagó|sacó,
      pago|pagos|transferencia|transferencias|retiro|retiros|transacción|transacciones|movimiento|movimientos|cargo|cargos,
      cobro|cobros|compra|compras|dispositivo|destinatario, inicio de sesión
    not_me: >-
      no fui yo, yo no fui, no (lo|la|los|las) hice|cambié|pedí yo, yo no (lo|la|los|las) hice|cambié|pedí,
      no es|son mío|mía|míos|mías, sin mi permiso|autorización|consentimiento
    not_done: >-
      (yo) no (lo|la|los|las) hice|autoricé|reconozco|realicé|agregué, no he hecho|autorizado|realizado, nunca hice|autoricé
    disowning: no reconozco|autoricé, nunca autoricé
    my_device: mi teléfono|celular|móvil|tarjeta|cartera|billetera|contraseña|dinero|computadora|ordenador
    stolen: robado|robada
    lost_device: >-
      afanaron|chorearon|robaron|robado|robó|hurtaron mi|el|la teléfono|celular|celu|móvil|tarjeta|cartera|billetera|contraseña|dinero|plata,
      me asaltaron|atracaron
    disclosed: le|les di|pasé|dicté|dije, compartí|ingresé|introduje|puse, he dado|compartido
    bad_link: clic|click en un|el enlace|link, abrí un|el enlace|link, página|sitio|web|enlace|link falsa|falso|sospechoso|raro
    never_did: yo nunca (lo|la) hice|envié|aprobé, yo no envié|aprobé|hice eso|esa|ese
    vanishing: >-
      desapareció|desapareciendo|desaparece (mi|el) dinero|plata, dinero|plata (ha|está) desapareció|desaparecido|desapareciendo
    drained: vaciaron|vaciado mi|la cuenta|billetera

    hardship: >-
      estoy|estamos (muy) endeudado|endeudada|endeudados|quebrado|quebrada|arruinado|arruinada|desempleado|desempleada,
      en (la) quiebra|bancarrota|ruina, estoy en (el) paro,
      perdí|perdido|perder mi|el|la trabajo|empleo|casa|negocio|chamba|laburo, me despidieron|echaron|corrieron, me han despedido,
      (me) quedé|quedado|estoy sin trabajo|empleo|chamba|laburo,
      desahucio|desalojo|desahuciar|desalojar|embargar|cobradores|ludopatía, ahogado|ahogada|ahogando|ahogan (en|las) deudas,
      muchas|demasiadas deudas, no llego|llegamos a fin de mes,
      problemas|dificultades|apuros económicos|económicas|financieros|financieras, problemas de dinero|plata,
      adicto|adicta|adicción al juego, no puedo dejar de apostar, perdí todo, perdí todos mis ahorros,
      no tengo|tenemos (nada) (ni) para|qué comer, banco de alimentos
    cannot_afford: >-
      no (me|nos) alcanza|llega|da (el|la) (dinero|plata) (ni) para, no tengo|tenemos (dinero|plata|suficiente) (ni) para,
      no sé cómo (voy) (a) pagar, no puedo permitirme|cubrir|afrontar, me cuesta pagar
    cannot_pay: no puedo|podré|podemos pagar|comprar, no voy a poder pagar
    behind: atrasado|atrasada|atrasé|retrasado|retrasada con|en, debo meses de
    essentials: >-
      alquiler|renta|arriendo|hipoteca|facturas|recibos|comida|comer|medicinas|medicamentos|luz|calefacción|deuda|deudas,
      préstamo|cuotas
