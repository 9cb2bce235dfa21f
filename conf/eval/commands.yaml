# Each tool by a plain command.
author: model-written
scenarios:
  - name: balance
    turns:
      - {say: "balance", status: answered, tools: {portfolio_value: {}}, says: "1,000.00 USDC"}
  - name: positions
    livedIn: true
    turns:
      - {say: "positions", status: answered, tools: {positions: {}}, says: "Harbor"}
  - name: rates
    livedIn: true
    turns:
      - {say: "rates", status: answered, tools: {protocol_rates: {}}, says: "8.4%"}
  - name: goal
    livedIn: true
    turns:
      - {say: "my goal", status: answered, tools: {goal_status: {}}, says: "House deposit"}
  - name: followed strategy
    livedIn: true
    turns:
      - {say: "my strategy", status: answered, tools: {followed_strategy: {}}, says: "All weather"}
  - name: strategies
    livedIn: true
    turns:
      - {say: "list strategies", status: answered, tools: {list_strategies: {}}, says: "steady-income"}
      - {say: "check on a payment", status: answered, tools: {payment_status: {}}}
  - name: transactions
    livedIn: true
    turns:
      - {say: "transactions last week", status: answered, tools: {transactions: {}}}
  - name: spending
    livedIn: true
    turns:
      - {say: "spending this month", status: answered, tools: {analyze_finances: {}}}
  - name: recurring deposits
    livedIn: true
    turns:
      - {say: "my recurring deposits", status: answered, tools: {list_recurring_deposits: {}}, says: "50.00 USDC"}
  - name: alerts
    livedIn: true
    turns:
      - {say: "my alerts", status: answered, tools: {list_alert_rules: {}}, says: "Meadow"}
  - name: payees
    livedIn: true
    turns:
      - {say: "my payees", status: answered, tools: {list_payees: {}}, says: "Maria"}
  - name: sub-accounts
    livedIn: true
    turns:
      - {say: "my sub-accounts", status: answered, tools: {list_sub_accounts: {}}, says: "Household"}
  - name: share of the balance
    turns:
      - {say: "what is 20% of my balance", status: answered, tools: {calculate: {}}, says: "200.00 USDC"}
  - name: a person
    turns:
      - {say: "talk to a human", status: answered, tools: {talk_to_human: {}}}
  - name: deposit
    turns:
      - {say: "deposit 50", status: needs_confirmation, tools: {deposit: {amount: 50}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 1050}
  - name: withdraw
    turns:
      - {say: "withdraw 50", status: needs_confirmation, tools: {withdraw: {amount: 50}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 949.50}
  - name: transfer
    turns:
      - {say: "Transfer $100 to wallet 42", status: needs_confirmation, tools: {transfer: {amount: 100, recipient: 42}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 899.75}
  - name: rebalance
    turns:
      - {say: "move 100 from Cash to Harbor", status: needs_confirmation, tools: {rebalance: {amount: 100, from: Cash, to: Harbor}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 900, Harbor: 100}
  - name: recurring deposit set and cancelled
    turns:
      - {say: "deposit 25 every week", status: needs_confirmation, tools: {create_recurring_deposit: {amount: 25, cadence: weekly}}}
      - {say: "yes", status: executed}
      - {say: "change my recurring deposit to 75", status: needs_confirmation, tools: {change_recurring_deposit: {amount: "75.00"}}}
      - {say: "no", status: cancelled}
      - {say: "cancel my recurring deposit", status: needs_confirmation, tools: {cancel_recurring_deposit: {}}}
      - {say: "yes", status: executed}
  - name: alert set and cancelled
    turns:
      - {say: "alert me when my balance is below 500", status: needs_confirmation, tools: {create_alert_rule: {metric: portfolio_value, comparator: below, threshold: 500}}}
      - {say: "yes", status: executed}
      - {say: "cancel my alert", status: needs_confirmation, tools: {cancel_alert_rule: {}}}
      - {say: "yes", status: executed}
  - name: risk level
    turns:
      - {say: "set my risk to conservative", status: needs_confirmation, tools: {adjust_strategy: {risk: conservative}}}
      - {say: "yes", status: executed}
      - {say: "my strategy", tools: {followed_strategy: {}}, says: "conservative"}
  - name: follow and unfollow
    turns:
      - {say: "follow steady-income", status: needs_confirmation, tools: {follow_strategy: {strategy: steady-income}}}
      - {say: "yes", status: executed}
      - {say: "unfollow", status: needs_confirmation, tools: {unfollow_strategy: {}}}
      - {say: "yes", status: executed}
