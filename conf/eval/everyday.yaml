# Requests as people word them.
author: model-written
scenarios:
  - name: how much have I got
    turns:
      - {say: "how much have I got in there?", status: answered, tools: {portfolio_value: {}}, says: "1,000.00"}
  - name: where is my money
    livedIn: true
    turns:
      - {say: "Where is my money invested at the moment?", status: answered, tools: {positions: {}}}
  - name: interest
    livedIn: true
    turns:
      - {say: "what interest can I get these days", status: answered, tools: {protocol_rates: {}}}
  - name: on track
    livedIn: true
    turns:
      - {say: "Am I on track with my savings goal?", status: answered, tools: {goal_status: {}}}
  - name: withdrawals only
    livedIn: true
    turns:
      - {say: "show me my withdrawals", status: answered, tools: {transactions: {type: withdrawal}}}
  - name: large transactions
    livedIn: true
    turns:
      - {say: "any transactions over 500?", status: answered, tools: {transactions: {minAmount: 500}}}
  - name: spent lately
    livedIn: true
    turns:
      - {say: "How much did I spend in the last 30 days?", status: answered, tools: {analyze_finances: {}}}
  - name: who can I pay
    livedIn: true
    turns:
      - {say: "who do I have saved as payees?", status: answered, tools: {list_payees: {}}}
  - name: a help article
    turns:
      - {say: "what are your fees?", status: answered, tools: {search_help: {}}, says: "0.25%"}
  - name: support
    turns:
      - {say: "I need to speak with someone from support please", status: answered, tools: {talk_to_human: {}}}
  - name: spelled-out amount
    turns:
      - {say: "please send forty bucks to wallet 42", status: needs_confirmation, tools: {transfer: {amount: 40, recipient: 42}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 959.90}
  - name: thousands separator
    turns:
      - {say: "I would like to deposit $1,160", status: needs_confirmation, tools: {deposit: {amount: 1160}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 2160}
  - name: shorthand amount
    turns:
      - {say: "top up 2k", status: needs_confirmation, tools: {deposit: {amount: 2000}}}
      - {say: "no", status: cancelled}
  - name: half
    turns:
      - {say: "withdraw half of my money", status: needs_confirmation, tools: {withdraw: {amount: 500}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 499.50}
  - name: saved payee
    livedIn: true
    turns:
      - {say: "pay Maria 15", status: needs_confirmation, tools: {transfer: {amount: 15, recipient: 43}}}
      - {say: "no", status: cancelled}
  - name: recipient first
    turns:
      - {say: "To wallet 43, send 12.40 please", status: needs_confirmation, tools: {transfer: {amount: 12.40, recipient: 43}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 987.57}
  - name: monthly saving
    turns:
      - {say: "Can you add 75 to my account every month?", status: needs_confirmation, tools: {create_recurring_deposit: {amount: 75, cadence: monthly}}}
      - {say: "yes", status: executed}
  - name: rate alert
    turns:
      - {say: "let me know if Harbor's rate goes above 6%", status: needs_confirmation, tools: {create_alert_rule: {metric: protocol_apy, comparator: above, threshold: 6, protocol: Harbor}}}
      - {say: "yes", status: executed}
  - name: strategy by label
    turns:
      - {say: "I want to follow the High yield strategy", status: needs_confirmation, tools: {follow_strategy: {strategy: high-yield}}}
      - {say: "yes", status: executed}
