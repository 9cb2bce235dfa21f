# The bank posts to /hooks/platform, with a header such as "Neobank-Signature: t=1798000000,v1=5257a869...".
signature:
  algorithm: hmac-sha256
  encoding: hex
  given: '[.headers["neobank-signature"] | split(",")[] | select(startswith("v1="))[3:]]'
  time: .headers["neobank-signature"] | capture("t=(?<t>[0-9]+)").t
  signed: (.headers["neobank-signature"] | capture("t=(?<t>[0-9]+)").t) + "." + .text
event: >-
  .body | select(.type == "payment.status_changed") | .data | {
    key: .idempotency_key,
    reference: .payment_id,
    state: {ACCC: "succeeded", RTND: "returned", RJCT: "refused"}[.status],
    code: "payment_failed",
    reason: (.reason_code | return_reason)
  }
