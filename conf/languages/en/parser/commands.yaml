# How customers ask for each tool. Every tool also answers to its name and its title.
# Commas part phrases, a|b is either word, and (a|b) may be left out. Case, accents and apostrophes do not matter.
#
#   say        names the tool
#   also       names it only if no other tool fits the message as well
#   with       other words that a plain command for it may have
#   beyond     phrases that ask for more than it does, though each of their words may stand in a plain command
#   hints      suggest it anywhere in a message, when no model can be asked; ".." stands for any words
#   unless     rules such a guess out
#   cues       words on an action's subject; a model may propose it only with some such sign from the customer
#   nouns      name an action in a question about what became of it
#   general    it is a read that no account, name or date could narrow, so words left over get no remark
#   otherwise  the tool that is meant if the names given are not among the choices
#   topic      the heading under which help lists it
#   later      the tool that does the same on another day or repeatedly
#   arguments  after: the words before a value; values: phrases for a value; bare: it needs no such word;
#              choices: the reads whose results name the values; text: it is a name in any words;
#              described: it is an item's id, for which a description may stand;
#              saved: in a guess it must be the name of a saved payee
#   frames     whole messages with gaps, each named for its argument: "remove <payee> from my payees"
#   guesses    frames for when no model can be asked; one that opens with ".." may start anywhere, and a later ".." is any words
#   forms      whole messages and their arguments, where $1 is the first <number> or <percent>
#
# Of two tools that fit equally, the earlier wins.
tools:
  transactions:
    say: >-
      transaction|transactions|history|activity|statement|deposits|withdrawals|transfers|payments|purchases,
      last|latest deposit|withdrawal|transfer, who did|have i pay|paid, what did i (just) send
    with: account, when was, how much did|have i send|sent, when did i (last) pay|send
    hints: >-
      transaction|transactions|purchases, last|recent|latest .. purchase|charges|debits|bought, what|things|everything .. i buy|bought|purchase|purchased,
      last|recent|latest payment|payments|activity|transfers|deposits|withdrawals,
      when|what was my last|latest deposit|withdrawal|transfer, show|list|see|view .. charges|payments|statement,
      account|card|bank|purchase|payment activity|history, when did i (last) pay|send|withdraw|deposit, how much did|have i send|sent,
      what did i (just) send
    unless: recurring|foreign|international
    arguments:
      transactionId: {after: "transaction (id|number|#)"}
      type:
        values:
          deposit: deposits, last|latest deposit
          withdrawal: withdrawals, last|latest withdrawal
          transfer: transfers, last|latest transfer, who did|have i pay|paid, what did i (just) send
          rebalance: rebalances
          yield: interest
      minAmount: {after: "over|above, more|larger|bigger|greater than, at least"}
      maxAmount: {after: "under|below, less|smaller than, at most"}
      limit: {after: "last|latest|recent", values: {"1": "last|latest transaction, most recent transaction"}}
      page: {after: page}
  analyze_finances:
    say: spending|expenses|finances, how much did|have i spend|spent, cash flow, money in and out, (spending|financial) summary
    with: analyze|analyse|summarize|summarise|total
    hints: >-
      spent|spending|expenditure|expenditures|outgoings, did|do|what|much (i) spend, i spend, my expenses|costs,
      how much .. i paid|blow|blown, how much .. did|do|have i .. spend, how much did i pay
    unless: limit, time|days|hours|vacation|pto
  protocol_rates:
    say: rates|rate|apy|apys|yields
    with: interest|protocol|protocols|best
    hints: interest|percentage|savings|yield rate|rates, apy|apr, my|the interest, what|whats|my .. rate|rates, best|better|highest rate|rates|yield, percentage|interest .. earning|getting, what interest
    unless: heart|tax|crime|exchange|conversion|currency
  portfolio_value:
    say: balance|balances, portfolio (value), net worth, how much (money|cash) (do) i have, how much do i have (left)
    also: >-
      how much (money|cash) is (there|left) in, what|whats (is) (left) in, how much (money|cash) can|could i withdraw|send|spend|transfer,
      how much (money|cash) can|could i take|cash out, how much (money|cash) is available,
      how much (interest) have|did i earn|earned (so) (far), how much interest (have|did) i|ive make|made|earned (so) (far), what have i earned (so) (far)
    with: account|total|available|new|wallet|worth|in|on, in cash
    frames: how many|much <account> do|have i have|got (left)
    hints: >-
      balance|balances|balence|ballance, remaining|left in my .. bank|account|checking|savings, net worth, how much money|cash .. have|in|left|available, enough .. account|bank|checking|savings,
      how much .. have|left|is .. bank|account|accounts|checking|savings|total, enough money|cash|funds,
      what|whats|total|amount .. in|of (my|all) (of) (my) (bank|checking|savings) account|accounts, money .. left|available|cover,
      what|whats .. my (current) (bank) savings, what i have in, how much total, how much have i got in|left, how|hows .. my money doing
    unless: vacation day|days|time, points|rewards|pto|bill|bills|routing|number|owe|limit|minimum|tire|tires|401k
  positions:
    say: positions|holdings|allocation|investments, where is my money, wheres my money
    hints: my positions|holdings|investments|allocation, where .. my money .. invested|held
  goal_status:
    say: goal|goals, am i on track
    with: savings|status|progress|how|hows|doing|going
    hints: savings goal, my goal
  list_strategies:
    say: strategies
    with: available|browse|which|there
    hints: strategies
  followed_strategy:
    say: strategy, risk (level)
    with: which|am|following, do i follow
    hints: my|which|what strategy, my risk
  list_recurring_deposits:
    say: recurring|scheduled|automatic deposits
    hints: recurring|scheduled|automatic deposits
  list_alert_rules:
    say: alerts, alert rules
    with: active
    hints: my alerts
  list_payees:
    say: payees|beneficiaries|recipients
    with: saved|who
    hints: payees, who can i send|pay|transfer
  list_sub_accounts:
    say: sub-accounts|subaccounts, sub accounts
    hints: sub-accounts|subaccounts
  talk_to_human:
    general: true
    say: >-
      talk|speak|chat to|with (a|an) (real|live) human|person|agent|someone|somebody|representative (real), human|agent|operator,
      (contact) customer support|service, contact support
    hints: talk|speak|chat to|with (a|an) (real|live) human|person|agent|representative, talk|speak .. from|to|with support, customer support|service
  calculate:
    forms:
      "(what|whats|calculate) (is) <percent> of my balance|portfolio": {operation: share, values: [portfolio_value.total, $1]}
      "(what|whats|calculate) (is) <percent> of <number>": {operation: share, values: [$2, $1]}
      "(what|whats|calculate) (is) <number> plus|+ <number>": {operation: sum, values: [$1, $2]}
      "(what|whats|calculate) (is) my balance plus|+ <number>": {operation: sum, values: [portfolio_value.total, $1]}
      "(what|whats|calculate) (is) <number> less|- <number>": {operation: difference, values: [$1, $2]}
      "can i afford <number>": {operation: difference, values: [portfolio_value.available, $1]}
      "what percent|percentage|share of my balance is <number>": {operation: percentage, values: [$1, portfolio_value.total]}
      "what would|will <number> earn at <percent> in|over <number> days": {operation: projection, values: [$1, $2], days: $3}
      "what would|will <number> earn at <percent> in|over a year": {operation: projection, values: [$1, $2], days: 365}

  transfer:
    say: >-
      transfer|send|wire|pay, make|do (a|an|the) (bank|money|online|quick) transfer|payment (of|for), transfer of|for,
      make a transaction
    also: move|give
    beyond: and|plus|also (to) me|i, me and|plus
    nouns: transfers|wire, i (just|already) send|pay
    with: money|funds|cash|over|back|another, of it, (of) my balance|money|funds
    hints: >-
      transfer|wire|tranfer|trasfer|transer, send|sending|give|move|moving .. money|funds|cash|dollars|bucks|$|savings|checking,
      make|making|send|do|initiate (a) payment, transferring|sending (some) money|funds, one account to, transferring|transfering .. dollars|bucks|$,
      need|want|like .. transferred|moved|wired, dollars|bucks to, pay .. dollars|bucks|$|friend|someone, send .. account|accounts,
      $|dollars|bucks|money|funds .. from|out .. to|into|in .. account|savings|checking, money|funds .. between .. accounts,
      make|send a private|public|new payment|transaction, make a transaction, pay him|her|them|back, pay .. privately|publicly, pay .. with|using|from my,
      money|cash|funds to send, payment to make, money|cash|$ .. over to, put|add|swap|shift|switch .. another|other|elses account,
      checking .. to|into|from .. savings, savings .. to|into|from .. checking, moved|shifted .. to .. account, one of my accounts to
    unless: text|points|miles|401k|file|files|photos|playlist|flight|flights|convert, my|the|a bill
    arguments:
      recipient: {after: into, bare: true}
  rebalance:
    say: move|rebalance|shift|invest
    also: transfer|send|put|take
    with: money|funds|portfolio|position|around|back, of it
    hints: rebalance, move .. money|funds|cash
    otherwise: transfer
    nouns: move|transfer
    cues: switch|swap|park|reallocate
    arguments:
      from: {after: "from|of, out of", choices: [positions]}
      to: {after: "to|into|in", choices: [positions, protocol_rates]}
  withdraw:
    say: withdraw|widthdraw|withdrawl, cash|take out, take|get (some) (of) (my) money|cash|funds out, make (a) withdrawal (of|for)
    also: take
    with: money|funds|cash|out, of it, (of) my balance|money|funds, from my account|wallet|balance
    hints: withdraw
    nouns: withdrawal|withdrawals|withdrawl|cashout|cash-out, cash out
    cues: withdrawal|take|pull|out
  deposit:
    say: deposit, top up, put|pay (some) (more) money|funds in, add money|funds, make (a) deposit (of|for)
    also: add|top, put (in)
    with: money|funds|cash|with|by|up, to|into|in my account|wallet|balance, my account|wallet
    hints: deposit .. money|funds
    unless: direct
    nouns: deposits|top-up|topup, top up
    cues: add|put|top|load|fund
  create_recurring_deposit:
    say: (set|create|start|schedule|make) (up) (a) recurring|automatic|regular deposit (of|for)
    also: deposit|save|add, (set|create|start|schedule) (up) (a) weekly|biweekly|monthly deposit (of|for)
    with: money, to|into my account
    beyond: >-
      my|the|that weekly|biweekly|fortnightly|monthly|recurring|automatic|regular deposit, now|today|immediately|away and|then|plus|also|every|each|weekly|biweekly|monthly,
      and|then|plus|also now|today|immediately|right|then|every|each|once|weekly|biweekly|fortnightly|monthly
    nouns: recurring|weekly|monthly deposit
    arguments:
      cadence:
        values:
          weekly: every|each|per|a week, once a week
          biweekly: fortnightly|bi-weekly, bi weekly, every other|second week, every two|2 weeks, every fortnight
          monthly: every|each|per|a month, once a month
  cancel_recurring_deposit:
    say: cancel|stop|delete|remove|end (my|the) recurring|automatic|scheduled deposit|deposits
    cues: stop|end|remove|delete|pause|kill|drop|quit|rid|off|automatic|weekly|monthly, no more
    arguments:
      recurringDepositId: {after: "deposit (id|number|#)"}
  create_alert_rule:
    say: alert|notify|warn me, set|create|add (up) (an|a) alert, tell me when|if, let me know when|if
    with: when|if|whenever|is|goes|gets|for|on|of|total|interest
    hints: alert|notify|warn me .. balance|rate|apy
    cues: notify|warn|ping|know|tell|watch|eye|heads|shout|nudge|remind|message|text|below|above|under|over|drops|falls|dips
    arguments:
      metric:
        values: {portfolio_value: "balance|portfolio (value)", protocol_apy: "rate|apy|yield|%|percent"}
      comparator:
        values:
          below: (drops|falls|dips) below|under, less|lower than
          above: (rises|climbs) above|over, exceeds, more|higher than
      threshold: {bare: true}
      protocol: {bare: true}
  cancel_alert_rule:
    say: cancel|stop|delete|remove (my|the) alert|alerts (rule)
    cues: alerts|stop|remove|delete|mute|silence|drop|rid|off|notifications|warnings, no more
    arguments:
      alertId: {after: "alert|rule (id|number|#)"}
  adjust_strategy:
    say: set|change|adjust|make|switch (my|the) risk|strategy (level|profile) (to)
    also: >-
      switch|move|change|put me to|on|onto|into (a|an|the) conservative|balanced|growth|cautious|moderate|aggressive|low|medium|high,
      switch|move|change to a|an conservative|balanced|growth|cautious|moderate|aggressive|low|medium|high
    with: make it|things safer|riskier, strategy|risk|level|profile
    hints: make it|things safer|riskier
    cues: >-
      strategy|risky|riskier|risks|safe|safer|safest|careful|cautious|conservative|balanced|moderate|growth|aggressive|bold|bolder,
      nervous|volatile|volatility|adventurous|defensive
    arguments:
      risk:
        values: {conservative: "low|safe|cautious", balanced: "medium|moderate", growth: "high|aggressive"}
  unfollow_strategy:
    say: unfollow, stop following
    with: strategy|current|this|that
    frames: unfollow (the) (strategy) " <strategy> " (strategy)
    guesses: unfollow (the) <strategy> (strategy), stop following (the) <strategy> (strategy)
    cues: follow|copying|quit|leave|drop|ditch|done
    arguments:
      strategy: {bare: true}
  follow_strategy:
    say: follow, start following
    cues: following|copy|mirror|switch|join|pick|choose|sign, go with, put me
    with: strategy
    frames: follow (the) (strategy) " <strategy> " (strategy)
    guesses: follow (the) <strategy> (strategy)
    arguments:
      strategy: {bare: true}
