request:
  method: POST
  path: /oauth/token
  form:
    grant_type: password
    client_id: countersign
    client_secret: \(.platformKey)
    username: \(.args.email)
    password: \(.args.password)
responses:
  - status: 200
    result: "{token: .body.access_token, refreshToken: .body.refresh_token, expiresIn: .body.expires_in}"
  - status: 400
    refused: wrong_login
