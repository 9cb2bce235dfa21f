preview:
  request: {method: GET, path: /v2/transactions/\(.args.transactionId)}
  responses:
    - {status: 200, when: .body.dispute_id != null, refused: already_disputed}
    - {status: 200, when: .body.kind == "INTERNAL" or .body.amount.value > 0, refused: not_disputable}
    - {status: 200, result: .body | transaction}
    - use: errors
request:
  method: POST
  path: /v2/disputes
  headers: {Idempotency-Key: \(.key)}
  body: "{transaction_id: .args.transactionId, explanation: .args.reason}"
responses:
  - {status: 201, result: "{disputeId: .body.dispute_id}"}
  - use: errors
resolve: {use: close_key}
