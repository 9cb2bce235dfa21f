# What the other files here have in common.

headers:
  Authorization: Bearer \(.caller.token)
  X-Request-Id: \(.requestId)

# Each may call those above it.
functions:
  # The bank writes money as {"value": 1999, "currency": "EUR"}, in the currency's smallest unit.
  decimal: from_minor(.value; .currency)
  is_iban: test("^[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}$")
  # The account that the customer named, or else the default one.
  account($id): .lookups.accounts.list | map(select(if $id then .account_id == $id else .default end)) | first
  source: account(.args.fromAccount)
  own_target: account(.args.recipient)
  # The bank's ISO 20022 return codes, as the reasons that the gateway can word.
  return_reason: >-
    {AC01: "invalid_account", AC04: "account_closed", AC06: "account_blocked", AM03: "currency_not_accepted",
     AM05: "duplicate", BE01: "name_mismatch", MS02: "recipient_refused", RR04: "compliance"}[. // ""]

  # These five describe the recipient of a transfer, whether it is made now or later.
  iban: .lookups.payee.iban // .args.recipient
  name_to_check: >-
    if own_target then null
    elif .args.recipientName != null and .args.recipientName != .lookups.payee.nickname then .args.recipientName
    else .lookups.payee.account_name end
  destination: >-
    if own_target then {account_id: .args.recipient} else {iban: iban} end
  recipient: >-
    if own_target then {recipient: .args.recipient, recipientKind: "account", recipientName: own_target.nickname}
    else {
      recipient: iban,
      recipientKind: "iban",
      recipientName: (.lookups.payee.nickname // .lookups.check.name),
      holderName: (if .lookups.payee.nickname != null and .lookups.payee.nickname != .lookups.check.name then .lookups.check.name else null end)
    } end
  warnings: >-
    [(select(.body.first_payment) | "new_destination"), .lookups.check.warning // empty]

  transaction: >-
    {
      transactionId: .transaction_id,
      amount: (.amount | decimal | abs),
      asset: .amount.currency,
      counterparty: .counterparty.iban,
      counterpartyName: .counterparty.name,
      at: .booked_at
    }
  dispute: "(.transaction | transaction) + {reason: .explanation}"
  standing_order: >-
    {
      amount: (.amount | decimal),
      asset: .amount.currency,
      recipient: (.destination.iban // .destination.account_id),
      recipientKind: (if .destination.iban then "iban" else "account" end),
      recipientName: .destination.name,
      memo: .remittance_information,
      cadence: {ONCE: "once", WEEK: "weekly", FORTNIGHT: "biweekly", MONTH: "monthly"}[.frequency],
      nextDate: .next_date
    }
  new_standing_order($account; $currency; $destination): >-
    {
      source_account_id: $account,
      amount: {value: to_minor(.args.amount; $currency), currency: $currency},
      destination: $destination,
      remittance_information: .args.memo,
      frequency: {once: "ONCE", weekly: "WEEK", biweekly: "FORTNIGHT", monthly: "MONTH"}[.args.cadence],
      first_date: .args.startDate
    }
  card: "{label: .nickname, last4: .masked_pan[-4:]}"

responses:
  # The bank's errors look like {"error": {"code": "INSUFFICIENT_FUNDS", ...}}. Each means that nothing was done.
  errors:
    - status: 422
      when: .body.error.code == "INSUFFICIENT_FUNDS"
      refused: insufficient_funds
      figures: >-
        .body.error | {available: (.available | decimal), fee: (.fee | decimal), maxAmount: (.maximum | decimal), asset: .available.currency}
    - status: 422
      when: .body.error.code == "CURRENCY_MISMATCH"
      refused: unsupported_asset
      figures: "{asset: .body.error.account_currency}"
    - {status: 422, when: .body.error.code == "INVALID_AMOUNT", refused: invalid_amount}
    - {status: 422, when: .body.error.code == "INVALID_IBAN", refused: invalid_iban}
    - {status: 422, when: .body.error.code == "INVALID_DATE", refused: date_too_soon}
    - {status: 422, when: .body.error.code == "SAME_ACCOUNT", refused: same_account}
    - {status: 422, when: .body.error.code == "COUNTRY_NOT_SERVED", refused: country_not_served}
    - {status: 409, when: .body.error.code == "QUOTE_EXPIRED", refused: quote_expired}
    - {status: 409, when: .body.error.code == "DUPLICATE_NICKNAME", refused: payee_exists}
    - {status: 409, when: .body.error.code == "ALREADY_DISPUTED", refused: already_disputed}
    - {status: 404, when: .body.error.code == "NOT_FOUND", refused: not_found}
    - {status: 410, when: .body.error.code == "REQUEST_CLOSED", refused: never_arrived}
    - {status: [409, 422], when: .body.error.code != null, refused: rejected}

  # A payment, by its ISO 20022 status. Only ACCC says that the recipient has the money.
  payment:
    - status: [200, 201]
      when: .body.status == "ACCC" and .body.scheme == "INTERNAL"
      result: "{reference: .body.payment_id}"
    - status: [200, 201]
      when: .body.status == "ACCC"
      result: "{reference: .body.payment_id}"
      returnable: true
    - status: [200, 201]
      when: .body.status == "PDNG" or .body.status == "ACSP" or .body.status == "ACSC"
      pending: "{reference: .body.payment_id, expectedBy: .body.estimated_arrival}"
    - status: [200, 201]
      when: .body.status == "RTND"
      returned: .body.reason_code | return_reason
    - status: [200, 201]
      when: .body.status == "RJCT"
      refused: payment_failed

requests:
  accounts:
    request: {method: GET, path: /v2/accounts}
    responses:
      - {status: 200, result: "{list: .body.data}"}

  # The saved payee that has this name or IBAN. If no name fits, the gateway tries list_payees, with accents and titles aside.
  payee:
    if: own_target == null
    request:
      method: GET
      path: /v2/beneficiaries
      query: {search: \(.args.recipient)}
    responses:
      - status: 200
        when: .args.recipient | is_iban
        result: .body.data[0] // {}
      - status: 200
        when: .body.data | length == 1
        result: .body.data[0]
      - status: 200
        when: .body.data | length == 0
        refused: unknown_recipient
      - status: 200
        refused: ambiguous_recipient
        candidates: '[.body.data[] | {id: .iban, name: .nickname, detail: "IBAN ending \(.iban[-4:])"}]'

  # Verification of payee. The bank tells the holder's real name only to someone who nearly has it.
  check:
    if: name_to_check
    request:
      method: POST
      path: /v2/payee-checks
      safe: true
      body: "{iban: iban, name: name_to_check}"
    responses:
      - {status: 200, when: .body.result == "MATCH", result: "{name: name_to_check}"}
      - {status: 200, when: .body.result == "CLOSE_MATCH", result: '{name: .body.account_name, warning: "name_mismatch"}'}
      - {status: 200, when: .body.result == "NO_MATCH", result: '{warning: "name_mismatch"}'}
      - {status: 200, result: "{}"}
      - use: errors

  # The bank replays its answer to the key's request or, if none has come, closes the key for good.
  close_key:
    voids: true
    request: {method: POST, path: /v2/requests/\(.key)/close}
    responses:
      - {status: [200, 201, 204], result: "{disputeId: .body.dispute_id, scheduledTransferId: .body.standing_order_id}"}
      - use: errors
