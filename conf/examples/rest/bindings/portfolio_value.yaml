request:
  method: GET
  path: /customers/\(.caller.id)/account
  headers:
    Authorization: Bearer \(.caller.token)
responses:
  - status: 200
    result: "{total: (.body.balance_cents | shift(-2)), asset: .body.currency}"
