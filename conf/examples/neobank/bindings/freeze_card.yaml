preview:
  request: {method: GET, path: /v2/cards/\(.args.cardId)}
  responses:
    - {status: 200, when: .body.state == "BLOCKED", refused: card_already_frozen}
    - {status: 200, result: .body | card}
    - use: errors
request:
  method: PATCH
  path: /v2/cards/\(.args.cardId)
  headers: {Idempotency-Key: \(.key)}
  body: '{state: "BLOCKED"}'
responses:
  - {status: 200, result: "{}"}
  - use: errors
resolve: {use: close_key}
