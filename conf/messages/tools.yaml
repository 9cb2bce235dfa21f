# Wording for each tool. A read has `result`. An action has `summary`, which must show every argument, and `receipt`.
# A template sees the fields of the tool's result schema, already formatted. A text field `f` whose value is `v` also
# sets the flag `f_v`. Put double quotes around text that others write, such as a memo: its own become single ones.
tools:
  portfolio_value:
    result: "Your balance is {{total}}.{{#invested}} Of that, {{available}} is available and {{invested}} is invested.{{/invested}}{{#earnings}} Earned so far: {{earnings}}.{{/earnings}}{{#otherAssets}} You also hold {{value}}.{{/otherAssets}}{{#lagging}} Your latest transaction may not be counted yet.{{/lagging}}"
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
      Current yearly rates:
      {{/-first}}
      • {{name}}: {{apy}}{{#asset}} on {{asset}}{{/asset}}
      {{/rates}}
      {{^rates}}No rates are published right now.{{/rates}}
  goal_status:
    result: "{{#goal}}Your goal{{#name}} \"{{name}}\"{{/name}}: {{current}} of {{target}}{{#progress}} ({{progress}}){{/progress}}{{#targetDate}}, due {{targetDate}}{{/targetDate}}.{{#onTrack_true}} You are on track.{{/onTrack_true}}{{#onTrack_false}} You are behind schedule.{{/onTrack_false}}{{/goal}}{{^goal}}You have no savings goal.{{/goal}}"
  followed_strategy:
    result: "{{#strategy}}You follow \"{{label}}\" ({{id}}){{#apy}}, which yields {{apy}} a year{{/apy}}.{{/strategy}}{{^strategy}}You don't follow a strategy.{{/strategy}}{{#risk}} Your risk level is {{risk}}.{{/risk}}"
  list_strategies:
    result: |-
      {{#strategies}}
      {{#-first}}
      Strategies you can follow:
      {{/-first}}
      • {{id}}: "{{label}}"{{#risk}}, {{risk}}{{/risk}}{{#apy}}, {{apy}} a year{{/apy}}
      {{/strategies}}
      {{^strategies}}No strategies are published right now.{{/strategies}}
  transactions:
    result: |-
      {{#transactions}}
      {{#-first}}
      Transactions{{#from}} from {{from}}{{/from}}{{#to}} to {{to}}{{/to}}{{#count}} ({{count}} in all){{/count}}:
      {{/-first}}
      • {{at}}: {{type}} {{#direction_in}}+{{/direction_in}}{{#direction_out}}-{{/direction_out}}{{amount}}{{#counterparty}} {{#direction_in}}from{{/direction_in}}{{^direction_in}}to{{/direction_in}} {{counterparty}}{{/counterparty}}{{#fee}}, fee {{fee}}{{/fee}}{{#status_pending}}, pending{{/status_pending}}{{#status_failed}}, failed{{/status_failed}}{{#memo}}, memo "{{memo}}"{{/memo}} ({{id}})
      {{/transactions}}
      {{^transactions}}I found no matching transactions{{#from}} from {{from}}{{/from}}{{#to}} to {{to}}{{/to}}.{{/transactions}}{{#more}}Say "more" for the next page.{{/more}}
  analyze_finances:
    result: "{{#from}}From {{from}}{{#to}} to {{to}}{{/to}}{{/from}}{{^from}}{{#to}}Up to {{to}}{{/to}}{{^to}}Over all time{{/to}}{{/from}}: {{in}} came in and {{out}} went out, a net change of {{net}}. Transactions: {{count}}{{#largest}}, the largest {{largest}}{{/largest}}."
  list_recurring_deposits:
    result: |-
      {{#recurringDeposits}}
      {{#-first}}
      Your recurring deposits:
      {{/-first}}
      • {{id}}: {{amount}} {{cadence}}{{#nextRunAt}}, next on {{nextRunAt}}{{/nextRunAt}}
      {{/recurringDeposits}}
      {{^recurringDeposits}}You have no recurring deposits.{{/recurringDeposits}}
  list_alert_rules:
    result: |-
      {{#alertRules}}
      {{#-first}}
      Your alerts:
      {{/-first}}
      • {{id}}: {{#metric_portfolio_value}}balance {{comparator}} {{threshold}}{{#asset}} {{asset}}{{/asset}}{{/metric_portfolio_value}}{{^metric_portfolio_value}}{{#protocol}}{{protocol}} rate{{/protocol}}{{^protocol}}{{#metric_position_drawdown}}drawdown{{/metric_position_drawdown}}{{^metric_position_drawdown}}{{metric}}{{/metric_position_drawdown}}{{/protocol}} {{comparator}} {{threshold}}%{{/metric_portfolio_value}}
      {{/alertRules}}
      {{^alertRules}}You have no alerts.{{/alertRules}}
  list_payees:
    result: |-
      {{#payees}}
      {{#-first}}
      Your saved payees:
      {{/-first}}
      • {{name}}: wallet {{wallet}}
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
    summary: "Send {{amount}} to wallet {{recipient}}{{#recipientName}} ({{recipientName}}){{/recipientName}}"
    receipt: "Sent {{amount}} to wallet {{recipient}}{{#recipientName}} ({{recipientName}}){{/recipientName}}."
  rebalance:
    summary: "Move {{amount}} from {{from}} to {{to}}"
    receipt: "Moved {{amount}} from {{from}} to {{to}}."
  create_recurring_deposit:
    summary: "Set up a {{cadence}} deposit of {{amount}}"
    receipt: "Your {{cadence}} deposit of {{amount}} is set up{{#recurringDepositId}} as {{recurringDepositId}}{{/recurringDepositId}}.{{#nextRunAt}} The first runs on {{nextRunAt}}.{{/nextRunAt}}"
  cancel_recurring_deposit:
    summary: "Stop recurring deposit {{recurringDepositId}}{{#amount}} ({{amount}} {{cadence}}){{/amount}}"
    receipt: "Recurring deposit {{recurringDepositId}} is stopped."
  create_alert_rule:
    summary: "Set an alert for when {{#metric_protocol_apy}}the {{protocol}} rate is {{comparator}} {{threshold}}%{{/metric_protocol_apy}}{{#metric_portfolio_value}}your balance is {{comparator}} {{threshold}}{{#asset}} {{asset}}{{/asset}}{{/metric_portfolio_value}}"
    receipt: "Your alert is set{{#alertId}} as {{alertId}}{{/alertId}}."
  cancel_alert_rule:
    summary: "Remove alert {{alertId}}{{#metric_portfolio_value}} (balance {{comparator}} {{threshold}}){{/metric_portfolio_value}}{{#protocol}} ({{protocol}} rate {{comparator}} {{threshold}}%){{/protocol}}"
    receipt: "Alert {{alertId}} is removed."
  adjust_strategy:
    summary: "Set your risk level to {{risk}}{{#previousRisk}} in place of {{previousRisk}}{{/previousRisk}}"
    receipt: "Your risk level is now {{risk}}."
  follow_strategy:
    summary: "Follow strategy {{strategy}}{{#label}} (\"{{label}}\"){{/label}}{{#replaces}} in place of {{replaces}}{{/replaces}}"
    receipt: "You now follow {{strategy}}."
  unfollow_strategy:
    summary: "Stop following strategy {{strategy}}{{#label}} (\"{{label}}\"){{/label}}"
    receipt: "You no longer follow {{strategy}}."
