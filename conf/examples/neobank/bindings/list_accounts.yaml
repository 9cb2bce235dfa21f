request: {method: GET, path: /v2/accounts}
responses:
  - status: 200
    result: >-
      {accounts: [.body.data[] | {
        id: .account_id,
        name: .nickname,
        kind: "own",
        primary: .default,
        asset: .balance.currency,
        value: (.balance | decimal),
        available: (.available | decimal)
      }]}
