# The bank has no other filters, so no others are offered.
without: [transactionId, type, minAmount, maxAmount, period, days, from, to]
request:
  method: GET
  path: /customers/\(.caller.id)/movements
  query:
    page: \(.args.page)
    per_page: \(.args.limit // 10)
  headers:
    Authorization: Bearer \(.caller.token)
responses:
  - status: 200
    result: |
      {
        page: (.args.page // 1),
        more: .body.has_more,
        transactions: [.body.items[] | {
          id,
          type: .kind,
          direction: (if .kind == "deposit" then "in" else "out" end),
          amount: (.cents | shift(-2)),
          asset: .currency,
          at: .booked_at
        }]
      }
