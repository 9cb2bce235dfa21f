preview:
  request: {method: GET, path: /v2/disputes/\(.args.disputeId)}
  responses:
    - {status: 200, result: .body | dispute}
    - use: errors
request:
  method: POST
  path: /v2/disputes/\(.args.disputeId)/withdraw
  headers: {Idempotency-Key: \(.key)}
responses:
  - {status: 200, result: "{}"}
  - use: errors
resolve: {use: close_key}
