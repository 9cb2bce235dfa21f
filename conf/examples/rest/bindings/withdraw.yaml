without: [destination]
decimals: 2
request:
  method: POST
  path: /customers/\(.caller.id)/movements
  headers:
    Authorization: Bearer \(.caller.token)
    Idempotency-Key: \(.key)
  body: '{kind: "withdrawal", cents: (.args.amount | shift(2))}'
responses:
  - status: [200, 201]
    result: "{reference: .body.id, balanceAfter: (.body.balance_cents | shift(-2))}"
  - status: 422
    when: .body.error == "no_funds"
    refused: insufficient_funds
  - status: 422
    refused: rejected
# Gives the key's movement or, if there is none, blocks the key for good.
resolve:
  voids: true
  request:
    method: POST
    path: /customers/\(.caller.id)/keys/\(.key)/close
    headers:
      Authorization: Bearer \(.caller.token)
  responses:
    - status: 200
      result: "{reference: .body.id}"
    - status: 410
      refused: never_arrived
