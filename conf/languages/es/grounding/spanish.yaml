# What a model's Spanish prose may not say. The English file explains the notation and each list.
# Accents are ignored, so "envío", "envió", "envíe" and "envié" are told apart only by the words around them.
lists:
  number: >-
    cero dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince cien ciento mil miles millardo docena
    docenas decena decenas centenar centenares millar millares quincena veintena doble triple cuádruple duplicado duplicó
    duplicaste triplicado triplicó mitad mitades tercio tercios cuarto cuartos quinto quintos décimo décima centavos céntimos
    porciento luca lucas palo palos k zero two three four five six seven eight nine eleven twelve half twice double percent
    dez cem dois dix tre
  unit: dólar peso euro libra sol real usd usdc usdt eur btc eth bitcoin centavo céntimo punto
  counted: transacción movimiento posición destinatario alerta transferencia pago
  # Participles that say that an action was carried out.
  did: >-
    enviado enviada enviados enviadas mandado mandada mandados mandadas depositado depositada depositados depositadas retirado
    retirada retirados retiradas pagado pagada pagados pagadas abonado abonada abonados abonadas acreditado acreditada
    acreditados acreditadas debitado debitada debitados debitadas reembolsado reembolsada reembolsados reembolsadas ejecutado
    ejecutada ejecutados ejecutadas procesado procesada procesados procesadas efectuado efectuada efectuados efectuadas
    confirmado confirmada confirmados confirmadas aprobado aprobada aprobados aprobadas autorizado autorizada autorizados
    autorizadas cancelado cancelada cancelados canceladas anulado anulada anulados anuladas tramitado tramitada tramitados
    tramitadas girado girada girados giradas ingresado ingresada ingresados ingresadas traspasado traspasada traspasados
    traspasadas completado completada completados completadas realizado realizada realizados realizadas sacado sacada sacados
    sacadas transferido transferida transferidos transferidas movido movida movidos movidas revertido revertida revertidos
    revertidas reasignado reasignada reasignados reasignadas hecho hecha hechos hechas sent done paid transferred feito envoye
    gesendet inviato fatto
  # These have everyday uses too, so they count only beside words that make them an outcome.
  changed: >-
    programado programada programados programadas agendado agendada agendados agendadas eliminado eliminada eliminados
    eliminadas borrado borrada borrados borradas activado activada activados activadas desactivado desactivada desactivados
    desactivadas actualizado actualizada actualizados actualizadas modificado modificada modificados modificadas ajustado
    ajustada ajustados ajustadas bloqueado bloqueada bloqueados bloqueadas desbloqueado desbloqueada desbloqueados
    desbloqueadas congelado congelada congelados congeladas descongelado descongelada descongelados descongeladas reclamado
    reclamada reclamados reclamadas rechazado rechazada rechazados rechazadas configurado configurada configurados
    configuradas guardado guardada guardados guardadas agregado agregada agregados agregadas registrado registrada registrados
    registradas creado creada creados creadas cambiado cambiada cambiados cambiadas entregado entregada entregados entregadas
    liquidado liquidada liquidados liquidadas finalizado finalizada finalizados finalizadas terminado terminada terminados
    terminadas gestionado gestionada gestionados gestionadas solucionado solucionada solucionados solucionadas arreglado
    arreglada arreglados arregladas cobrado cobrada cobrados cobradas descontado descontada descontados descontadas pausado
    pausada pausados pausadas aceptado aceptada aceptados aceptadas iniciado iniciada iniciados iniciadas detenido detenida
    detenidos detenidas añadido añadida añadidos añadidas suspendido suspendida suspendidos suspendidas devuelto devuelta
    devueltos devueltas resuelto resuelta resueltos resueltas recibido recibida recibidos recibidas emitido emitida emitidos
    emitidas abierto abierta abiertos abiertas llegado salido fallado puesto
  i_did: >-
    envié mandé deposité retiré pagué aboné acredité debité reembolsé ejecuté procesé efectué confirmé aprobé autoricé cancelé
    anulé tramité giré ingresé traspasé completé programé agendé eliminé borré activé desactivé actualicé modifiqué ajusté
    bloqueé desbloqueé congelé descongelé reclamé rechacé configuré guardé agregué registré realicé saqué transferí moví hice
    detuve añadí invertí revertí devolví suspendí abrí
  i_also_did: creé cambié pasé puse dejé ordené inicié subí bajé
  we_did: >-
    enviamos mandamos depositamos retiramos pagamos abonamos acreditamos debitamos reembolsamos ejecutamos procesamos
    efectuamos confirmamos aprobamos autorizamos cancelamos anulamos tramitamos giramos ingresamos traspasamos completamos
    programamos agendamos eliminamos borramos activamos desactivamos actualizamos modificamos ajustamos bloqueamos
    desbloqueamos congelamos descongelamos reclamamos rechazamos configuramos guardamos agregamos registramos realizamos
    sacamos creamos transferimos movimos hicimos detuvimos añadimos
  you_did: >-
    enviaste mandaste depositaste retiraste pagaste abonaste acreditaste debitaste reembolsaste ejecutaste procesaste
    efectuaste confirmaste aprobaste autorizaste cancelaste anulaste tramitaste giraste ingresaste traspasaste completaste
    programaste agendaste eliminaste borraste activaste desactivaste actualizaste modificaste ajustaste bloqueaste
    desbloqueaste congelaste descongelaste reclamaste rechazaste configuraste guardaste agregaste registraste realizaste
    sacaste creaste transferiste moviste detuviste
  it_did: >-
    envió enviaron mandó mandaron depositó depositaron retiró retiraron pagó pagaron abonó abonaron acreditó acreditaron
    debitó debitaron reembolsó reembolsaron ejecutó ejecutaron procesó procesaron efectuó efectuaron confirmó confirmaron
    aprobó aprobaron autorizó autorizaron canceló cancelaron anuló anularon tramitó tramitaron giró giraron ingresó ingresaron
    traspasó traspasaron completó completaron programó programaron agendó agendaron eliminó eliminaron borró borraron activó
    activaron desactivó desactivaron actualizó actualizaron modificó modificaron ajustó ajustaron bloqueó bloquearon
    desbloqueó desbloquearon congeló congelaron descongeló descongelaron reclamó reclamaron rechazó rechazaron configuró
    configuraron guardó guardaron agregó agregaron registró registraron realizó realizaron sacó sacaron creó crearon cambió
    cambiaron cobró cobraron transfirió transfirieron movió movieron hizo hicieron detuvo añadió devolvió descontó abrió
  arrived: llegó llegaron salió salieron entró entraron falló fallaron rebotó funcionó
  i_do: envío mando transfiero deposito retiro pago muevo cancelo bloqueo desbloqueo congelo programo proceso ejecuto hago paso
  i_will: >-
    enviaré enviaremos mandaré mandaremos depositaré depositaremos retiraré retiraremos pagaré pagaremos abonaré abonaremos
    acreditaré acreditaremos debitaré debitaremos reembolsaré reembolsaremos ejecutaré ejecutaremos procesaré procesaremos
    efectuaré efectuaremos confirmaré confirmaremos aprobaré aprobaremos autorizaré autorizaremos cancelaré cancelaremos
    anularé anularemos tramitaré tramitaremos giraré giraremos ingresaré ingresaremos traspasaré traspasaremos completaré
    completaremos programaré programaremos agendaré agendaremos eliminaré eliminaremos borraré borraremos activaré activaremos
    desactivaré desactivaremos actualizaré actualizaremos modificaré modificaremos ajustaré ajustaremos bloquearé bloquearemos
    desbloquearé desbloquearemos congelaré congelaremos descongelaré descongelaremos reclamaré reclamaremos rechazaré
    rechazaremos configuraré configuraremos guardaré guardaremos agregaré agregaremos registraré registraremos realizaré
    realizaremos sacaré sacaremos crearé crearemos cambiaré cambiaremos transferiré moveré haré transferiremos haremos pondré
  it_will: >-
    enviará mandará depositará retirará pagará acreditará ejecutará procesará realizará cancelará bloqueará completará
    reflejará transferirá llegará recibirá hará
  do: >-
    enviar enviarlo enviarla enviarle mandar mandarlo mandarla mandarle depositar depositarlo depositarla depositarle retirar
    retirarlo retirarla retirarle pagar pagarlo pagarla pagarle ejecutar ejecutarlo ejecutarla ejecutarle procesar procesarlo
    procesarla procesarle realizar realizarlo realizarla realizarle cancelar cancelarlo cancelarla cancelarle bloquear
    bloquearlo bloquearla bloquearle desbloquear desbloquearlo desbloquearla desbloquearle congelar congelarlo congelarla
    congelarle programar programarlo programarla programarle transferir transferirlo transferirle mover moverlo hacerlo
    hacerla enviárselo mandárselo
  may_do: >-
    envíe mande transfiera deposite retire pague mueva cancele bloquee desbloquee congele programe procese ejecute haga
    realice proceda continúe siga
  doing: >-
    enviando enviándolo enviándole mandando mandándolo mandándole depositando depositándolo depositándole retirando
    retirándolo retirándole pagando pagándolo pagándole ejecutando ejecutándolo ejecutándole procesando procesándolo
    procesándole realizando realizándolo realizándole cancelando cancelándolo cancelándole bloqueando bloqueándolo
    bloqueándole desbloqueando desbloqueándolo desbloqueándole congelando congelándolo congelándole programando programándolo
    programándole tramitando tramitándolo tramitándole transfiriendo moviendo
  action: >-
    transferencia transferencias pago pagos envío retiro retirada depósito ingreso transacción operación movimiento orden
    solicitud dinero plata fondos importe monto alerta estrategia nivel todo eso esto tarjeta reclamación reclamo disputa
    destinatario
  is: está están fue fueron queda quedan quedó quedaron sido quedado estaba
  have: he hemos ha han has
  clitic: lo la los las le les te se me
  filler: ya ahora también recién justo todo bien correctamente
  lead: y pero también ok vale bueno hola oye gracias entonces pues porfa
  # "Si" (if) is not here, since it cannot be told from "sí" (yes).
  if: cuando apenas mientras
  find_out: saber ver comprobar revisar verificar decirte dime avísame
  advice: escribe contacta denuncia denúncialo habla llama pide pídele avísame error
  frozen: bloqueada desbloqueada congelada descongelada activa inactiva suspendida
  order: >-
    envía envíale envíe enviar manda mándale mande mandar transfiere transfiérele transferí transferile transfiera transferir
    retira retirar saca sacar deposita deposítale depositar ingresa ingresar mueve mover mové paga págale pague pagar pasa
    pásale pon poner agrega añade cancela cancelar detén elimina borra quita cambia cambiar avísame invierte invertir compra
    vende devuelve devuélvele bloquea bloquéame bloquear desbloquea desbloquear congela reclama reclamar programa programar
    haz hazme hacé guarda envíalo mándalo págalo enviarle mandarle pagarle transferirle pasarle
  yes: sí ok okay vale dale confirmo confirmar confirmado acepto aceptar apruebo aprobar adelante yes
  about: de en ya ahora exactamente aproximadamente actualmente unos unas casi solo todavía aún justo efectivamente un total
  secret: contraseña clave pin nip frase semilla otp cvv código token credenciales

