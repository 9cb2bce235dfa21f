request:
  method: POST
  path: /oauth/token
  form:
    grant_type: refresh_token
    client_id: countersign
    client_secret: \(.platformKey)
    refresh_token: \(.args.refreshToken)
responses:
  - status: 200
    result: "{token: .body.access_token, refreshToken: .body.refresh_token, expiresIn: .body.expires_in}"
  # A refusal ends the chat's link. Any other answer, such as invalid_client, is tried again later.
  - status: 400
    when: .body.error == "invalid_grant"
    refused: grant_ended
