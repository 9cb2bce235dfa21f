without: [type, minAmount, maxAmount, transactionId]
# With no account_id the bank would list every account's, and a call that names no account is on the primary one.
lookups:
  accounts: {use: accounts, if: .args.account == null}
request:
  method: GET
  path: /v2/transactions
  query:
    account_id: \(.args.account // account(null).account_id)
    counterparty: \(.args.payee)
    since: \(.period.start)
    before: \(.period.end)
    limit: \(.args.limit // 10)
    cursor: \(.cursor)
responses:
  - status: 200
    next: .body.next_cursor
    result: >-
      {transactions: [.body.data[] | transaction + {
        id: .transaction_id,
        type: (if .kind == "CARD" then "card payment" else "transfer" end),
        direction: (if .kind == "INTERNAL" then "internal" elif .amount.value < 0 then "out" else "in" end),
        fee: (if .fee.value > 0 then .fee | decimal else null end),
        memo: .remittance_information,
        status: ({ACCC: "completed", RJCT: "failed", RTND: "returned"}[.status] // "pending"),
        reason: (.reason_code | return_reason)
      }]}
  - use: errors