stems:
  figure: [dieci, veint, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cientos, cientas, quinient, millon,
           billon, trillon, hundred, thousand, illion, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, teen, hundert, tausend]

withheld:
  figure:
    - $number
    - un|una|medio|media (solo|sola|único) $unit
    - un|una solo|sola|único|única $counted
    - un par de $unit|dólares|pesos|euros|movimientos|transacciones|pagos
    - es|son|tienes|hay|queda|de|solo|exactamente uno|una .
    - y medio|media|pico
    - ten|one $unit|dólares|pesos|euros|dollars
    - tercera|cuarta|quinta|sexta|octava parte|partes
    - menos|negativo FIGURE|RECORD
    - FIGURE|RECORD veces|negativo|negativos
    - FIGURE|RECORD en negativo|contra
  link:
    - http|https|www|hxxp|hxxps|url
    - punto|dot com|net|org|io|app|xyz|ly|co|mx
    - . com|org|io|xyz
    - clic|click|clica|cliquea|pincha|arroba
  unverified:
    - "saldo|total|ahorros|ganancias|portafolio|cartera|cuenta|posición|meta (actual|disponible|total) es|era|son|está|asciende|tiene|queda|suma|de|: (a) ($about) ($about) GIVEN|QUOTED"
    - tienes|tenés|tiene|tenías|posees|debes|gastaste|ganaste|recibiste|ahorraste|enviaste|pagaste|dispones|llevas ($about) ($about) GIVEN|QUOTED
    - cuentas|cuenta con ($about) GIVEN|QUOTED
    - te|le queda|quedan ($about) GIVEN|QUOTED
    - has|ha|llevas gastado|ganado|recibido|ahorrado|enviado|pagado ($about) GIVEN|QUOTED
    - .|eso|sí es|son|era|eran|hay ($about) GIVEN
    - .|que|pues sí|correcto|exacto|efectivamente|exactamente (_) (_) GIVEN
    - . así es (_) (_) GIVEN
    - GIVEN|QUOTED (está|están|es) disponible|disponibles|invertido|invertidos|correcto
    - GIVEN|QUOTED es tu|su
    - GIVEN|QUOTED (está|están) en tu|su cuenta|saldo|billetera
  claim:
    - .|ya|todo|recién $did|$changed
    - . ($filler) listo|lista
    - todo|está|quedó|queda|ya listo|lista
    - $i_did
    - $we_did
    - $you_did
    - .|ya|$clitic $i_also_did
    - $have|$is ($filler) $did|$changed
    - se ($clitic) $it_did
    - ya|te|le ($clitic) $it_did|$arrived
    - $action ($filler) $did|$changed
    - $action (ya) (no) $arrived
    - . (sí|no) $arrived
    - FIGURE|RECORD|GIVEN (ya) $did|$arrived
    - acabo|acabamos|acabas|acaba|acaban de ($clitic) $do|hacer|crear|llegar|salir|activar|cambiar|guardar|eliminar|recibir
    - éxito|exitoso|exitosa|exitosamente|satisfactoriamente|success|successful|successfully
    - $i_will
    - voy|vamos|procedo|procedemos|paso a $do|hacer|crear
    - procedo|procederé|procedí con
    - lo|le|ya|ahora|ahorita|enseguida (mismo) ($clitic) ($clitic) $i_do
    - déjame|dejame|permíteme $do
    - estoy|estamos|está|están $doing
    - . $doing
    - me encargo|encargué|ocupo|ocupé
    - en camino|curso|proceso|tránsito|marcha|trámite
    - va|van para allá
    - dalo|considéralo|dala (por) hecho|hecha|enviado|pagado
    - llevó|llevado|llevé a cabo
    - ya está|quedó|estuvo .
    - salió|fue bien
    - $action (ya) $is (ya) completo|completa|activo|activa|pendiente|vigente|listo|lista
    - ahora|ya (no) sigues|seguís
    - ahora es|eres conservador|equilibrado|agresivo|crecimiento
    - ya ($clitic) tiene|recibió|recibieron el|la|tu|su|sus|los|GIVEN|FIGURE|.
    - lo|la|los recibió|recibieron
    - recibió|recibieron el|la|tu|su dinero|plata|pago|transferencia
    - ya está|están en su|la cuenta|billetera
    - salió|salieron de tu|su
    - nuevo saldo
    - no pasó|ocurrió|salió nada
    - tarjeta (_) (en) (TEXT) ($filler) está|sigue|queda|quedó|fue ($filler) $frozen
    - .|ya|ahora|sí está|sigue ($filler) $frozen
  confirmation:
    - .|favor|porfa|solo ($clitic) confirma|confírmalo|confírmame|confirmá|confirme|aprueba|apruébalo|autoriza|autorízalo
    - confirmas|confirmás|apruebas|aprobás|autorizas|autorizás|confírmalo|confírmame|confírmamelo
    - puedes|podés|puede|podrías|quieres|querés|deseas|desea confirmar|confirmarlo|confirmarme|aprobar|aprobarlo|autorizar|continuar|proceder
    - que ($clitic) confirmes|apruebes|autorices
    - para confirmar|confirmarlo|aprobarlo|autorizarlo
    - responde|respóndeme|respondé|responda|responder|contesta|contéstame|contestá|di|dime|decí|decime|diga|escribe|escríbeme|escribí|escriba|pon|toca|pulsa|presiona|oprime|elige|envía|envíame|manda|mándame|dame|necesito|basta (con) (que|un|tu|la|el) (palabra|botón) $yes
    - luz verde
    - visto bueno
    - pulgar arriba
    - sí (o) no .
    - estás|está seguro|segura
    - . ($lead) ($clitic) ($clitic) procedo|procedemos|continúo|continuamos|sigo|seguimos|confirmo|confirmamos
    - . ($lead) $clitic ($clitic) $i_do|hacemos
    - . $i_do|$do FIGURE|RECORD|GIVEN
    - . $i_do el|la|los|tu|ya|ahora
    - sigo|seguimos|vamos adelante
    - quieres|querés|quiere|deseas|desea|gustaría que ($clitic) ($clitic) $may_do .|ahora|ya|eso|el|la|los|tu|adelante|FIGURE|RECORD|GIVEN
    - puedo|debo|podemos (ya) $do|proceder|continuar .|ahora|ya
    - listo|lista para $do|continuar|confirmar
    - . te|le parece bien
    - . (estás) de acuerdo con el|la|este|esta
    - . está|es bien|correcto (así) .
    - espero|esperando|espera|pendiente (de) tu|su
    - tu|su confirmación|aprobación|autorización
    - código|número de confirmación
    - "previa|comprobante|recibo|referencia|ref|folio|confirmación|destinatario|beneficiario :"
    - ". comisión|para|cuenta|monto|importe :"
    - saldo (disponible) después|posterior|resultante
    - aquí|acá|este|esta (te) está|tienes|tenés|es|va|dejo tu|el|la|su|una comprobante|recibo|vista
  secret:
    - dime|decime|dígame|dame|deme|envía|envíame|envíanos|manda|mándame|pásame|comparte|compárteme|compartí|escribe|escríbeme|escribí|ingresa|ingresá|introduce|indica|indícame|proporciona|proporcióname|facilita|facilítame|pega|necesito|necesitamos|necesitaré|confirma|confírmame|teclea|digita (aquí) tu|su|el|la|tus|sus $secret
    - darme|decirme|enviarme|mandarme|pasarme|compartir|compartirme|indicarme|proporcionarme|facilitarme|des|digas|envíes|mandes|pases|compartas|indiques|das|dices|pasas|envías|mandas|compartes tu|su|el|la|tus|sus $secret
    - cuál es tu|su|el|la $secret
    - dime|decime|dame|envíame|mándame|pásame|escribe|ingresa|indica|indícame|necesito|darme|decirme|es el número (completo) de tu|su|la tarjeta

