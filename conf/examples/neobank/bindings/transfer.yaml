# The bank quotes first. The quote fixes the account, the amount, the recipient, the fee and the rate.
preview:
  lookups:
    accounts: {use: accounts}
    payee: {use: payee}
    check: {use: check}
  request:
    method: POST
    path: /v2/quotes
    safe: true
    body: >-
      (.args.asset // source.balance.currency) as $currency | {
        source_account_id: source.account_id,
        amount: {value: to_minor(.args.amount; $currency), currency: $currency},
        destination: destination
      }
  responses:
    - status: 201
      result: >-
        recipient + {
          amount: (.body.amount | decimal),
          asset: .body.amount.currency,
          fee: (.body.fee | decimal),
          balanceAfter: (.body.available_after | decimal),
          quoteId: .body.quote_id,
          quoteExpiresAt: .body.expires_at,
          rate: .body.exchange.rate,
          receives: (.body.exchange.target | decimal),
          receivesAsset: .body.exchange.target.currency,
          portfolioValue: (source.balance | decimal),
          warnings: warnings
        }
    - use: errors

# The payment commits the quote of the check that was made at the yes.
request:
  method: POST
  path: /v2/payments
  headers: {Idempotency-Key: \(.key)}
  body: "{quote_id: .preview.quoteId, remittance_information: .args.memo}"
responses:
  - use: payment
  - use: errors

# For a payment whose answer was lost.
resolve:
  use: close_key
  responses:
    - use: payment
    - use: errors

# For one that the bank has accepted.
poll:
  request: {method: GET, path: /v2/payments/\(.reference)}
  responses:
    - use: payment
