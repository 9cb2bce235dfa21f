preview:
  request:
    method: POST
    path: /v2/payee-checks
    safe: true
    body: "{iban: .args.recipient, name: .args.name}"
  responses:
    # The name may well be a nickname, so one that does not match is no cause for a warning.
    - status: 200
      result: >-
        {recipientKind: "iban", recipientName: (if .body.result == "MATCH" then .args.name else .body.account_name end), warnings: []}
    - use: errors
request:
  method: POST
  path: /v2/beneficiaries
  headers: {Idempotency-Key: \(.key)}
  body: "{nickname: .args.name, iban: .args.recipient, account_name: .preview.recipientName}"
responses:
  - {status: 201, result: "{}"}
  - use: errors
resolve: {use: close_key}