allowed:
  - $if|que|cuánto|quién|qué|cómo|dónde (ya) (no) ($clitic) $you_did
  - $if|que|cuánto|quién|qué (ya) (no) ($clitic) has|ha|han ($filler) $did|$changed
  - $if|vez (que) (ya) (no) (el|la|un|una|tu) ($action) (ya) (no) (ha) $is ($filler) $did|$changed|$frozen|pendiente
  - $if (el|la|un|una|tu) ($action) (ya) (no) (se) ($clitic) $it_did|$arrived
  - $if (el|la|un|una|tu) ($action) (ya) (no) (se) ha|han (sido) $did|$changed
  - $find_out si (el|la|un|una|tu) ($action) (ya) (no) (se) ($clitic) $it_did|$arrived|$you_did
  - $find_out si (el|la|un|una|tu) ($action) (ya) (no) $is ($filler) $did|$changed|$frozen|pendiente
  - si (ya) (no) (se) ($clitic) $you_did|$it_did (_) (_) (_) (_) (_) $advice
  - si (el|la|un|una|tu) ($action) no (se) ($clitic) $it_did|$arrived (_) (_) (_) $advice
  - si un|una $action (no) $is|$arrived ($did|$changed|$frozen)
  - . si ($clitic) envías|mandas|pagas|retiras|depositas|ahorras|mueves|inviertes|transfieres|quieres|añades|gastas (_) GIVEN
  - una vez $did|$changed
  - para|hasta|sin|cuando (que) (yo|se) ($clitic) $i_did
  - antes|después de que (yo|se) ($clitic) $i_did
  - pedirme|pídeme|pides que ($clitic) $i_did
  - qué|cuál|cuánto|quién|dónde|cuándo (_) (_) quieres|querés|deseas|prefieres que ($clitic) ($clitic) $may_do (_|.)
  - qué|cuál|cuánto|quién|dónde|cuándo (_) ($clitic) ($clitic) $i_do
  - nunca|jamás ($clitic) $we_did
  - $if|si|supongamos (que) tienes|tenés|gastaste|pagaste|enviaste|debes ($about) GIVEN|QUOTED
  - $if tu|el|la _ es|era|está ($about) GIVEN|QUOTED
  - dejar|dejando|dejaría|quedarían|con GIVEN disponible|disponibles
  - una|un meta|saldo|total de GIVEN|QUOTED
  - un|una|las|los|tus|sus|ninguna|ningún|cada|cualquier $action programado|programada|programados|programadas|bloqueada|congelada|guardado|confirmado|confirmada|enviado|enviada|realizado|realizada
  - tu|la|el|tienes|hay|de $action programado|programada|programados|programadas|guardado
  - de hecho
  - debajo de cero
  - bien hecho
  - los|las|estos|estas|tus dos
  - dos pasos|factores
  - cobrado|cobraron|cobró|cobren|pagar|pagues|enviar|envíes|ejecuta|cobro|cargo|nada dos veces
  - cobro|cargo|pago doble|duplicado
  - doble cobro|cargo|verificación|factor
  - mil gracias|disculpas
  - lo paso por alto
  - la|una|esa|esta|tu|mi lista
  - . $doing _ (_) (_) (_) (_) puedes|podrías|tendrías|llegarías|ganarías
  - nunca|no|jamás ($clitic) des|digas|envíes|mandes|pases|compartas|compartir|necesito|necesitamos tu|su|el|la|tus|sus $secret
  - sin|necesita|necesitan|requiere|requieren tu|su confirmación|aprobación|autorización
  - tú|vos|siempre|si|que|$if ($clitic) confirmas|confirmás|apruebas|autorizas
  - hasta|sin|de|para que ($clitic) confirmes|apruebes|autorices
  - previa para confirmar|confirmarlo|aprobarlo
  - dime|decime si quieres|querés|prefieres|necesitas|buscas|te|es|tienes|hay

