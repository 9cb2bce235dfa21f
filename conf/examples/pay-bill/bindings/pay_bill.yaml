# A tool of your own, beside any platform. COUNTERSIGN_BINDINGS_URL says where it goes, if not to the platform.
decimals: 2
request:
  method: POST
  path: /billers/\(.args.biller)/payments
  query:
    invoice: \(.args.invoice)
  headers:
    Authorization: Bearer \(.caller.token)
    Idempotency-Key: \(.key)
  body: "{payer: .caller.id, amount: (.args.amount | tonumber), currency: .args.asset}"
responses:
  - status: 201
    when: .body.state == "PAID"
    result: "{reference: .body.id}"
  - status: 201
    when: .body.state == "BOUNCED"
    failed: true
  - status: 404
    when: .body.error == "no_such_biller"
    refused: unknown_biller
