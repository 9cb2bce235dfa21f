# Questions, corrections and several requests at once.
author: model-written
scenarios:
  - name: asked for each part
    turns:
      - {say: "send money"}
      - {say: "20"}
      - {say: "wallet 42", status: needs_confirmation, tools: {transfer: {amount: 20, recipient: 42}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 979.95}
  - name: asked for the amount
    turns:
      - {say: "I want to make a withdrawal"}
      - {say: "80", status: needs_confirmation, tools: {withdraw: {amount: 80}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 919.50}
  - name: corrected amount
    turns:
      - {say: "send 100 to wallet 42", status: needs_confirmation, tools: {transfer: {amount: 100, recipient: 42}}}
      - {say: "make it 40", status: needs_confirmation, tools: {transfer: {amount: 40, recipient: 42}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 959.90}
  - name: yes but
    turns:
      - {say: "withdraw 50", status: needs_confirmation, tools: {withdraw: {amount: 50}}}
      - {say: "yes but 40", status: needs_confirmation, tools: {withdraw: {amount: 40}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 959.50}
  - name: corrected recipient
    turns:
      - {say: "send 20 to wallet 42", status: needs_confirmation, tools: {transfer: {amount: 20, recipient: 42}}}
      - {say: "no, to wallet 43", status: needs_confirmation, tools: {transfer: {amount: 20, recipient: 43}}}
      - {say: "yes", status: executed}
    ledger: {Cash: 979.95}
  - name: declined
    turns:
      - {say: "withdraw 50", status: needs_confirmation, tools: {withdraw: {amount: 50}}}
      - {say: "absolutely not", status: cancelled}
  - name: two reads
    turns:
      - {say: "show my balance and the rates", status: answered, tools: {portfolio_value: {}, protocol_rates: {}}}
  - name: two actions
    turns:
      - {say: "deposit 100 and then send 20 to wallet 42", status: needs_confirmation, tools: {deposit: {amount: 100}}}
      - {say: "yes", status: needs_confirmation, tools: {transfer: {amount: 20, recipient: 42}}}
      - {say: "no", status: cancelled}
    ledger: {Cash: 1100}
  - name: balance after an action
    turns:
      - {say: "balance", says: "1,000.00"}
      - {say: "deposit 10", status: needs_confirmation, tools: {deposit: {amount: 10}}}
      - {say: "yes", status: executed}
      - {say: "and what is my balance now?", says: "1,010.00"}
    ledger: {Cash: 1010}
  - name: vague move
    livedIn: true
    turns:
      - {say: "move some money"}
