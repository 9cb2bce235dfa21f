request: {method: GET, path: /v2/cards}
responses:
  - status: 200
    result: '{cards: [.body.data[] | card + {id: .card_id, status: ({ACTIVE: "active", BLOCKED: "frozen"}[.state] // "closed")}]}'
