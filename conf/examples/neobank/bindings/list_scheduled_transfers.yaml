request: {method: GET, path: /v2/standing-orders}
responses:
  - status: 200
    result: "{scheduledTransfers: [.body.data[] | standing_order + {id: .standing_order_id}]}"
