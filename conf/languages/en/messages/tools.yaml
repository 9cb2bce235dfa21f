# Wording for each tool. A read has `result`. An action has `summary`, which must show every argument, and `receipt`.
# A template sees the fields of the tool's result schema, already formatted. A text field `f` whose value is `v` also
# sets the flag `f_v`, and a figure that is zero sets `f_zero`.
# Put double quotes around text that others write, such as a memo: its own become single ones.
tools:
  portfolio_value:
    result: "Your balance is {{total}}.{{#invested}} Of that, {{available}} is available and {{invested}} is invested.{{/invested}}{{#earnings}} Earned so far: {{earnings}}.{{/earnings}}{{#otherAssets}} You also hold {{value}}.{{/otherAssets}}{{#balances}}{{#-first}} By account: {{/-first}}{{^-first}}, {{/-first}}{{account}} {{value}}{{#-last}}.{{/-last}}{{/balances}}{{#lagging}} Your latest transaction may not be counted yet.{{/lagging}}"
  positions:
    result: |-
      {{#positions}}
      {{#-first}}
      Your positions:
      {{/-first}}
      • {{name}}: {{value}}{{#share}} ({{share}}){{/share}}{{#apy}}, earning {{apy}} a year{{/apy}}
      {{/positions}}
      {{^positions}}You have no positions yet.{{/positions}}
  protocol_rates:
    result: |-
      {{#rates}}
      {{#-first}}
      {{#outdated}}Yearly rates, as last published:{{/outdated}}{{^outdated}}Current yearly rates:{{/outdated}}
      {{/-first}}
      • {{name}}: {{apy}}{{#asset}} on {{asset}}{{/asset}}{{#asOf}} (as of {{asOf}}, so it may have changed){{/asOf}}
      {{/rates}}
      {{^rates}}No rates are published right now.{{/rates}}
  goal_status:
    result: "{{#goal}}Your goal{{#name}} \"{{name}}\"{{/name}}: {{current}} of {{target}}{{#progress}} ({{progress}}){{/progress}}{{#targetDate}}, due {{targetDate}}{{/targetDate}}.{{#projected}} With your recurring deposits and no other change, you would have {{projected}} by then.{{/projected}}{{#onTrack_true}} You are on track.{{/onTrack_true}}{{#onTrack_false}} {{#projected}}That is short of the target.{{/projected}}{{^projected}}You are behind schedule.{{/projected}}{{/onTrack_false}}{{#remaining}} You still need {{remaining}}.{{/remaining}}{{#monthlySaving}} Saving {{monthlySaving}} a month would get you there in time.{{/monthlySaving}}{{/goal}}{{^goal}}You have no savings goal.{{/goal}}"
  followed_strategy:
    result: "{{#strategy}}You follow \"{{label}}\" ({{id}}){{#apy}}, which yields {{apy}} a year{{/apy}}.{{/strategy}}{{^strategy}}You don't follow a strategy.{{/strategy}}{{#risk}} Your risk level is {{risk}}.{{/risk}}"
  list_strategies:
    result: |-
      {{#strategies}}
      {{#-first}}
      Strategies you can follow:
      {{/-first}}
      • "{{label}}"{{#risk}}, {{risk}}{{/risk}}{{#apy}}, {{apy}} a year{{/apy}} ({{id}})
      {{/strategies}}
      {{^strategies}}No strategies are published right now.{{/strategies}}
  transactions:
    result: |-
      {{#transactions}}
      {{#-first}}
      Transactions{{#payee}} with "{{payee}}"{{/payee}}{{#text}} that have "{{text}}" in the memo{{/text}}{{#from}} from {{from}}{{/from}}{{#to}} to {{to}}{{/to}}{{#count}} ({{count}} in all){{/count}}:
      {{/-first}}
      • {{at}}: {{type}} {{#direction_in}}+{{/direction_in}}{{#direction_out}}-{{/direction_out}}{{amount}}{{#counterpartyName}} {{#direction_in}}from{{/direction_in}}{{^direction_in}}to{{/direction_in}} {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} {{#direction_in}}from{{/direction_in}}{{^direction_in}}to{{/direction_in}} {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#fee}}, fee {{fee}}{{/fee}}{{#status_pending}}, pending{{/status_pending}}{{#status_failed}}, failed{{/status_failed}}{{#status_returned}}, returned{{/status_returned}}{{#memo}}, memo "{{memo}}"{{/memo}} ({{id}}){{#reason}}. {{reason}}{{/reason}}
      {{/transactions}}
      {{^transactions}}I found no matching transactions{{#payee}} with "{{payee}}"{{/payee}}{{#text}} that have "{{text}}" in the memo{{/text}}{{#from}} from {{from}}{{/from}}{{#to}} to {{to}}{{/to}}.{{/transactions}}{{#more}}Say "more" for the next page.{{/more}}
  analyze_finances:
    result: |-
      {{#from}}From {{from}}{{#to}} to {{to}}{{/to}}{{/from}}{{^from}}{{#to}}Up to {{to}}{{/to}}{{^to}}Over all time{{/to}}{{/from}}{{#type}}, {{type}}s only{{/type}}{{#payee}}, with "{{payee}}"{{/payee}}{{#text}}, with "{{text}}" in the memo{{/text}}{{#narrowed}}, counting only what fits the search{{/narrowed}}: {{#direction_in}}{{in}} came in{{/direction_in}}{{#direction_out}}{{out}} went out{{/direction_out}}{{^direction}}{{in}} came in and {{out}} went out, a net change of {{net}}{{/direction}}. Transactions: {{count}}{{#largest}}, the largest {{largest}}{{/largest}}.{{^direction_in}}{{#fees}} What went out includes {{fees}} in fees.{{/fees}}{{/direction_in}}
      {{#groups}}
      {{#-first}}
      By {{groupBy}}, largest first:
      {{/-first}}
      • {{#groupBy_memo}}"{{name}}"{{/groupBy_memo}}{{^groupBy_memo}}{{name}}{{/groupBy_memo}}: {{^out_zero}}{{out}} out, {{/out_zero}}{{^in_zero}}{{in}} in, {{/in_zero}}{{#fees}}{{^fees_zero}}fees {{fees}}, {{/fees_zero}}{{/fees}}{{count}} {{#count_1}}transaction{{/count_1}}{{^count_1}}transactions{{/count_1}}
      {{/groups}}
      {{#moreGroups}}Smaller ones are not listed, but count in the totals.{{/moreGroups}}
  payment_status:
    result: |-
      {{#payments}}
      • {{at}}: {{#type}}{{type}} of {{/type}}{{amount}}{{#counterpartyName}} {{#direction_in}}from{{/direction_in}}{{^direction_in}}to{{/direction_in}} {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} {{#direction_in}}from{{/direction_in}}{{^direction_in}}to{{/direction_in}} {{counterparty}}{{/counterparty}}{{/counterpartyName}} {{#status_completed}}went through ({{id}}){{/status_completed}}{{#status_pending}}is still under way{{#expectedBy}}, and {{#overdue}}was{{/overdue}}{{^overdue}}is{{/overdue}} expected by {{expectedBy}}{{/expectedBy}}{{/status_pending}}{{#status_unknown}}has no known outcome yet, so please don't repeat it{{/status_unknown}}{{#status_failed}}failed{{/status_failed}}{{#status_returned}}was returned{{/status_returned}}{{#status_unconfirmed}}has not been confirmed, so nothing has moved{{/status_unconfirmed}}{{#status_cancelled}}was cancelled, so nothing moved{{/status_cancelled}}{{#status_expired}}was not confirmed in time, so nothing moved{{/status_expired}}.{{#reason}} {{reason}}{{/reason}}
      {{/payments}}
      {{^payments}}
      I found no such payment among the latest on this account.
      {{/payments}}
      {{#more}}
      There are earlier ones too. Say "transactions" to see them.
      {{/more}}
      {{#partial}}I could not read the account's history, so this covers only what you asked for here.{{/partial}}
  list_recurring_deposits:
    result: |-
      {{#recurringDeposits}}
      {{#-first}}
      Your recurring deposits:
      {{/-first}}
      • {{amount}} {{cadence}}{{#paused}}, paused{{/paused}}{{^paused}}{{#nextRunAt}}, next on {{nextRunAt}}{{/nextRunAt}}{{/paused}}
      {{/recurringDeposits}}
      {{^recurringDeposits}}You have no recurring deposits.{{/recurringDeposits}}
  list_alert_rules:
    result: |-
      {{#alertRules}}
      {{#-first}}
      Your alerts:
      {{/-first}}
      • {{#metric_portfolio_value}}balance {{comparator}} {{threshold}}{{#asset}} {{asset}}{{/asset}}{{/metric_portfolio_value}}{{^metric_portfolio_value}}{{#protocol}}{{protocol}} rate{{/protocol}}{{^protocol}}{{#metric_position_drawdown}}drawdown{{/metric_position_drawdown}}{{^metric_position_drawdown}}{{metric}}{{/metric_position_drawdown}}{{/protocol}} {{comparator}} {{threshold}}%{{/metric_portfolio_value}}{{#paused}}, paused{{/paused}}
      {{/alertRules}}
      {{^alertRules}}You have no alerts.{{/alertRules}}
  list_payees:
    result: |-
      {{#payees}}
      {{#-first}}
      Your saved payees:
      {{/-first}}
      • {{name}}: {{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{wallet}}{{#holderName}}, held by {{holderName}}{{/holderName}}
      {{/payees}}
      {{^payees}}You have no saved payees.{{/payees}}
  list_sub_accounts:
    result: |-
      {{#subAccounts}}
      {{#-first}}
      Your sub-accounts:
      {{/-first}}
      • {{name}}: {{#permissions}}{{^-first}}, {{/-first}}{{.}}{{/permissions}}
      {{#-last}}
      Say "switch to" and its name to use one.
      {{/-last}}
      {{/subAccounts}}
      {{^subAccounts}}You have no sub-accounts.{{/subAccounts}}

  deposit:
    summary: "Deposit {{amount}}"
    receipt: "Deposited {{amount}}."
  withdraw:
    summary: "Withdraw {{amount}}{{#destination}} to {{destination}}{{/destination}}"
    receipt: "Withdrew {{amount}}{{#destination}} to {{destination}}{{/destination}}."
  transfer:
    summary: |-
      {{#toOwnAccount}}Move{{/toOwnAccount}}{{^toOwnAccount}}Send{{/toOwnAccount}} {{amount}} to {{#toOwnAccount}}your {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}} account{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, held by {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{#receives}}, arriving as {{receives}}{{#rate}} at a rate of {{rate}}{{/rate}}{{/receives}}{{#memo}}, with the note "{{memo}}"{{/memo}}
    receipt: |-
      {{#toOwnAccount}}Moved{{/toOwnAccount}}{{^toOwnAccount}}Sent{{/toOwnAccount}} {{amount}} to {{#toOwnAccount}}your {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}} account{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}wallet {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, held by {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{#receives}}, arriving as {{receives}}{{#rate}} at a rate of {{rate}}{{/rate}}{{/receives}}{{#memo}}, with the note "{{memo}}"{{/memo}}.
  rebalance:
    summary: "Move {{amount}} from {{from}} to {{to}}"
    receipt: "Moved {{amount}} from {{from}} to {{to}}."
  create_recurring_deposit:
    summary: "Set up a {{cadence}} deposit of {{amount}}"
    receipt: "Your {{cadence}} deposit of {{amount}} is set up.{{#nextRunAt}} The first runs on {{nextRunAt}}.{{/nextRunAt}}"
  change_recurring_deposit:
    summary: "Change your recurring deposit ({{recurringDepositId}}) from {{previousAmount}} {{previousCadence}} to {{#amount}}{{amount}}{{/amount}}{{^amount}}{{previousAmount}}{{/amount}} {{#cadence}}{{cadence}}{{/cadence}}{{^cadence}}{{previousCadence}}{{/cadence}}"
    receipt: "Your recurring deposit is now {{#amount}}{{amount}}{{/amount}}{{^amount}}{{previousAmount}}{{/amount}} {{#cadence}}{{cadence}}{{/cadence}}{{^cadence}}{{previousCadence}}{{/cadence}}.{{#nextRunAt}} The next runs on {{nextRunAt}}.{{/nextRunAt}}"
  cancel_recurring_deposit:
    summary: "Stop your {{#amount}}{{cadence}} deposit of {{amount}}{{/amount}}{{^amount}}recurring deposit{{/amount}} ({{recurringDepositId}})"
    receipt: "Your {{#amount}}{{cadence}} deposit of {{amount}}{{/amount}}{{^amount}}recurring deposit {{recurringDepositId}}{{/amount}} is stopped."
  create_alert_rule:
    summary: "Set an alert for when {{#metric_protocol_apy}}the {{protocol}} rate is {{comparator}} {{threshold}}%{{/metric_protocol_apy}}{{#metric_portfolio_value}}your balance is {{comparator}} {{threshold}}{{#asset}} {{asset}}{{/asset}}{{/metric_portfolio_value}}"
    receipt: "Your alert is set."
  cancel_alert_rule:
    summary: "Remove your alert{{#metric_portfolio_value}} for a balance {{comparator}} {{threshold}}{{/metric_portfolio_value}}{{#protocol}} for a {{protocol}} rate {{comparator}} {{threshold}}%{{/protocol}} ({{alertId}})"
    receipt: "Your {{#metric_portfolio_value}}balance {{/metric_portfolio_value}}{{#protocol}}{{protocol}} {{/protocol}}alert is removed."
  adjust_strategy:
    summary: "Set your risk level to {{risk}}{{#previousRisk}} in place of {{previousRisk}}{{/previousRisk}}"
    receipt: "Your risk level is now {{risk}}."
  follow_strategy:
    summary: "Follow strategy {{strategy}}{{#label}} (\"{{label}}\"){{/label}}{{#replaces}} in place of {{#replacesLabel}}\"{{replacesLabel}}\"{{/replacesLabel}}{{^replacesLabel}}{{replaces}}{{/replacesLabel}}{{/replaces}}"
    receipt: "You now follow {{#label}}\"{{label}}\"{{/label}}{{^label}}{{strategy}}{{/label}}."
  unfollow_strategy:
    summary: "Stop following strategy {{strategy}}{{#label}} (\"{{label}}\"){{/label}}"
    receipt: "You no longer follow {{#label}}\"{{label}}\"{{/label}}{{^label}}{{strategy}}{{/label}}."

# For a question about a request that was refused, or still lacks something, and so left no record.
status:
  not_carried_out: No. Your latest request was not carried out, so it changed nothing.
  before_that: "Before that:"

refusals:
  no_payee_names: This account's history has wallet numbers and no names. Ask again with the wallet number.
