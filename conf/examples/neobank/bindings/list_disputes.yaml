request: {method: GET, path: /v2/disputes}
responses:
  - status: 200
    result: >-
      {disputes: [.body.data[] | dispute + {
        id: .dispute_id,
        status: ({UPHELD: "won", DECLINED: "lost", WITHDRAWN: "withdrawn"}[.state] // "open"),
        openedAt: .created_at
      }]}
