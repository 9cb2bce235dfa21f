request:
  method: POST
  path: /oauth/revoke
  form:
    client_id: countersign
    client_secret: \(.platformKey)
    token: \(.args.refreshToken)
responses:
  - {status: 200, result: "{}"}
