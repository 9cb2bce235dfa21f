preview:
  lookups:
    accounts: {use: accounts}
    payee: {use: payee}
    check: {use: check}
  request:
    method: POST
    path: /v2/standing-orders/validate
    safe: true
    body: new_standing_order(source.account_id; .args.asset // source.balance.currency; destination)
  responses:
    - status: 200
      result: >-
        recipient + {
          asset: source.balance.currency,
          fromAccount: source.account_id,
          fromAccountName: source.nickname,
          portfolioValue: (source.balance | decimal),
          warnings: warnings
        }
    - use: errors
request:
  method: POST
  path: /v2/standing-orders
  headers: {Idempotency-Key: \(.key)}
  body: >-
    new_standing_order(.preview.fromAccount; .preview.asset;
      if .preview.recipientKind == "account" then {account_id: .args.recipient} else {iban: .args.recipient} end)
responses:
  - {status: 201, result: "{scheduledTransferId: .body.standing_order_id}"}
  - use: errors
resolve: {use: close_key}
