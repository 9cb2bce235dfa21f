request: {method: GET, path: /v2/accounts}
responses:
  - status: 200
    when: .args.account != null
    result: >-
      .args.account as $id | .body.data[] | select(.account_id == $id)
      | {total: (.balance | decimal), available: (.available | decimal), asset: .balance.currency}
  # The total is the default account's. The others are listed beside it, each in its own currency.
  - status: 200
    result: >-
      .body.data
      | (.[] | select(.default) | {total: (.balance | decimal), available: (.available | decimal), asset: .balance.currency})
      + {balances: map({account: .nickname, asset: .balance.currency, value: (.balance | decimal), available: (.available | decimal)})}