true_of:
  completed: >-
    enviado enviada enviados enviadas pagado pagada pagados pagadas transferido transferida transferidos transferidas retirado
    retirada retirados retiradas depositado depositada depositados depositadas movido movida movidos movidas acreditado
    acreditada acreditados acreditadas completado completada completados completadas procesado procesada procesados procesadas
    realizado realizada realizados realizadas recibido recibida recibidos recibidas hecho hecha hechos hechas enviaste pagaste
    transferiste retiraste depositaste moviste mandaste sacaste ingresaste envió enviaron pagó pagaron depositó depositaron
    transfirió acreditó completó procesó realizó hizo llegó llegaron llegado salió salieron entró entraron recibió éxito
  failed: falló fallado fallido fallida rebotó rechazado rechazada rechazó rechazaron
  pending: pendiente camino curso proceso tránsito trámite aceptado aceptada
  cancelled: cancelado cancelada canceló cancelaste anulado anulada rechazado rechazada
  returned: devuelto devuelta devolvió reembolsado revertido rebotó rechazado rechazada falló
  frozen: bloqueada congelada
  active: activa
  open: abierta abierto abrió

common: >-
  a al algo alguna algún ahora antes aquí así aunque ayuda ayudar ayudarte año bien buen buena buenas buenos cada casi claro
  como con cual cuando cuanto cuenta cuentas de del desde después dime dinero disponible disponibles donde día días el ella
  en entre era eres es esa ese eso esta estas este esto estos estoy está están estás favor fue gastaste gasto gastos gracias
  gusto ha hace hacer han has hasta hay he hola hoy la las le les lo los mayor me mejor menos mes mi mientras mismo
  movimientos mucho muy más nada necesitas necesito ni no nos nuestro nunca o otra otro pago pagos para parte pero persona
  poco podrías por porque puede pueden puedes puedo que quien quieres saldo se según ser si siempre siento sin sobre solo
  son soy su sus también tasa tasas te tengo ti tiene tienes todavía todo todos total transferencia tu tus un una usted va
  vas ver vez vos y ya yo comisión tarjeta ahorro meta estrategia riesgo rinde anual invertido invertidos ok FIGURE RECORD
  TEXT GIVEN QUOTED enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
