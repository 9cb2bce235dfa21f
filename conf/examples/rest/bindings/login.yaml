request:
  method: POST
  path: /oauth/token
  form:
    grant_type: password
    username: \(.args.email)
    password: \(.args.password)
responses:
  - status: 200
    result: "{token: .body.access_token}"
  - status: 400
    refused: wrong_login
