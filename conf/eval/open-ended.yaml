# Requests that take understanding. The rule parser is expected to miss some.
author: model-written
scenarios:
  - name: can I afford it
    turns:
      - {say: "can I afford 200?", says: "1,000.00"}
  - name: what is left
    turns:
      - {say: "If I bought a 349 dollar bike, what would I have left?", tools: {calculate: {}}, says: "651.00"}
  - name: projection
    turns:
      - {say: "what would 500 earn in Summit over a year?", tools: {calculate: {}}, says: "42.00"}
  - name: follow-up projection
    turns:
      - {say: "balance"}
      - {say: "what would that have returned in Harbor over a year?", tools: {calculate: {}}, says: "42.00"}
  - name: best rate
    livedIn: true
    turns:
      - {say: "Which protocol would make my money work hardest?", status: answered, tools: {protocol_rates: {}}, says: "8.4%"}
  - name: overspending
    livedIn: true
    turns:
      - {say: "Have I been living beyond my means lately?", status: answered, tools: {analyze_finances: {}}}
  - name: rent
    livedIn: true
    turns:
      - {say: "Did the rent go out?", status: answered, tools: {transactions: {}}}
  - name: house
    livedIn: true
    turns:
      - {say: "How close am I to buying that house?", status: answered, tools: {goal_status: {}}}
  - name: owing
    turns:
      - {say: "I owe wallet 42 thirty dollars for the tickets, square that up", status: needs_confirmation, tools: {transfer: {amount: 30, recipient: 42}}}
      - {say: "no", status: cancelled}
  - name: nervous
    turns:
      - {say: "The markets scare me. Put me on the most cautious risk setting you have.", status: needs_confirmation, tools: {adjust_strategy: {risk: conservative}}}
      - {say: "yes", status: executed}
  - name: best-paying position
    turns:
      - {say: "Move 200 of my cash into whichever protocol pays the most", status: needs_confirmation, tools: {rebalance: {amount: 200, to: Summit}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 800, Summit: 200}
  - name: warn me
    turns:
      - {say: "I never want to dip under 250 without hearing about it", status: needs_confirmation, tools: {create_alert_rule: {comparator: below, threshold: 250}}}
      - {say: "yes", status: executed}
  - name: stop the drip
    livedIn: true
    turns:
      - {say: "I can't keep up the weekly saving any more, please put an end to it", status: needs_confirmation, tools: {cancel_recurring_deposit: {}}}
      - {say: "no", status: cancelled}
  - name: in Spanish
    turns:
      - {say: "¿Cuánto dinero tengo?", status: answered, tools: {portfolio_value: {}}}