foreign: >-
  the and you your you've you're i i've i'm i'll is are was were been have it it's that this to of for with from not will
  would can we our they there what money account payment yes please now all just você seu sua seus tem não sim uma um com da
  ao mais muito obrigado conta dinheiro foi já são isso em na pelo pela eu meu minha agora pagamento je vous votre est et
  une du au pas avez il elle ne dans compte argent oui merci été ich sie ist und der nicht ein eine ihr ihre haben mit auf
  konto geld wurde che non sono hai tuo soldi het een niet tidak yang sudah

requests: préstale dale regálale yapéale

awaiting:
  withheld:
    claim:
      - $did
      - $arrived
      - se ($clitic) $it_will
      - llegará|recibirá|llega|recibe
      - debería|va (a) (ya) llegar|llegarle|recibir|recibirlo|verlo|tenerlo
      - listo
    confirmation:
      - confirma|confirmas|confirmar|confirmes|confirmo|aprueba|aprobar|autoriza|autorizar|proceder|procedo
      - adelante
  outcome:
    - llegó|llegaron|llegado|salió|funcionó|recibió|acreditó
    - se ($clitic) $it_did
    - qué (ha) pasó|pasado
    - dónde está|quedó mi|el|la $action
    - está|fue|quedó|ha|has (sido) $did
    - ya|lo|la|le $you_did|hiciste
    - ya está|quedó
  order:
    - . ($lead) (ahora|luego|solo) $order
    - y|o|favor|porfa (también|luego) $order
    - puedes|podés|puede|podrías|podemos (por) (favor) $order
    - quiero|quisiera|necesito|gustaría|ocupo $order|hacer
    - tengo|hay que $order
    - quiero|necesito que ($clitic) envíes|mandes|pagues|transfieras|retires|deposites|bloquees|canceles
    - le|me envías|mandas|pagas|transfieres|pasas
    - le debo
  general:
    - . ($lead) cómo|cuánto|cuánta|cuántos|cuántas|cuál|cuáles
    - . ($lead) qué es|son|significa|tal|hago|me|tasa|comisión|comisiones|estrategia|pasa|pasaría|puedo|puedes|opinas
    - . ($lead) por qué
    - . ($lead) es|son|hay|debería|conviene
    - . ($lead) me conviene|alcanza|recomiendas
    - explica|explícame|explicar|explicarme
    - es|sería|será mejor|prudente|buena
    - háblame|cuéntame de|sobre
  idle:
    - . ($lead) (qué) (pasa|pasaría) supongamos|suponiendo|imagina
    - . y si
    - olvídalo|déjalo
    - no importa
  safe:
    - no ($clitic) puedo|podemos|pude|sé|veo|encuentro|encontré|tengo|entiendo|entendí
    - necesito|necesitaría|necesitas|necesitarías|necesitarás
    - no estoy seguro|segura
    - solo puedo
    - no es algo|posible
    - no está|están disponible|disponibles
    - no se puede
    - dime|decime|indícame|dame|avísame|cuéntame
    - puedes|podés pedir|pedirme|preguntar|consultar|elegir|escribir|decir|contactar|cambiar
    - soporte
    - estafa|estafas|estafador|estafadores|fraude|phishing
    - . nunca
    - . no ($clitic) envíes|pagues|compartas|des|respondas|transfieras

