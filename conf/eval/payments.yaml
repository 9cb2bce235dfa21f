# Notes, later days, accounts, recipients, cards and disputes.
author: model-written
scenarios:
  - name: note
    turns:
      - {say: "send 20 to wallet 42 for invoice 1042", status: needs_confirmation, tools: {transfer: {amount: 20, recipient: 42, memo: invoice 1042}}}
  - name: multiplier is no note
    turns:
      - {say: "send 20 to wallet 42 for each ticket"}
  - name: scheduled, listed and cancelled
    turns:
      - {say: "send 20 to wallet 42 every week starting tomorrow", status: needs_confirmation, tools: {schedule_transfer: {amount: 20, cadence: weekly}}}
      - {say: "yes", status: executed}
      - {say: "my scheduled transfers", status: answered, tools: {list_scheduled_transfers: {}}, says: "20.00"}
      - {say: "cancel my scheduled transfer", status: needs_confirmation, tools: {cancel_scheduled_transfer: {}}}
      - {say: "yes", status: executed}
  - name: an end is never dropped
    turns:
      - {say: "send 20 to wallet 42 every week from tomorrow for 3 months", saysNot: "to confirm"}
  - name: accounts
    livedIn: true
    turns:
      - {say: "my accounts", status: answered, tools: {list_accounts: {}}, says: "400.00 EUR"}
      - {say: "what's in Travel", status: answered, says: "400.00 EUR"}
      - {say: "send Maria 20 from my Travel account", status: needs_confirmation, tools: {transfer: {amount: 20}}, says: "20.00 EUR"}
  - name: name and IBAN
    turns:
      - {say: "send 20 to John Smith, IBAN DE89 3704 0044 0532 0130 00", status: needs_confirmation, tools: {transfer: {amount: 20}}, says: "John Smith"}
  - name: payee saved and removed
    turns:
      - {say: "add wallet 45 as Corner shop", status: needs_confirmation, tools: {add_payee: {name: Corner shop}}}
      - {say: "yes", status: executed}
      - {say: "remove Corner shop from my payees", status: needs_confirmation, tools: {remove_payee: {}}}
      - {say: "yes", status: executed}
  - name: cards
    livedIn: true
    turns:
      - {say: "my cards", status: answered, tools: {list_cards: {}}, says: "4242"}
      - {say: "unfreeze my card", status: refused, tools: {unfreeze_card: {}}, says: "not frozen"}
      - {say: "I lost my card", status: needs_confirmation, tools: {freeze_card: {}}, says: "4242"}
  - name: dispute
    livedIn: true
    turns:
      - {say: "my disputes", status: answered, tools: {list_disputes: {}}}
      - {say: "dispute my last payment to Maria", status: needs_confirmation, tools: {dispute_transaction: {}}, says: "40.00 USDC"}
      - {say: "cancel my dispute", tools: {cancel_dispute: {}}}
