parser:
  help: |-
    Esto es lo que puedo hacer:
    {{#topics}}
    • {{topic}}: {{#examples}}{{^-first}}, {{/-first}}"{{example}}"{{/examples}}
    {{/topics}}
    {{#others}}
    • {{title}}: "{{example}}"
    {{/others}}
    Escribe "más" para ver la lista completa, o un tema, como "ayuda con pagos". Nada cambia en tu cuenta hasta que veas una vista previa y digas que sí.
  help_in_full: |-
    Esto es lo que puedo hacer:
    {{#tools}}
    • {{title}}: "{{example}}"
    {{/tools}}
    Nada cambia en tu cuenta hasta que veas una vista previa y digas que sí.
  not_understood: No te entendí. Escribe "ayuda" para ver qué puedo hacer, o "hablar con una persona".
  ask_again: No te entendí. {{question}} O escribe "cancelar" para dejarlo.
  greeting: Estoy aquí para ayudarte con tu cuenta. Escribe "ayuda" para ver qué puedo hacer.
  no_request: No lo tomé como una orden, así que no hice nada. Escribe "movimientos" para ver qué ha pasado en tu cuenta, o "ayuda" para ver qué puedo hacer.
  not_asked: No me queda claro que me hayas pedido cambiar algo, así que no hice nada. ¿Qué necesitas? Escribe "ayuda" para ver ejemplos.
  not_now: No puedo hacer eso más tarde ni con esa frecuencia, así que no hice nada. Pídemelo cuando quieras que se haga.
  left_out: 'No puedo tener en cuenta {{#parts}}{{^-first}}, {{/-first}}"{{.}}"{{/parts}}{{#more}}, entre otros{{/more}}.'
  yes_not_taken: Un sí solo cuenta si va solo, así que ese no confirmó nada.
  go_on: ""
  ask_in_full: No hice nada. ¿Puedes pedirlo de nuevo completo? Por ejemplo, "{{example}}".
  hidden: Una parte parecía un dato secreto y se me ocultó, así que no puedo usarla como cantidad ni como destinatario.
  fragment: No sé si eso se suma a la cantidad o la reemplaza, así que dime la cantidad completa.
  amount_or_wallet: Eso puede ser una cantidad nueva u otra billetera. Si es una billetera, escribe "a la billetera" y su número.
  amount_outdated: Esa cantidad se calculó para otra cuenta u otra moneda.
  unclear_share: No sé de qué es esa parte. Dime la cantidad, o escribe "la mitad de mi saldo" o "todo".
  unclear_destination: >-
    ¿A dónde debe ir? Dime el destino exacto, por ejemplo un IBAN. O responde "sí" para ver la vista previa de un retiro
    normal, que va a donde tu proveedor suele pagarte.
  unclear_day: No me queda claro a qué día te refieres.
  which_day: ¿Debe salir el {{#days}}{{^-first}} o el {{/-first}}{{.}}{{/days}}? Elige, o dime otra fecha.
  day_or_note: Ese día puede ser la fecha del pago, o parte del concepto.
  so_far: 'Por ahora tengo {{#amount}}{{.}}{{/amount}}{{^amount}}un pago{{/amount}}{{#recipient}} a {{.}}{{/recipient}}{{#day}}, para el {{.}}{{/day}}{{#note}}, con la nota "{{.}}"{{/note}}.'
  note_end: No sé dónde termina la nota. Ponla entre comillas, por ejemplo, con la nota "nos vemos el viernes".
  once_or_repeat: Ese día puede ser para un solo pago, o para el primero de los que se repiten.
  move_instead: >-
    Puedes pasarle dinero desde otra cuenta. Dime la cantidad que debe salir de esa otra, en su moneda, como en
    "mueve 200 a {{name}}". La vista previa muestra cuánto llega.
  only_scheduled: En una transferencia programada, "hecho" solo significa que quedó programada. Escribe "movimientos" para ver lo que se ha pagado, o "mis transferencias programadas" para ver lo que falta.
  past_day: Ese día ya pasó.
  no_exact_day: Necesito el día exacto, como "el viernes de la próxima semana" o "el 15 de marzo".
  was_refused: Se rechazó, así que no cambió nada. {{why}}
  no_hour: Puedo elegir el día de un pago, pero no la hora.
  unclear_schedule: No me queda claro cuándo debe salir ni con qué frecuencia. Dime un solo día de inicio y si se repite.
  no_such_cadence: No puedo repetir un pago con esa frecuencia. Puede ser cada semana, cada dos semanas o cada mes.
  no_end: No puedo ponerle fecha de fin a un pago que se repite. Seguiría hasta que lo canceles; si te sirve así, pídelo sin fecha de fin.
  shared_terms: No sé a cuál de esos pagos corresponde el día o la cuenta. Pídelos de uno en uno.
  alert_on_total: >-
    Puedo vigilar tu saldo total o la tasa de una posición, pero no tu efectivo ni lo que hay en una posición. Responde
    "sí" para ver la vista previa de una alerta sobre tu saldo total.
  alert_on_rate: Puedo vigilar la tasa de una posición, pero no lo que hay en ella. Responde "sí" si te refieres a su tasa, en porcentaje.
  not_on_account: No puedo hacer eso con la cuenta {{name}}, así que no hice nada.
  no_need_to_switch: No hace falta cambiar a {{name}}. Nómbrala al pedir algo, como "saldo de {{name}}" o "envía 20 a la billetera 42 desde {{name}}".
  note_not_attached: No puedo añadir una nota, así que irá sin "{{note}}".
  did_you_mean: 'Entre tus destinatarios guardados tienes a {{#parts}}{{^-first}}, {{/-first}}"{{.}}"{{/parts}}{{#more}}, entre otros{{/more}}.'
  not_narrowed: 'No puedo mostrarlo para {{#parts}}{{^-first}}, {{/-first}}"{{.}}"{{/parts}}{{#more}}, entre otros{{/more}}. Esto es de toda la cuenta, tal como está ahora.'
  switch_first: Solo opero en la cuenta que estás usando, así que no hice nada. Escribe primero "{{#name}}cambiar a {{name}}{{/name}}{{^name}}volver a mi cuenta{{/name}}" y luego pídelo de nuevo.
  no_record: No encuentro eso entre tus últimas solicitudes aquí. Escribe "movimientos" para ver todo lo que ha pasado en tu cuenta.
  on_record: |-
    {{#several}}
    Hay más de una solicitud que coincide. Primero, la más reciente:
    {{/several}}
    {{#actions}}
    {{#several}}• {{/several}}{{^done}}Lo pediste el {{date}}. {{/done}}{{report}}
    {{/actions}}
    {{#more}}Hay otras anteriores. Escribe "movimientos" para verlas.{{/more}}
  not_filtered: 'No pude filtrar por {{#parts}}{{^-first}}, {{/-first}}"{{.}}"{{/parts}}{{#more}}, entre otros{{/more}}.'
  set_aside: Primero necesito aclarar una parte. Después, pídeme el resto de nuevo.
  too_many: Puedo atender como máximo {{most}} solicitudes por mensaje, así que no hice ninguna.
  out_of_range: No puedo usar uno de esos valores, así que no hice nada. Escribe "ayuda" para ver ejemplos.
  unclear_amount: Esa cantidad se puede leer de más de una forma. Escríbela en cifras, sin separador de miles y con dos decimales como máximo, por ejemplo 1500.
  several_amounts: Ahí veo más de una cantidad.
  no_shares: Para eso necesito una cantidad exacta, no una parte ni un porcentaje.
  no_such_name: No encuentro "{{name}}".
  no_more: No hay más que mostrar.
  nothing_to_repeat: No hay nada que continuar. Dime qué quieres hacer.
  switched: Ahora estás usando la subcuenta {{name}}. Escribe "volver a mi cuenta" para salir de ella.
  switched_back: Ahora estás usando tu propia cuenta.
  no_such_account: No sé qué subcuenta es "{{name}}".
  account_fixed: La app que estás usando eligió la cuenta, así que no puedo cambiarla desde aquí.

help_topics:
  balances: Saldos
  payments: Pagos
  payees: Destinatarios
  cards: Tarjetas
  disputes: Reclamaciones
  savings: Ahorro
  alerts: Alertas
  support: Soporte
  other: "{{name}}"

remarks:
  goodbye: Cuando quieras. Aquí estoy si me necesitas.
  robot: Soy un asistente automático. Escribe "ayuda" para ver qué puedo hacer, o "hablar con una persona".
  how_to: Solo dime qué quieres hacer, y primero verás una vista previa. Escribe "ayuda" para ver ejemplos.
  fees: Pide lo que quieres hacer. La vista previa muestra la comisión que indique tu proveedor, y no pasa nada hasta que digas que sí.
  undo: >-
    No puedo deshacer lo que ya está hecho, y no cambié nada. Si hay una vista previa en espera, "no" la cancela. Una alerta
    o un depósito recurrente se pueden detener a partir de ahora. Si el dinero ya se movió, escribe "hablar con una persona".
  change_scheduled: >-
    No puedo cambiar, pausar ni saltar una transferencia programada, así que no hice nada. Escribe "mis transferencias
    programadas" para verlas, cancela la que corresponda y programa una nueva.
  convert: >-
    El dinero cambia de moneda al moverlo entre tus propias cuentas. Escribe "mis cuentas" para verlas, y luego "mueve 100 a"
    y el nombre de la que debe recibirlo.
  rename: No puedo cambiar nombres. Para darle otro a un destinatario, elimínalo y guárdalo de nuevo, como en "guarda la billetera 45 como Mia".
  went_through: Si te di un comprobante, está hecho. Escribe "movimientos" para ver qué ha pasado en tu cuenta.
  duration: No sé cuánto tarda tu proveedor. Te doy el comprobante en cuanto me informa que está hecho.
  opt_out: >-
    Solo te escribo por mi cuenta para darte alertas y novedades de tu dinero. Para quitar una alerta, escribe "mis alertas"
    y luego cuál, como "cancela la alerta de saldo". Para no recibir más mensajes en Telegram o WhatsApp, envía BAJA o
    "unlink" en ese chat.
  safety: No pasa nada hasta que digas que sí a una vista previa, y entonces solo se hace lo que muestra. Revísala antes, porque no puedo deshacerlo.
  nothing_under_way: No sé qué debo repetir o cambiar. Pídelo completo, con la cantidad, y primero verás una vista previa.
  trouble: Eso no lo puedo resolver yo, y no cambié nada. Escribe "hablar con una persona" para contactar con el soporte de tu proveedor.

ask:
  amount: ¿Cuánto{{#payee}} quieres enviar a {{.}}{{/payee}}?
  date: ¿Qué día debe salir, o empezar? Escribe "hoy", un día de la semana o una fecha.
  recipient: ¿Quién debe recibirlo? Dime un número de billetera o un destinatario guardado.
  destination: ¿A dónde debe ir? Dime el destino exacto.
  other: 'Me falta un dato: {{argument}}. ¿Cuál es?{{#choices}} Puedes elegir: {{choices}}.{{/choices}}'
  cadence: '¿Con qué frecuencia? Puedes elegir: {{choices}}.'
  risk: '¿Qué nivel de riesgo? Puedes elegir: {{choices}}.'
  strategy: '¿Qué estrategia? {{#choices}}Puedes elegir: {{choices}}.{{/choices}}{{^choices}}Dime su nombre; con "ver estrategias" las ves todas.{{/choices}}'
  metric: ¿Vigilo tu saldo o una tasa?
  comparator: ¿Te aviso cuando esté por encima de un nivel, o por debajo?
  threshold: ¿En qué nivel?
  add_payee:
    name: ¿Con qué nombre lo guardo?
    recipient: ¿Cuál es su número de billetera, o los datos de su cuenta?
  remove_payee:
    payee: ¿Qué destinatario elimino? Escribe "mis destinatarios" para verlos.
  calculate:
    operation: Pídelo en un solo mensaje, como "cuánto es el 20% de mi saldo" o "cuánto ganarían 1000 al 5% en 90 días".
  rebalance:
    amount: ¿Cuánto quieres mover?{{#choices}} Puede ir entre tus posiciones ({{choices}}), o a una billetera o un destinatario guardado.{{/choices}}
    from: '¿De qué posición debe salir?{{#choices}} Tienes: {{choices}}.{{/choices}}'
    to: '¿A qué posición debe ir?{{#choices}} Puedes elegir: {{choices}}.{{/choices}}'
