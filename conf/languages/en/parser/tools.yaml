# How customers filter their history, and pick out a recurring deposit or an alert. commands.yaml explains the fields.
# A value for an item's id may be a description, which the gateway looks up in the platform's list.
tools:
  transactions:
    arguments:
      payee: {after: "to|from|with wallet"}
  analyze_finances:
    say: >-
      how much have|did i paid|pay|spent|spend in|on fees, who do|did|have i pay|paid (the) most, where does|did my money go
    arguments:
      payee: {after: "to|with|at wallet"}
      direction:
        values:
          out: how much have|did i paid|pay|spent|spend in|on fees, who do|did|have i pay|paid (the) most, where does|did my money go
      groupBy:
        values:
          payee: (grouped) by|per payee|recipient|merchant, who do|did|have i pay|paid (the) most, where does|did my money go
          type: (grouped) by|per type|kind
          month: (grouped) by month, month by month
          memo: (grouped) by|per memo|category|note
  payment_status:
    arguments:
      # These also say how many of the latest requests "did both go through?" is about.
      limit:
        values:
          "2": both|either|neither (of) (them|those|these), the two, first|previous|other one
          "5": all (of) them|those|these, they all, all three|four, those|these, everything, did|have they go|gone|work|worked
  change_recurring_deposit:
    say: >-
      change|update|edit|switch my|the recurring|automatic|scheduled|weekly|biweekly|monthly deposit,
      increase|raise|bump|lower|reduce|decrease (up) my|the recurring|automatic|scheduled|weekly|biweekly|monthly deposit (up|down) to,
      make|set my recurring|automatic|scheduled|weekly|biweekly|monthly deposit
    with: to|amount|instead
    nouns: recurring|weekly|monthly deposit
    cues: change|update|edit|increase|raise|bump|lower|reduce|decrease|switch|double|halve|make|up|down|instead
    arguments:
      amount: {after: to}
      recurringDepositId:
        values:
          weekly: weekly deposit|one
          biweekly: biweekly|fortnightly deposit|one
          monthly: monthly deposit|one
      cadence:
        values:
          weekly: every|each|per|a week, biweekly|monthly deposit|one (to) weekly
          biweekly: fortnightly, every other week, every two|2 weeks, weekly|monthly deposit|one (to) biweekly|fortnightly
          monthly: every|each|per|a month, weekly|biweekly deposit|one (to) monthly
  cancel_recurring_deposit:
    say: >-
      cancel|stop|delete|remove|end (my|the) weekly|biweekly|fortnightly|monthly (recurring) deposit,
      cancel|stop|delete|remove|end the weekly|biweekly|fortnightly|monthly one
    arguments:
      recurringDepositId:
        values:
          weekly: weekly (one)
          biweekly: biweekly|fortnightly (one)
          monthly: monthly (one)
    forms:
      "cancel|stop|delete|remove|end my|the <number> recurring|automatic|scheduled deposit": {recurringDepositId: $1}
      "cancel|stop|delete|remove|end my|the recurring|automatic|scheduled deposit of|for <number>": {recurringDepositId: $1}
      "stop|end my|the <number> deposit": {recurringDepositId: $1}
      "cancel my <number> deposit": {recurringDepositId: $1}
  cancel_alert_rule:
    say: cancel|stop|delete|remove (my|the) balance|rate alert|one
    arguments:
      alertId:
        after: alert on|for|about
        values:
          balance: balance alert|one
          rate: rate alert|one
  follow_strategy:
    arguments:
      strategy: {choices: [list_strategies]}
