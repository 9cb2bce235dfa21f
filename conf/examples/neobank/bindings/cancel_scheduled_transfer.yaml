preview:
  request: {method: GET, path: /v2/standing-orders/\(.args.scheduledTransferId)}
  responses:
    - {status: 200, result: .body | standing_order}
    - use: errors
request:
  method: DELETE
  path: /v2/standing-orders/\(.args.scheduledTransferId)
  headers: {Idempotency-Key: \(.key)}
responses:
  - {status: 204, result: "{}"}
  - use: errors
resolve: {use: close_key}
