# Wording for the tools that list accounts, keep payees and schedule transfers.
tools:
  list_accounts:
    result: |-
      {{#accounts}}
      {{#-first}}
      As suas contas:
      {{/-first}}
      • {{name}}{{#kind_sub}} (subconta){{/kind_sub}}{{#value}}: {{value}}{{#available}}, com saldo disponível de {{available}}{{/available}}{{/value}}{{^value}}{{#available}}: saldo disponível de {{available}}{{/available}}{{/value}}
      {{/accounts}}
      {{^accounts}}Não encontrei nenhuma conta.{{/accounts}}
  add_payee:
    summary: |-
      Guardar {{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} (em nome de {{recipientName}}){{/recipientName}} como "{{name}}"
    receipt: |-
      Guardei {{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}} como "{{name}}".
  remove_payee:
    summary: |-
      Remover "{{#name}}{{name}}{{/name}}{{^name}}{{payee}}{{/name}}"{{#recipient}} ({{^recipientKind}}carteira {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}){{/recipient}} dos seus beneficiários
    receipt: |-
      Removi "{{#name}}{{name}}{{/name}}{{^name}}{{payee}}{{/name}}" dos seus beneficiários.
  schedule_transfer:
    summary: |-
      Enviar {{amount}} para {{#toOwnAccount}}a sua conta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, em nome de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}uma vez, em {{startDate}}{{/cadence_once}}{{^cadence_once}}{{#cadence_weekly}}toda semana{{/cadence_weekly}}{{#cadence_biweekly}}a cada duas semanas{{/cadence_biweekly}}{{#cadence_monthly}}todo mês{{/cadence_monthly}}, a partir de {{startDate}}{{/cadence_once}}{{#memo}}, com a descrição "{{memo}}"{{/memo}}
    receipt: |-
      Agendado: {{amount}} para {{#toOwnAccount}}a sua conta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, em nome de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}uma vez, em {{startDate}}{{/cadence_once}}{{^cadence_once}}{{#cadence_weekly}}toda semana{{/cadence_weekly}}{{#cadence_biweekly}}a cada duas semanas{{/cadence_biweekly}}{{#cadence_monthly}}todo mês{{/cadence_monthly}}, a partir de {{startDate}}{{/cadence_once}}{{#memo}}, com a descrição "{{memo}}"{{/memo}}.{{#fee}} A tarifa só é cobrada quando um pagamento é feito.{{/fee}}
  list_scheduled_transfers:
    result: |-
      {{#scheduledTransfers}}
      {{#-first}}
      As suas transferências agendadas:
      {{/-first}}
      • {{amount}}{{#fromAccountName}} da sua conta {{fromAccountName}}{{/fromAccountName}} para {{#toOwnAccount}}a sua conta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, em nome de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}uma vez{{/cadence_once}}{{#cadence_weekly}}toda semana{{/cadence_weekly}}{{#cadence_biweekly}}a cada duas semanas{{/cadence_biweekly}}{{#cadence_monthly}}todo mês{{/cadence_monthly}}{{#nextDate}}, {{^cadence_once}}a próxima {{/cadence_once}}em {{nextDate}}{{/nextDate}}{{#memo}}, com a descrição "{{memo}}"{{/memo}} ({{id}})
      {{/scheduledTransfers}}
      {{^scheduledTransfers}}Você não tem transferências agendadas.{{/scheduledTransfers}}
  cancel_scheduled_transfer:
    summary: |-
      Encerrar a sua transferência {{#amount}}{{^cadence_once}}{{cadence}} {{/cadence_once}}de {{amount}}{{#fromAccountName}} da sua conta {{fromAccountName}}{{/fromAccountName}} para {{#toOwnAccount}}a sua conta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, em nome de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{/amount}}{{^amount}}agendada{{/amount}}{{#nextDate}}, prevista para {{nextDate}}{{/nextDate}} ({{scheduledTransferId}})
    receipt: |-
      A sua transferência {{#amount}}{{^cadence_once}}{{cadence}} {{/cadence_once}}de {{amount}}{{#fromAccountName}} da sua conta {{fromAccountName}}{{/fromAccountName}} para {{#toOwnAccount}}a sua conta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, em nome de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{/amount}}{{^amount}}agendada{{/amount}} foi encerrada.

refusals:
  quote_expired: A cotação expirou antes do pagamento. Peça de novo para ter outra.
  payee_exists: Você já tem um beneficiário com esse nome. Remova-o primeiro ou escolha outro nome.
  invalid_payee_name: O nome de um beneficiário não pode ser um número, um endereço nem o nome de uma das suas contas. Escolha outro nome.
  own_account_as_payee: Essa conta é sua, por isso não é preciso guardá-la. Pode mover dinheiro para ela pelo nome.
  already_there: O dinheiro sairia de uma conta para ela mesma. Diga de qual conta deve sair, com o valor na moeda dessa conta.
  too_small_to_exchange: Esse valor é pequeno demais para converter, porque não chegaria nada.
  date_too_far: Essa data está longe demais para agendar um pagamento.

notices:
  scheduled_transfer_ran: "A sua transferência agendada {{scheduledTransferId}} foi feita, no valor de {{amount}}."
  scheduled_transfer_unfunded: "A sua transferência agendada {{scheduledTransferId}} de {{amount}} não foi paga, por falta de saldo. Esse pagamento não será tentado de novo."
  scheduled_transfer_failed: "Não foi possível pagar a sua transferência agendada {{scheduledTransferId}} de {{amount}}. Esse pagamento não será tentado de novo."
  scheduled_transfer_returned: "Um pagamento de {{amount}} da sua transferência agendada {{scheduledTransferId}} foi devolvido, e o dinheiro voltou para a sua conta."