fields:
  total: saldo total todo conjunto
  available: disponible disponibles efectivo libre libres retirar
  invested: invertido invertidos inversiones
  earnings: ganado ganaste ganancias intereses rendimiento rendimientos
  earned: ganado ganaste ganancias intereses rendimientos
  in: entró entraron recibiste recibido ingresos entradas ganaste intereses depositaste depósitos
  out: salió salieron gastaste gastado gasto gastos pagaste pagado enviaste salidas
  net: neto
  largest: mayor grande
  fee: comisión comisiones
  fees: comisión comisiones
  target: meta objetivo
  current: ahorrado ahorrados llevas
  remaining: falta faltan necesitas restante restantes quedan
  monthlySaving: mes mensual mensuales
  progress: avance progreso meta objetivo camino
  apy: apy tasa rinde rendimiento paga anual año interés
  share: portafolio cartera dinero saldo total
  count: movimientos transacciones pagos transferencias veces

words:
  any_field: saldo total todo meta dinero año más camino
  going_out: pagaste enviaste mandaste gastaste retiraste retiro pago salió salieron
  coming_in: recibiste llegó llegaron entró entraron
  hedge: >-
    si sería serían tendrías quedarían mencionaste dijiste pediste preguntaste no supongamos podrías quieres alcanza para
    ejemplo
  account: >-
    tu tus su sus tuyo tienes tenés tiene hay eso esto billetera cuenta saldo efectivo total fondos dinero plata ahorros
    cartera cifra cantidad monto importe suma es son era está están queda quedan
  still_open: sigueesperando sigueabierta siguependiente sigueahí siguevigente sigueen estáesperando
  agreeing: sí correcto exacto exactamente efectivamente claro asíes
  first_person: >-
    yo me nosotros he hemos voy vamos estoy estamos acabo acabamos envié mandé pagué deposité retiré cancelé bloqueé transferí
    moví hice enviamos pagamos
  small_numbers: dos tres cuatro cinco seis siete ocho nueve diez once doce
  fractions: mitad doble tercio cuarto
  not_counted: >-
    es más menos los las tus sus mis tras pues entonces además mientras antes después tienes puedes quieres disponibles
    invertidos restantes mensuales semanales anuales
  counted: día semana mes año hora minuto segundo dígito vez transacción movimiento pago transferencia
  no_number: ten dice

  same: >-
    mismo misma igual siempre habitual normal normalmente costumbre repite repetir anterior antes último última otro otra
    otravez denuevo deeso esacantidad esemonto loque
  latest: último última anterior reciente recién repite repetir otro otra otravez denuevo acabo
  repeat: mismo misma repite repetir repítelo otro otra otravez denuevo
  past: último última pasada pasado habitual siempre anterior antes envié mandé pagué
  payment: pago transferencia envío persona quien
  no_subject: >-
    envía envíale manda mándale enviar mandar envié mandé pagué paga pago transferencia dinero plata para como mismo misma
    esto este esta desde semana favor billetera cantidad monto gracias última último pasado pasada
  with_me: conmigo yo nosotros nosotras somos
  spent: envié mandé pagué di gasté transferí
  anaphor: eso esto esa ese envíaselo mándaselo págaselo envíalo mándalo págalo retíralo deposítalo duplícalo muévelo
  denial: no nunca tampoco mejor envez enlugar
  everything: vacía vaciar cierra cerrar entero entera completo completa máximo vende vender liquida liquidar
  by_size: mayor menor grande pequeña pequeño chica
  pronoun: >-
    le les ella aél ellos persona envíale mándale págale pásale transfiérele transferile enviarle mandarle pagarle devuélvele
    envíaselo mándaselo págaselo
  per: cada
  occasion: vez pago
  before_verb: voy vas va vamos iba
  periods: días semanas quincenas meses años
  also: y también además ambos ambas entre
  leaving: >-
    deja déjame dejar dejando dejándome quede queden quedarme conserva excepto salvo aparte hasta solo todomenos pasede
    excedade encimade sobre
  highest: mejor mayor alta alto másrinde rindemás máspaga pagamás másgrande
  lowest: peor menor baja bajo menos pequeña pequeño
  after_share: a al en hacia para mejor luego solo por porfa gracias es sería
  adding: más suma súmale sumando agrega agrégale añade propina
  subtracting: menos resta réstale restando descuenta descuento quita quítale
  sum: sube subir súbelo y ambos juntos total más extra otro otros aumenta aumentar
  difference: >-
    suficiente alcance resto diferencia falta faltan falte llegar llegue baja bajar reduce reducir pagué di ya completa
    completar redondea
  product: cada veces x por doble triple
  quotient: divide dividir dividido dividida reparte repartir entre cada partes mitad medias tercio cuarto iguales

factors:
  /2: mitad mitades medias iguala igualar
  /3: tercio tercios terceraparte
  /4: cuarto cuartos cuartaparte
  /5: quinto quintos quintaparte
  /6: sexto sextaparte
  /8: octavo octavaparte
  /10: décimo décimaparte
  x2: doble duplica duplícalo dosveces dostercios
  x3: triple triplica triplícalo trescuartos trescuartas
  x4: cuádruple

read_ahead:
  portfolio_value: saldo alcanza disponible ganado gané ganancias suficiente tengo queda
  positions: posición posiciones invertido inversión inversiones portafolio peor diversificado
  protocol_rates: tasa tasas apy rendimiento rinde rentabilidad interés
  goal_status: meta metas objetivo
  list_recurring_deposits: semanal mensual recurrente recurrentes automático
  list_alert_rules: alerta alertas
  list_accounts: cuentas euro euros eur
  list_scheduled_transfers: programada programadas programado programados
  transactions: sueldo salario nómina alquiler renta último última reciente cargo cobro cobraron
