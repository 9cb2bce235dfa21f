action:
  preview: |-
    {{#lead}}{{lead}}
    {{/lead}}¿{{summary}}?{{#fee}} Comisión: {{fee}}.{{/fee}}{{#balanceAfter}} Saldo disponible después: {{balanceAfter}}.{{/balanceAfter}}
    {{#warnings}}
    {{.}}
    {{/warnings}}
    {{#waiting}}
    En espera después de esta: {{waiting}} más, cada una con su vista previa.
    {{#queued}}
    • {{title}}{{#amount}}: {{amount}}{{/amount}}{{#recipient}} a {{#wallet}}la billetera {{/wallet}}{{recipient}}{{/recipient}}{{#details}} ({{details}}){{/details}}
    {{/queued}}
    {{/waiting}}
    {{#stepUp}}Por tu seguridad, aprueba esta operación en la web, donde te espera entre tus conversaciones: {{stepUp}}
    Responde "no" para cancelar.{{/stepUp}}{{^stepUp}}Responde "sí{{#code}} {{code}}{{/code}}" para confirmar o "no" para cancelar.{{/stepUp}}
  shown_again: Todavía no se ha hecho nada. Esto sigue esperando tu respuesta.
  not_seen: Ese sí no era para la vista previa que está abierta ahora, así que no se hizo nada. Esta es la que está en espera.
  explicit_yes: Esta operación necesita un "sí" claro. Todavía no se ha hecho nada.
  needs_code: Todavía no se ha hecho nada. Para aprobar esta operación, incluye su código.
  step_up: Esta operación no se puede aprobar en este chat. Todavía no se ha hecho nada.
  typed_only: Solo acepto una confirmación que escribas o toques tú. Todavía no se ha hecho nada.
  changed: 'Algo cambió desde tu vista previa, así que no seguí adelante: {{changes}}.'
  change: '{{label}} era {{before}} y ahora es {{after}}'
  change_warning: hay un aviso nuevo
  repeat: Hiciste lo mismo hace un momento, así que esta sería la segunda vez. {{receipt}}
  repeat_pending: El mismo pago ya está en camino{{#reference}} ({{reference}}){{/reference}}, así que se enviaría por segunda vez.
  replaces: Esto reemplaza la vista previa anterior{{#summary}} ({{summary}}){{/summary}}, que no se realizó.
  next: Vamos con la siguiente.
  not_next: No pude pasar a la siguiente. {{reason}}
  receipt: '{{receipt}}{{#fee}} Comisión: {{fee}}.{{/fee}}{{#balanceAfter}} Saldo disponible{{#late}} justo después{{/late}}: {{balanceAfter}}.{{/balanceAfter}}{{#reference}} Referencia: {{reference}}.{{/reference}}'
  matched: En tu cuenta apareció un movimiento que coincide con tu solicitud. {{receipt}}
  pending: 'Aceptado y en camino: {{summary}}.{{#expectedBy}} {{#overdue}}Se esperaba para el {{expectedBy}} y está tardando más{{/overdue}}{{^overdue}}Se espera para el {{expectedBy}}{{/overdue}}.{{/expectedBy}}{{#fee}} Comisión: {{fee}}.{{/fee}}{{#balanceAfter}} Saldo disponible: {{balanceAfter}}.{{/balanceAfter}}{{#reference}} Referencia: {{reference}}.{{/reference}} Te avisaré cuando se complete, así que no hace falta repetirlo.'
  arrived: Lo que estaba en camino ya se completó.
  returned: 'Este pago fue devuelto: {{summary}}. {{reason}} El dinero se envió de vuelta a tu cuenta.{{#reference}} Referencia: {{reference}}.{{/reference}}'
  failed: 'No se hizo: {{summary}}. {{reason}}'
  unknown: 'Aún no sé si esto se realizó: {{summary}}. Se está verificando y te diré el resultado. No lo enviaré otra vez, y no hace falta que lo repitas.'
  declined: 'Cancelado: {{summary}}. No se hizo nada.'
  withdrawn: Cerré la vista previa anterior ({{summary}}). No se realizó.
  too_late_to_decline: Ya no se puede cancelar, porque ya estaba aprobado.
  tampered: No puedo asegurar que esta vista previa siga siendo la que viste, así que la cerré, y tu respuesta no cambió nada. Escribe "movimientos" para ver qué ha pasado en tu cuenta.
  past: 'Hecho el {{date}}: {{#receipt}}{{receipt}}{{/receipt}}{{^receipt}}{{summary}}.{{/receipt}}'
  still_open: 'Todavía no. Esto sigue esperando tu respuesta: {{summary}}.'
  other_terms: 'Tu proveedor aceptó esto, pero informa condiciones distintas de las que aprobaste: {{summary}}. Quedó marcado para que nuestro equipo lo revise. No lo enviaré otra vez; por favor, no lo repitas.'
  other_login: Esta sesión no tiene permiso para responder a esa solicitud, así que la dejé como estaba.
  unsettled_too: Puede que una solicitud anterior haya usado una parte. {{report}}
  ask_again: Pídelo de nuevo si aún lo quieres.
  looked_for: Busqué "{{name}}".
  expired: 'Esa vista previa venció: {{summary}}. No se hizo nada. Pídelo de nuevo si aún lo quieres.'
  superseded: 'Esa vista previa ya no está abierta: {{summary}}. No se hizo nada con ella.'
  busy: Hay otra operación en curso en esta cuenta. No se ha hecho nada; confirma de nuevo en un momento.
  dropped: También descarté lo que estaba en espera ({{count}} más).
  none_open: No hay nada esperando tu confirmación, así que no cambié nada.
  not_found: No encuentro esa confirmación en esta conversación.
  fresh_login: Para aprobar esta operación, abre el enlace de tu chat e inicia sesión de nuevo. Todavía no se ha hecho nada.

summary:
  recipientName: "{{summary}} ({{value}})"
  receives: "{{summary}}, para recibir {{value}}"
  note: '{{summary}}, con la nota "{{value}}"'

choice:
  list: "{{#or}}{{#names}}{{this}}\n{{/names}}{{/or}}"
  recipient: "¿A quién te refieres: {{choices}}?"
  account: "¿Desde qué cuenta: {{choices}}?"
  other: "Hay más de una opción. ¿A cuál te refieres: {{choices}}?"
  ask_again: Pídelo de nuevo para {{choices}}.

status:
  not_carried_out: No. Tu última solicitud no se realizó, así que no cambió nada.
  before_that: "Antes de eso:"

warnings:
  new_destination: Nunca has enviado dinero a este destino.
  large_amount: Es más del {{percent}}% de todo tu dinero.
  sub_account: Esto se hace en la subcuenta {{subAccount}}, no en tu propia cuenta.
  repeat: Esto repite una operación de hace unos minutos.
  other: Tu proveedor marcó esta operación con un aviso ({{code}}).
  fresh_login: Este chat se vinculó hace tiempo, así que para esto debes iniciar sesión de nuevo en la web.
  name_mismatch: El nombre no coincide.{{#given}} Dijiste {{given}}.{{/given}}{{#holder}} Para tu proveedor, este destinatario es {{holder}}.{{/holder}} Antes de seguir, consúltalo con la persona a la que quieres pagar.
  name_unchecked: Tu proveedor no dio ningún nombre para este destinatario, así que no pude comprobar que sea {{given}}.
  after_scam_notice: Antes describiste algo que parecía una estafa. Si alguien te dijo que hicieras este pago, cancélalo. No se puede deshacer.

returns:
  account_closed: La cuenta del destinatario está cerrada.
  invalid_account: El banco del destinatario no encontró esa cuenta.
  account_blocked: La cuenta del destinatario no puede recibir pagos por ahora.
  name_mismatch: El nombre no coincidía con el de la cuenta del destinatario.
  recipient_refused: El destinatario o su banco lo rechazó.
  currency_not_accepted: La cuenta del destinatario no acepta esa moneda.
  limit_exceeded: La cantidad superaba un límite.
  compliance: No pasó un control que los bancos están obligados a hacer.
  duplicate: Se tomó por un duplicado de otro pago.
  recalled: Se pidió su devolución después de enviarlo.
  unspecified: Tu proveedor no dio ningún motivo.
  other: Tu proveedor dio como motivo {{code}}.

notices:
  alert_fired: 'Alerta {{alertId}}: {{#protocol}}la tasa de {{protocol}} es {{value}}%, {{comparator}} tu umbral de {{threshold}}%{{/protocol}}{{^protocol}}tu saldo es {{value}} {{asset}}, {{comparator}} tu umbral de {{threshold}} {{asset}}{{/protocol}}.'
  recurring_deposit_ran: 'Se ejecutó tu depósito recurrente {{recurringDepositId}}: entraron {{amount}}.'
  scheduled_transfer_ran: 'Se ejecutó tu transferencia programada {{scheduledTransferId}}: salieron {{amount}} de tu cuenta.'
  scheduled_transfer_unfunded: Tu transferencia programada {{scheduledTransferId}} de {{amount}} no se pagó porque no había dinero suficiente. Ese pago no se volverá a intentar.
  scheduled_transfer_failed: Tu transferencia programada {{scheduledTransferId}} de {{amount}} no se pudo pagar. Ese pago no se volverá a intentar.
  scheduled_transfer_returned: Un pago de {{amount}} de tu transferencia programada {{scheduledTransferId}} fue devuelto, y el dinero está de nuevo en tu cuenta.
  # Reword these four in a file of your own, with your fraud line and the helplines of the countries that you serve.
  scam: >-
    {{^answered}}Esto parece una estafa: a partir de ahora no les pagues ni les des ningún código. Sea lo que sea que haya
    pasado, nuestro equipo puede ayudarte: escribe "hablar con una persona".{{/answered}}{{#answered}}Para denunciar esta
    estafa y recibir ayuda de nuestro equipo antes de hacer nada más, escribe "hablar con una persona".{{/answered}}
  takeover: >-
    Si crees que alguien más entró en tu cuenta, nuestro equipo puede ayudarte a protegerla: escribe
    "hablar con una persona". No compartas contraseñas ni códigos con nadie.
  hardship: >-
    Si el dinero no alcanza, no tienes que resolverlo sin ayuda. Escribe "hablar con una persona" y nuestro equipo
    revisará tus opciones contigo. También hay organizaciones sin fines de lucro que asesoran gratis sobre deudas.
  self_harm: >-
    No tienes que pasar por esto a solas. Si crees que podrías hacerte daño, llama ahora al número de emergencias de tu
    país, o busca una línea de ayuda gratuita y confidencial en https://findahelpline.com. Para hablar con alguien de aquí,
    escribe "hablar con una persona".
