# Wording for the tools that list accounts, keep payees and schedule transfers. tools.yaml says what a template sees.
tools:
  list_accounts:
    result: |-
      {{#accounts}}
      {{#-first}}
      Your accounts:
      {{/-first}}
      • {{name}}{{#kind_sub}} (sub-account){{/kind_sub}}{{#value}}: {{value}}{{#available}}, with {{available}} available{{/available}}{{/value}}{{^value}}{{#available}}: {{available}} available{{/available}}{{/value}}
      {{/accounts}}
      {{^accounts}}I found no accounts.{{/accounts}}
  add_payee:
    summary: |-
      Save {{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} (held by {{recipientName}}){{/recipientName}} as "{{name}}"
    receipt: |-
      Saved {{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}} as "{{name}}".
  remove_payee:
    summary: |-
      Remove "{{#name}}{{name}}{{/name}}{{^name}}{{payee}}{{/name}}"{{#recipient}} ({{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}){{/recipient}} from your payees
    receipt: |-
      Removed "{{#name}}{{name}}{{/name}}{{^name}}{{payee}}{{/name}}" from your payees.
  schedule_transfer:
    summary: |-
      Send {{amount}} to {{#toOwnAccount}}your {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}} account{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, held by {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}once on {{startDate}}{{/cadence_once}}{{^cadence_once}}{{#cadence_weekly}}every week{{/cadence_weekly}}{{#cadence_biweekly}}every two weeks{{/cadence_biweekly}}{{#cadence_monthly}}every month{{/cadence_monthly}}, starting on {{startDate}}{{/cadence_once}}{{#memo}}, with the note "{{memo}}"{{/memo}}
    receipt: |-
      Scheduled: {{amount}} to {{#toOwnAccount}}your {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}} account{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, held by {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}once on {{startDate}}{{/cadence_once}}{{^cadence_once}}{{#cadence_weekly}}every week{{/cadence_weekly}}{{#cadence_biweekly}}every two weeks{{/cadence_biweekly}}{{#cadence_monthly}}every month{{/cadence_monthly}}, starting on {{startDate}}{{/cadence_once}}{{#memo}}, with the note "{{memo}}"{{/memo}}.{{#fee}} The fee is taken only when a payment is made.{{/fee}}
  list_scheduled_transfers:
    result: |-
      {{#scheduledTransfers}}
      {{#-first}}
      Your scheduled transfers:
      {{/-first}}
      • {{amount}}{{#fromAccountName}} from your {{fromAccountName}} account{{/fromAccountName}} to {{#toOwnAccount}}your {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}} account{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, held by {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}, {{#cadence_once}}once{{/cadence_once}}{{#cadence_weekly}}every week{{/cadence_weekly}}{{#cadence_biweekly}}every two weeks{{/cadence_biweekly}}{{#cadence_monthly}}every month{{/cadence_monthly}}{{#nextDate}}, {{^cadence_once}}next {{/cadence_once}}on {{nextDate}}{{/nextDate}}{{#memo}}, with the note "{{memo}}"{{/memo}} ({{id}})
      {{/scheduledTransfers}}
      {{^scheduledTransfers}}You have no scheduled transfers.{{/scheduledTransfers}}
  cancel_scheduled_transfer:
    summary: |-
      Stop your {{#amount}}{{^cadence_once}}{{cadence}} {{/cadence_once}}transfer of {{amount}}{{#fromAccountName}} from your {{fromAccountName}} account{{/fromAccountName}} to {{#toOwnAccount}}your {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}} account{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, held by {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{/amount}}{{^amount}}scheduled transfer{{/amount}}{{#nextDate}}, due on {{nextDate}}{{/nextDate}} ({{scheduledTransferId}})
    receipt: |-
      Your {{#amount}}{{^cadence_once}}{{cadence}} {{/cadence_once}}transfer of {{amount}}{{#fromAccountName}} from your {{fromAccountName}} account{{/fromAccountName}} to {{#toOwnAccount}}your {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}} account{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, held by {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{/amount}}{{^amount}}scheduled transfer{{/amount}} is stopped.

refusals:
  quote_expired: The quote ran out before the payment was made. Ask again for a new one.
  payee_exists: You already have a payee with that name. Remove it first, or choose another name.
  invalid_payee_name: A payee can't have a name that is a number, an address or the name of one of your accounts. Choose another name.
  own_account_as_payee: That is one of your own accounts, so there is no need to save it. You can move money to it by its name.
  already_there: "That would move money from an account to itself. Say which account it should leave, with the amount in that account's currency."
  too_small_to_exchange: That amount is too small to exchange, because nothing would arrive.
  date_too_far: That date is too far ahead to schedule a payment for.

notices:
  scheduled_transfer_ran: "Your scheduled transfer {{scheduledTransferId}} ran: {{amount}} has left your account."
  scheduled_transfer_unfunded: "Your scheduled transfer {{scheduledTransferId}} of {{amount}} was not paid, because there was not enough money. That payment will not be tried again."
  scheduled_transfer_failed: "Your scheduled transfer {{scheduledTransferId}} of {{amount}} could not be paid. That payment will not be tried again."
  scheduled_transfer_returned: "A payment of {{amount}} by your scheduled transfer {{scheduledTransferId}} was returned, and the money is back in your account."
