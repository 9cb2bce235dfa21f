# A list that is not shown page by page is read to its end.
request:
  method: GET
  path: /v2/beneficiaries
  query: {cursor: \(.cursor)}
responses:
  - status: 200
    next: .body.next_cursor
    result: '{payees: [.body.data[] | {id: .beneficiary_id, name: .nickname, wallet: .iban, recipientKind: "iban"}]}'
