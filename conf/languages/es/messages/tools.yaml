tools:
  portfolio_value:
    title: Ver tu saldo
    example: saldo
    result: 'Tu saldo es de {{total}}.{{#invested}} De eso, tienes {{available}} disponibles y {{invested}} invertidos.{{/invested}}{{#earnings}} Ganado hasta ahora: {{earnings}}.{{/earnings}}{{#otherAssets}} También tienes {{value}}.{{/otherAssets}}{{#balances}}{{#-first}} Por cuenta: {{/-first}}{{^-first}}, {{/-first}}{{account}} {{value}}{{#-last}}.{{/-last}}{{/balances}}{{#lagging}} Puede que aún no incluya tu último movimiento.{{/lagging}}'
  positions:
    title: Ver dónde está tu dinero
    example: posiciones
    result: |-
      {{#positions}}
      {{#-first}}
      Tus posiciones:
      {{/-first}}
      • {{name}}: {{value}}{{#share}} ({{share}}){{/share}}{{#apy}}, rinde {{apy}} anual{{/apy}}
      {{/positions}}
      {{^positions}}Todavía no tienes posiciones.{{/positions}}
  protocol_rates:
    title: Ver las tasas actuales
    example: tasas
    result: |-
      {{#rates}}
      {{#-first}}
      {{#outdated}}Últimas tasas anuales publicadas:{{/outdated}}{{^outdated}}Tasas anuales actuales:{{/outdated}}
      {{/-first}}
      • {{name}}: {{apy}}{{#asset}} en {{asset}}{{/asset}}{{#asOf}} (dato del {{asOf}}, puede haber cambiado){{/asOf}}
      {{/rates}}
      {{^rates}}Ahora no hay tasas publicadas.{{/rates}}
  goal_status:
    title: Ver tu meta de ahorro
    example: mi meta
    result: '{{#goal}}Tu meta{{#name}} "{{name}}"{{/name}}: {{current}} de {{target}}{{#progress}} ({{progress}}){{/progress}}{{#targetDate}}, para el {{targetDate}}{{/targetDate}}.{{#projected}} Con tus depósitos recurrentes y sin otros cambios, para entonces tendrías {{projected}}.{{/projected}}{{#onTrack_true}} Vas por buen camino.{{/onTrack_true}}{{#onTrack_false}} {{#projected}}Eso no alcanza la meta.{{/projected}}{{^projected}}Vas con retraso.{{/projected}}{{/onTrack_false}}{{#remaining}} Te faltan {{remaining}}.{{/remaining}}{{#monthlySaving}} Si ahorras {{monthlySaving}} al mes, llegarías a tiempo.{{/monthlySaving}}{{/goal}}{{^goal}}No tienes una meta de ahorro.{{/goal}}'
  followed_strategy:
    title: Ver la estrategia que sigues
    example: mi estrategia
    result: '{{#strategy}}Sigues "{{label}}" ({{id}}){{#apy}}, que rinde {{apy}} anual{{/apy}}.{{/strategy}}{{^strategy}}No sigues ninguna estrategia.{{/strategy}}{{#risk}} Tu nivel de riesgo es {{risk}}.{{/risk}}'
  list_strategies:
    title: Explorar estrategias
    example: ver estrategias
    result: |-
      {{#strategies}}
      {{#-first}}
      Estrategias que puedes seguir:
      {{/-first}}
      • "{{label}}"{{#risk}}, perfil {{risk}}{{/risk}}{{#apy}}, {{apy}} anual{{/apy}} ({{id}})
      {{/strategies}}
      {{^strategies}}Ahora no hay estrategias publicadas.{{/strategies}}
  transactions:
    title: Ver movimientos
    example: movimientos de la semana pasada
    result: |-
      {{#transactions}}
      {{#-first}}
      Movimientos{{#payee}} con "{{payee}}"{{/payee}}{{#text}} con "{{text}}" en la nota{{/text}}{{#from}} desde el {{from}}{{/from}}{{#to}} hasta el {{to}}{{/to}}{{#count}} ({{count}} en total){{/count}}:
      {{/-first}}
      • {{at}}: {{type}} {{#direction_in}}+{{/direction_in}}{{#direction_out}}-{{/direction_out}}{{amount}}{{#counterpartyName}} {{#direction_in}}de{{/direction_in}}{{^direction_in}}a{{/direction_in}} {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} {{#direction_in}}de{{/direction_in}}{{^direction_in}}a{{/direction_in}} {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#fee}}, comisión {{fee}}{{/fee}}{{#status_pending}}, pendiente{{/status_pending}}{{#status_failed}}, falló{{/status_failed}}{{#status_returned}}, se devolvió{{/status_returned}}{{#memo}}, nota "{{memo}}"{{/memo}} ({{id}}){{#reason}}. {{reason}}{{/reason}}
      {{/transactions}}
      {{^transactions}}No encontré movimientos que coincidan{{#payee}} con "{{payee}}"{{/payee}}{{#text}} con "{{text}}" en la nota{{/text}}{{#from}} desde el {{from}}{{/from}}{{#to}} hasta el {{to}}{{/to}}.{{/transactions}}{{#more}}Escribe "más" para ver la página siguiente.{{/more}}
  analyze_finances:
    title: Resumir ingresos y gastos
    example: gastos de este mes
    result: |-
      {{#from}}Desde el {{from}}{{#to}} hasta el {{to}}{{/to}}{{/from}}{{^from}}{{#to}}Hasta el {{to}}{{/to}}{{^to}}En todo el historial{{/to}}{{/from}}{{#type}}, solo de tipo {{type}}{{/type}}{{#payee}}, con "{{payee}}"{{/payee}}{{#text}}, con "{{text}}" en la nota{{/text}}{{#narrowed}}, contando solo lo que coincide con la búsqueda{{/narrowed}}: {{#direction_in}}entraron {{in}}{{/direction_in}}{{#direction_out}}salieron {{out}}{{/direction_out}}{{^direction}}entraron {{in}} y salieron {{out}}, un cambio neto de {{net}}{{/direction}}. Movimientos: {{count}}{{#largest}}, el mayor de {{largest}}{{/largest}}.{{^direction_in}}{{#fees}} Lo que salió incluye {{fees}} en comisiones.{{/fees}}{{/direction_in}}
      {{#groups}}
      {{#-first}}
      Por {{groupBy}}, de mayor a menor:
      {{/-first}}
      • {{#groupBy_memo}}"{{name}}"{{/groupBy_memo}}{{^groupBy_memo}}{{name}}{{/groupBy_memo}}: {{^out_zero}}salieron {{out}}, {{/out_zero}}{{^in_zero}}entraron {{in}}, {{/in_zero}}{{#fees}}{{^fees_zero}}comisiones {{fees}}, {{/fees_zero}}{{/fees}}{{count}} {{#count_1}}movimiento{{/count_1}}{{^count_1}}movimientos{{/count_1}}
      {{/groups}}
      {{#moreGroups}}Los más pequeños no aparecen, pero cuentan en los totales.{{/moreGroups}}
  payment_status:
    title: Consultar un pago
    example: consultar un pago
    result: |-
      {{#payments}}
      • {{at}}: {{#type}}{{type}} de {{/type}}{{amount}}{{#counterpartyName}} {{#direction_in}}de{{/direction_in}}{{^direction_in}}a{{/direction_in}} {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} {{#direction_in}}de{{/direction_in}}{{^direction_in}}a{{/direction_in}} {{counterparty}}{{/counterparty}}{{/counterpartyName}} {{#status_completed}}se completó ({{id}}){{/status_completed}}{{#status_pending}}sigue en curso{{#expectedBy}}, y se {{#overdue}}esperaba{{/overdue}}{{^overdue}}espera{{/overdue}} para el {{expectedBy}}{{/expectedBy}}{{/status_pending}}{{#status_unknown}}aún no tiene un resultado conocido, así que no repitas la operación{{/status_unknown}}{{#status_failed}}falló{{/status_failed}}{{#status_returned}}se devolvió{{/status_returned}}{{#status_unconfirmed}}no se ha confirmado, así que no se ha movido nada{{/status_unconfirmed}}{{#status_cancelled}}se canceló, así que no se movió nada{{/status_cancelled}}{{#status_expired}}no se confirmó a tiempo, así que no se movió nada{{/status_expired}}.{{#reason}} {{reason}}{{/reason}}
      {{/payments}}
      {{^payments}}
      No encontré ese pago entre los últimos de esta cuenta.
      {{/payments}}
      {{#more}}
      Hay otros anteriores. Escribe "movimientos" para verlos.
      {{/more}}
      {{#partial}}No pude leer el historial de la cuenta, así que esto solo incluye lo que pediste aquí.{{/partial}}
  list_recurring_deposits:
    title: Ver depósitos recurrentes
    example: mis depósitos recurrentes
    result: |-
      {{#recurringDeposits}}
      {{#-first}}
      Tus depósitos recurrentes:
      {{/-first}}
      • {{amount}}, {{cadence}}{{#paused}}, en pausa{{/paused}}{{^paused}}{{#nextRunAt}}, el próximo el {{nextRunAt}}{{/nextRunAt}}{{/paused}}
      {{/recurringDeposits}}
      {{^recurringDeposits}}No tienes depósitos recurrentes.{{/recurringDeposits}}
  list_alert_rules:
    title: Ver alertas
    example: mis alertas
    result: |-
      {{#alertRules}}
      {{#-first}}
      Tus alertas:
      {{/-first}}
      • {{#metric_portfolio_value}}saldo {{comparator}} {{threshold}}{{#asset}} {{asset}}{{/asset}}{{/metric_portfolio_value}}{{^metric_portfolio_value}}{{#protocol}}tasa de {{protocol}}{{/protocol}}{{^protocol}}{{#metric_position_drawdown}}caída{{/metric_position_drawdown}}{{^metric_position_drawdown}}{{metric}}{{/metric_position_drawdown}}{{/protocol}} {{comparator}} {{threshold}}%{{/metric_portfolio_value}}{{#paused}}, en pausa{{/paused}}
      {{/alertRules}}
      {{^alertRules}}No tienes alertas.{{/alertRules}}
  list_payees:
    title: Ver destinatarios guardados
    example: mis destinatarios
    result: |-
      {{#payees}}
      {{#-first}}
      Tus destinatarios guardados:
      {{/-first}}
      • {{name}}: {{^recipientKind}}billetera {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{wallet}}{{#holderName}}, a nombre de {{holderName}}{{/holderName}}
      {{/payees}}
      {{^payees}}No tienes destinatarios guardados.{{/payees}}
  list_sub_accounts:
    title: Ver subcuentas
    example: mis subcuentas
    result: |-
      {{#subAccounts}}
      {{#-first}}
      Tus subcuentas:
      {{/-first}}
      • {{name}}: {{#permissions}}{{^-first}}, {{/-first}}{{.}}{{/permissions}}
      {{#-last}}
      Para usar una, escribe "cambiar a" y su nombre.
      {{/-last}}
      {{/subAccounts}}
      {{^subAccounts}}No tienes subcuentas.{{/subAccounts}}
  list_accounts:
    title: Ver tus cuentas
    example: mis cuentas
    result: |-
      {{#accounts}}
      {{#-first}}
      Tus cuentas:
      {{/-first}}
      • {{name}}{{#kind_sub}} (subcuenta){{/kind_sub}}{{#value}}: {{value}}{{#available}}, con {{available}} disponibles{{/available}}{{/value}}{{^value}}{{#available}}: {{available}} disponibles{{/available}}{{/value}}
      {{/accounts}}
      {{^accounts}}No encontré ninguna cuenta.{{/accounts}}
  list_scheduled_transfers:
    title: Ver transferencias programadas
    example: mis transferencias programadas
    result: |-
      {{#scheduledTransfers}}
      {{#-first}}
      Tus transferencias programadas:
      {{/-first}}
      • {{amount}}{{#fromAccountName}} desde tu cuenta {{fromAccountName}}{{/fromAccountName}} a {{#toOwnAccount}}tu cuenta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, a nombre de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}una sola vez{{/cadence_once}}{{#cadence_weekly}}cada semana{{/cadence_weekly}}{{#cadence_biweekly}}cada dos semanas{{/cadence_biweekly}}{{#cadence_monthly}}cada mes{{/cadence_monthly}}{{#nextDate}}, {{^cadence_once}}la próxima {{/cadence_once}}el {{nextDate}}{{/nextDate}}{{#memo}}, con la nota "{{memo}}"{{/memo}} ({{id}})
      {{/scheduledTransfers}}
      {{^scheduledTransfers}}No tienes transferencias programadas.{{/scheduledTransfers}}
  list_cards:
    title: Ver tus tarjetas
    example: mis tarjetas
    result: |-
      {{#cards}}
      {{#-first}}
      Tus tarjetas:
      {{/-first}}
      • {{#label}}"{{label}}"{{/label}}{{^label}}Tarjeta{{/label}}{{#last4}} terminada en {{last4}}{{/last4}}{{^last4}} {{id}}{{/last4}}: {{#status_closed}}cancelada{{/status_closed}}{{^status_closed}}{{status}}{{/status_closed}}
      {{/cards}}
      {{^cards}}No tienes tarjetas.{{/cards}}
  list_disputes:
    title: Ver reclamaciones
    example: mis reclamaciones
    result: |-
      {{#disputes}}
      {{#-first}}
      Tus reclamaciones:
      {{/-first}}
      • Por {{#amount}}el pago de {{amount}}{{#counterpartyName}} a {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} a {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} del {{at}}{{/at}}{{/amount}}{{^amount}}el movimiento{{/amount}} ({{transactionId}}){{#reason}}, con el motivo "{{reason}}"{{/reason}}: {{status}} ({{id}})
      {{/disputes}}
      {{^disputes}}No tienes reclamaciones.{{/disputes}}
  talk_to_human:
    title: Hablar con una persona
    example: hablar con una persona
    result: '{{#notified}}Avisé al equipo de soporte de que quieres hablar con una persona.{{#contact}} También puedes contactarlos aquí: {{contact}}{{/contact}}{{/notified}}{{^notified}}Una persona no puede entrar en este chat, pero nuestro equipo de soporte te ayudará con gusto. {{#contact}}Puedes contactarlos aquí: {{contact}}{{/contact}}{{^contact}}Usa el contacto de soporte de la app o la web de tu proveedor.{{/contact}}{{/notified}}'
  search_help:
    title: Buscar en la ayuda
    example: ¿qué comisiones cobran?
  calculate:
    title: Calcular sumas, porcentajes y rendimientos
    example: cuánto es el 20% de mi saldo

  deposit:
    title: Depositar
    example: deposita 50
    summary: Depositar {{amount}}
    receipt: Depositaste {{amount}}.
  withdraw:
    title: Retirar
    example: retira 50
    summary: Retirar {{amount}}{{#destination}} a {{destination}}{{/destination}}
    receipt: Retiraste {{amount}}{{#destination}} a {{destination}}{{/destination}}.
  transfer:
    title: Enviar dinero
    example: envía 20 a la billetera 42
    summary: '{{#toOwnAccount}}Mover{{/toOwnAccount}}{{^toOwnAccount}}Enviar{{/toOwnAccount}} {{amount}} a {{#toOwnAccount}}tu cuenta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, a nombre de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{#receives}}, para recibir {{receives}}{{#rate}} al tipo de cambio {{rate}}{{/rate}}{{/receives}}{{#memo}}, con la nota "{{memo}}"{{/memo}}'
    receipt: '{{#toOwnAccount}}Moviste{{/toOwnAccount}}{{^toOwnAccount}}Enviaste{{/toOwnAccount}} {{amount}} a {{#toOwnAccount}}tu cuenta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, a nombre de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{#receives}}, para recibir {{receives}}{{#rate}} al tipo de cambio {{rate}}{{/rate}}{{/receives}}{{#memo}}, con la nota "{{memo}}"{{/memo}}.'
  schedule_transfer:
    title: Programar una transferencia
    example: envía 20 a Maria el primero de cada mes
    summary: 'Enviar {{amount}} a {{#toOwnAccount}}tu cuenta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, a nombre de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}una sola vez, el {{startDate}}{{/cadence_once}}{{^cadence_once}}{{#cadence_weekly}}cada semana{{/cadence_weekly}}{{#cadence_biweekly}}cada dos semanas{{/cadence_biweekly}}{{#cadence_monthly}}cada mes{{/cadence_monthly}}, a partir del {{startDate}}{{/cadence_once}}{{#memo}}, con la nota "{{memo}}"{{/memo}}'
    receipt: 'Programado: {{amount}} a {{#toOwnAccount}}tu cuenta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, a nombre de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}una sola vez, el {{startDate}}{{/cadence_once}}{{^cadence_once}}{{#cadence_weekly}}cada semana{{/cadence_weekly}}{{#cadence_biweekly}}cada dos semanas{{/cadence_biweekly}}{{#cadence_monthly}}cada mes{{/cadence_monthly}}, a partir del {{startDate}}{{/cadence_once}}{{#memo}}, con la nota "{{memo}}"{{/memo}}.{{#fee}} La comisión solo se cobra cuando se hace un pago.{{/fee}}'
  cancel_scheduled_transfer:
    title: Cancelar una transferencia programada
    example: cancela mi transferencia programada
    summary: 'Detener tu transferencia {{#amount}}{{^cadence_once}}{{cadence}} {{/cadence_once}}de {{amount}}{{#fromAccountName}} desde tu cuenta {{fromAccountName}}{{/fromAccountName}} a {{#toOwnAccount}}tu cuenta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, a nombre de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{/amount}}{{^amount}}programada{{/amount}}{{#nextDate}}, prevista para el {{nextDate}}{{/nextDate}} ({{scheduledTransferId}})'
    receipt: 'Se detuvo tu transferencia {{#amount}}{{^cadence_once}}{{cadence}} {{/cadence_once}}de {{amount}}{{#fromAccountName}} desde tu cuenta {{fromAccountName}}{{/fromAccountName}} a {{#toOwnAccount}}tu cuenta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, a nombre de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{/amount}}{{^amount}}programada{{/amount}}.'
  add_payee:
    title: Guardar un destinatario
    example: guarda la billetera 45 como Tienda
    summary: 'Guardar {{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} (a nombre de {{recipientName}}){{/recipientName}} como "{{name}}"'
    receipt: 'Guardaste {{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}} como "{{name}}".'
  remove_payee:
    title: Eliminar un destinatario
    example: elimina el destinatario Landlord
    summary: 'Eliminar a "{{#name}}{{name}}{{/name}}{{^name}}{{payee}}{{/name}}"{{#recipient}} ({{^recipientKind}}la billetera {{/recipientKind}}{{#recipientKind_iban}}la cuenta IBAN {{/recipientKind_iban}}{{recipient}}){{/recipient}} de tus destinatarios'
    receipt: 'Eliminaste a "{{#name}}{{name}}{{/name}}{{^name}}{{payee}}{{/name}}" de tus destinatarios.'
  freeze_card:
    title: Bloquear una tarjeta
    example: bloquea mi tarjeta
    summary: 'Bloquear tu tarjeta {{#label}}"{{label}}" {{/label}}{{#last4}}terminada en {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}'
    receipt: 'Bloqueaste tu tarjeta {{#label}}"{{label}}" {{/label}}{{#last4}}terminada en {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}. No se puede usar hasta que la desbloquees.'
  unfreeze_card:
    title: Desbloquear una tarjeta
    example: desbloquea mi tarjeta
    summary: 'Desbloquear tu tarjeta {{#label}}"{{label}}" {{/label}}{{#last4}}terminada en {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}'
    receipt: 'Desbloqueaste tu tarjeta {{#label}}"{{label}}" {{/label}}{{#last4}}terminada en {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}. Ya se puede usar de nuevo.'
  dispute_transaction:
    title: Reclamar un movimiento
    example: reclama mi último pago a Corner shop
    summary: 'Reclamar {{#amount}}el pago de {{amount}}{{#counterpartyName}} a {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} a {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} del {{at}}{{/at}}{{/amount}}{{^amount}}el movimiento{{/amount}} ({{transactionId}}){{#reason}}, con el motivo "{{reason}}"{{/reason}}'
    receipt: 'Se abrió una reclamación{{#disputeId}} ({{disputeId}}){{/disputeId}} por {{#amount}}el pago de {{amount}}{{#counterpartyName}} a {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} a {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} del {{at}}{{/at}}{{/amount}}{{^amount}}el movimiento{{/amount}}. Escribe "mis reclamaciones" para ver cómo va.'
  cancel_dispute:
    title: Retirar una reclamación
    example: cancela mi reclamación
    summary: 'Retirar tu reclamación ({{disputeId}}){{#amount}} por {{#amount}}el pago de {{amount}}{{#counterpartyName}} a {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} a {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} del {{at}}{{/at}}{{/amount}}{{^amount}}el movimiento{{/amount}}{{/amount}}'
    receipt: Se retiró tu reclamación ({{disputeId}}).
  rebalance:
    title: Mover dinero entre posiciones
    example: mueve 100 de Cash a Harbor
    summary: Mover {{amount}} de {{from}} a {{to}}
    receipt: Moviste {{amount}} de {{from}} a {{to}}.
  create_recurring_deposit:
    title: Crear un depósito recurrente
    example: deposita 25 cada semana
    summary: Crear un depósito {{cadence}} de {{amount}}
    receipt: Se creó tu depósito {{cadence}} de {{amount}}.{{#nextRunAt}} El primero será el {{nextRunAt}}.{{/nextRunAt}}
  change_recurring_deposit:
    title: Cambiar un depósito recurrente
    example: cambia mi depósito recurrente a 75
    summary: 'Cambiar tu depósito recurrente ({{recurringDepositId}}) de {{previousAmount}} ({{previousCadence}}) a {{#amount}}{{amount}}{{/amount}}{{^amount}}{{previousAmount}}{{/amount}} ({{#cadence}}{{cadence}}{{/cadence}}{{^cadence}}{{previousCadence}}{{/cadence}})'
    receipt: 'Tu depósito recurrente ahora es de {{#amount}}{{amount}}{{/amount}}{{^amount}}{{previousAmount}}{{/amount}} ({{#cadence}}{{cadence}}{{/cadence}}{{^cadence}}{{previousCadence}}{{/cadence}}).{{#nextRunAt}} El próximo será el {{nextRunAt}}.{{/nextRunAt}}'
  cancel_recurring_deposit:
    title: Cancelar un depósito recurrente
    example: cancela mi depósito recurrente
    summary: Detener tu depósito {{#amount}}{{cadence}} de {{amount}}{{/amount}}{{^amount}}recurrente{{/amount}} ({{recurringDepositId}})
    receipt: Se detuvo tu depósito {{#amount}}{{cadence}} de {{amount}}{{/amount}}{{^amount}}recurrente {{recurringDepositId}}{{/amount}}.
  create_alert_rule:
    title: Crear una alerta
    example: avísame si mi saldo baja de 500
    summary: Crear una alerta para cuando {{#metric_protocol_apy}}la tasa de {{protocol}} esté {{comparator}} {{threshold}}%{{/metric_protocol_apy}}{{#metric_portfolio_value}}tu saldo esté {{comparator}} {{threshold}}{{#asset}} {{asset}}{{/asset}}{{/metric_portfolio_value}}
    receipt: Se creó tu alerta.
  cancel_alert_rule:
    title: Cancelar una alerta
    example: cancela mi alerta
    summary: Eliminar tu alerta{{#metric_portfolio_value}} de saldo {{comparator}} {{threshold}}{{/metric_portfolio_value}}{{#protocol}} de tasa de {{protocol}} {{comparator}} {{threshold}}%{{/protocol}} ({{alertId}})
    receipt: Se eliminó tu alerta{{#metric_portfolio_value}} de saldo{{/metric_portfolio_value}}{{#protocol}} de {{protocol}}{{/protocol}}.
  adjust_strategy:
    title: Cambiar tu nivel de riesgo
    example: cambia mi riesgo a conservador
    summary: Cambiar tu nivel de riesgo a {{risk}}{{#previousRisk}} en lugar de {{previousRisk}}{{/previousRisk}}
    receipt: Tu nivel de riesgo ahora es {{risk}}.
  follow_strategy:
    title: Seguir una estrategia
    example: sigue la estrategia steady-income
    summary: 'Seguir la estrategia {{strategy}}{{#label}} ("{{label}}"){{/label}}{{#replaces}} en lugar de {{#replacesLabel}}"{{replacesLabel}}"{{/replacesLabel}}{{^replacesLabel}}{{replaces}}{{/replacesLabel}}{{/replaces}}'
    receipt: 'Ahora sigues {{#label}}"{{label}}"{{/label}}{{^label}}{{strategy}}{{/label}}.'
  unfollow_strategy:
    title: Dejar de seguir una estrategia
    example: dejar de seguir
    summary: 'Dejar de seguir la estrategia {{strategy}}{{#label}} ("{{label}}"){{/label}}'
    receipt: 'Ya no sigues {{#label}}"{{label}}"{{/label}}{{^label}}{{strategy}}{{/label}}.'
