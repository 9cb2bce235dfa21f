# Wording for the tools that manage cards and disputes. tools.yaml says what a template sees.
tools:
  list_cards:
    result: |-
      {{#cards}}
      {{#-first}}
      Your cards:
      {{/-first}}
      • {{#label}}"{{label}}"{{/label}}{{^label}}Card{{/label}}{{#last4}} ending {{last4}}{{/last4}}{{^last4}} {{id}}{{/last4}}: {{status}}
      {{/cards}}
      {{^cards}}You have no cards.{{/cards}}
  freeze_card:
    summary: |-
      Freeze your {{#label}}"{{label}}" {{/label}}card {{#last4}}ending {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}
    receipt: |-
      Froze your {{#label}}"{{label}}" {{/label}}card {{#last4}}ending {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}. It cannot be used until you unfreeze it.
  unfreeze_card:
    summary: |-
      Unfreeze your {{#label}}"{{label}}" {{/label}}card {{#last4}}ending {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}
    receipt: |-
      Unfroze your {{#label}}"{{label}}" {{/label}}card {{#last4}}ending {{last4}}{{/last4}}{{^last4}}{{cardId}}{{/last4}}. It can be used again.
  dispute_transaction:
    summary: |-
      Dispute {{#amount}}the payment of {{amount}}{{#counterpartyName}} to {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} to {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} on {{at}}{{/at}}{{/amount}}{{^amount}}the transaction{{/amount}} ({{transactionId}}){{#reason}}, giving the reason "{{reason}}"{{/reason}}
    receipt: |-
      Opened a dispute{{#disputeId}} ({{disputeId}}){{/disputeId}} about {{#amount}}the payment of {{amount}}{{#counterpartyName}} to {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} to {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} on {{at}}{{/at}}{{/amount}}{{^amount}}the transaction{{/amount}}. Say "my disputes" to follow it.
  list_disputes:
    result: |-
      {{#disputes}}
      {{#-first}}
      Your disputes:
      {{/-first}}
      • About {{#amount}}the payment of {{amount}}{{#counterpartyName}} to {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} to {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} on {{at}}{{/at}}{{/amount}}{{^amount}}the transaction{{/amount}} ({{transactionId}}){{#reason}}, giving the reason "{{reason}}"{{/reason}}: {{status}} ({{id}})
      {{/disputes}}
      {{^disputes}}You have no disputes.{{/disputes}}
  cancel_dispute:
    summary: |-
      Withdraw your dispute ({{disputeId}}){{#amount}} about {{#amount}}the payment of {{amount}}{{#counterpartyName}} to {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} to {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#at}} on {{at}}{{/at}}{{/amount}}{{^amount}}the transaction{{/amount}}{{/amount}}
    receipt: |-
      Your dispute ({{disputeId}}) is withdrawn.

refusals:
  already_disputed: There is already a dispute about that payment. Say "my disputes" to see it.
  not_disputable: That transaction can't be disputed, because no money went to someone else.
  card_already_frozen: That card is already frozen, so it cannot be used.
  card_already_active: That card is not frozen.
