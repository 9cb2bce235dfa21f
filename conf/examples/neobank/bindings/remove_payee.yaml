# The gateway finds the payee in list_payees, so the argument is an id by now.
preview:
  request: {method: GET, path: /v2/beneficiaries/\(.args.payee)}
  responses:
    - {status: 200, result: '{name: .body.nickname, recipient: .body.iban, recipientKind: "iban"}'}
    - use: errors
request:
  method: DELETE
  path: /v2/beneficiaries/\(.args.payee)
  headers: {Idempotency-Key: \(.key)}
responses:
  - {status: 204, result: "{}"}
  - use: errors
resolve: {use: close_key}
