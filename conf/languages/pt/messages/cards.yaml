# Wording for the tools that manage cards and disputes.
tools:
  list_cards:
    result: |-
      {{#cards}}
      {{#-first}}
      Os seus cartões:
      {{/-first}}
      • {{#label}}"{{label}}"{{/label}}{{^label}}Cartão{{/label}}{{#last4}} com final {{last4}}{{/last4}}{{^last4}} {{id}}{{/last4}}: {{status}}
      {{/cards}}
      {{^cards}}Você não tem cartões.{{/cards}}
  freeze_card:
    summary: |-
      Bloquear o seu cartão {{#label}}"{{label}}" {{/label}}{{#last4}}com final {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}
    receipt: |-
      Bloqueei o seu cartão {{#label}}"{{label}}" {{/label}}{{#last4}}com final {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}. Ele não pode ser usado até você o desbloquear.
  unfreeze_card:
    summary: |-
      Desbloquear o seu cartão {{#label}}"{{label}}" {{/label}}{{#last4}}com final {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}
    receipt: |-
      Desbloqueei o seu cartão {{#label}}"{{label}}" {{/label}}{{#last4}}com final {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}. Ele já pode ser usado de novo.
  dispute_transaction:
    summary: |-
      Contestar {{#amount}}o pagamento de {{amount}}{{#counterpartyName}} para {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} para {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} em {{at}}{{/at}}{{/amount}}{{^amount}}a transação{{/amount}} ({{transactionId}}){{#reason}}, com o motivo "{{reason}}"{{/reason}}
    receipt: |-
      Abri uma contestação{{#disputeId}} ({{disputeId}}){{/disputeId}} sobre {{#amount}}o pagamento de {{amount}}{{#counterpartyName}} para {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} para {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} em {{at}}{{/at}}{{/amount}}{{^amount}}a transação{{/amount}}. Diga "minhas contestações" para acompanhá-la.
  list_disputes:
    result: |-
      {{#disputes}}
      {{#-first}}
      As suas contestações:
      {{/-first}}
      • Sobre {{#amount}}o pagamento de {{amount}}{{#counterpartyName}} para {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} para {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} em {{at}}{{/at}}{{/amount}}{{^amount}}a transação{{/amount}} ({{transactionId}}){{#reason}}, com o motivo "{{reason}}"{{/reason}}: {{status}} ({{id}})
      {{/disputes}}
      {{^disputes}}Você não tem contestações.{{/disputes}}
  cancel_dispute:
    summary: |-
      Retirar a sua contestação ({{disputeId}}){{#amount}} sobre {{#amount}}o pagamento de {{amount}}{{#counterpartyName}} para {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} para {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} em {{at}}{{/at}}{{/amount}}{{^amount}}a transação{{/amount}}{{/amount}}
    receipt: |-
      A sua contestação ({{disputeId}}) foi retirada.

refusals:
  already_disputed: Já existe uma contestação sobre esse pagamento. Diga "minhas contestações" para vê-la.
  not_disputable: Essa transação não pode ser contestada, porque nenhum dinheiro foi para outra pessoa.
  card_already_frozen: Esse cartão já está bloqueado, por isso não pode ser usado.
  card_already_active: Esse cartão não está bloqueado.
