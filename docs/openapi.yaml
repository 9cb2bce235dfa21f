openapi: 3.1.0
info:
  title: Countersign
  version: "1"
  description: |
    The public port. Every path under /api/v1/assistant also answers under /api/agent.
    A body may be 64 KB and nested 32 deep. Amounts are decimal strings. Errors are RFC 9457 problem details.
    Any path that takes a token gives a 503 while the keys to check it with cannot be fetched.
    A token whose scopes do not cover a path gets a 403. sign-in.md lists what each path needs.
    The pages under /auth (sign-in, callback and link/{ticket}) are for browsers, and sign-in.md describes them.
servers:
  - url: http://127.0.0.1:8080
security:
  - platformToken: []
paths:
  /api/auth/login:
    post:
      summary: Log in at the platform
      description: Ten failures for one account from one address stop its logins from there for the rest of ten minutes.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email, password]
              properties:
                email: {type: string}
                password: {type: string}
      responses:
        "200":
          description: The platform's token
          content:
            application/json:
              schema:
                type: object
                required: [token]
                properties:
                  token: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /api/auth/challenge:
    post:
      summary: Get a nonce to sign (NeuroWealth only)
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [stellarPubKey], properties: {stellarPubKey: {type: string, maxLength: 100}}}}}
      responses:
        "200":
          description: A nonce, good for one use within five minutes
          content: {application/json: {schema: {type: object, required: [nonce], properties: {nonce: {type: string}, expiresAt: {type: string, format: date-time}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/auth/verify:
    post:
      summary: Trade a signed nonce for a token (NeuroWealth only)
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [stellarPubKey, signature], properties: {stellarPubKey: {type: string, maxLength: 100}, signature: {type: string, maxLength: 200, description: Base64 Ed25519 signature of the nonce}}}}}
      responses:
        "200":
          description: The platform's access token
          content: {application/json: {schema: {type: object, required: [token], properties: {token: {type: string}, userId: {type: string}, expiresAt: {type: string, format: date-time}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/auth/logout:
    post:
      summary: End the caller's login, and the session that renews it
      requestBody:
        content: {application/json: {schema: {type: object, properties: {session: {type: string}}}}}
      responses:
        "204": {description: Logged out}
        default: {$ref: "#/components/responses/Problem"}
  /api/auth/session:
    post:
      summary: Get a token for a session that a sign-in at the identity provider has opened
      security: []
      requestBody:
        content: {application/json: {schema: {type: object, properties: {session: {type: string}}}}}
      responses:
        "200":
          description: A valid token, and the session to send next time
          content: {application/json: {schema: {type: object, required: [token, session], properties: {token: {type: string}, session: {type: string}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/chat:
    post:
      summary: Say something
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [conversationId]
              properties:
                conversationId: {$ref: "#/components/schemas/ConversationId"}
                message: {type: string, minLength: 1, maxLength: 4096}
                question: {type: string, description: Accepted in place of message}
                seenConfirmationId: {$ref: "#/components/schemas/Seen"}
                actingAsUserId: {type: string, description: One of the caller's sub-accounts}
                locale: {type: string, examples: [pt-BR], description: "Without it, 1.000 gets a question"}
                timeZone: {type: string, examples: [Europe/Lisbon]}
                language: {type: string, examples: [es], description: "The language to start in, if not the locale's. A conversation that has one keeps it"}
      responses:
        "200": {$ref: "#/components/responses/Turn"}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/confirm:
    post:
      summary: Approve or decline a preview
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      description: |
        Safe to repeat: a repeat gets the first answer. Without confirmationId it counts as a typed yes does: the
        preview must be the last thing asked, have no code and have been seen (see seenConfirmationId). Otherwise the
        preview is shown again. Another customer's id is a 404.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [conversationId, approved]
              properties:
                conversationId: {$ref: "#/components/schemas/ConversationId"}
                approved: {type: boolean}
                confirmationId: {type: string, format: uuid}
                seenConfirmationId: {$ref: "#/components/schemas/Seen"}
      responses:
        "200": {$ref: "#/components/responses/Turn"}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/conversations:
    get:
      summary: The caller's latest 100 conversations, newest first
      responses:
        "200":
          description: The conversations
          content:
            application/json:
              schema:
                type: object
                required: [conversations]
                additionalProperties: false
                properties:
                  conversations:
                    type: array
                    items:
                      type: object
                      required: [conversationId, preview, updatedAt]
                      additionalProperties: false
                      properties:
                        conversationId: {$ref: "#/components/schemas/ConversationId"}
                        preview: {type: string}
                        updatedAt: {type: string, format: date-time}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/conversations/{id}/history:
    get:
      summary: One page of a conversation's turns, oldest first
      description: A page holds the newest turns that fit in 256 KB. A customer may ask for 120 pages a minute.
      parameters:
        - {$ref: "#/components/parameters/Conversation"}
        - {name: before, in: query, description: A page's `earlier`, schema: {type: string}}
      responses:
        "200":
          description: The turns
          content:
            application/json:
              schema:
                type: object
                required: [conversationId, turns]
                additionalProperties: false
                properties:
                  conversationId: {$ref: "#/components/schemas/ConversationId"}
                  earlier: {type: string, description: "Present if there are earlier turns, to be sent as `before`"}
                  turns:
                    type: array
                    items:
                      type: object
                      required: [at, response]
                      additionalProperties: false
                      properties:
                        at: {type: string, format: date-time}
                        message: {type: string, description: Absent on a notice}
                        response: {$ref: "#/components/schemas/Reply"}
        default: {$ref: "#/components/responses/Problem"}
  /api/page:
    get:
      summary: What the chat page shows before a login
      security: []
      responses:
        "200":
          description: The page's settings
          content:
            application/json:
              schema:
                type: object
                required: [title, passwordLogin, hosts]
                additionalProperties: false
                properties:
                  title: {type: string}
                  passwordLogin: {type: boolean}
                  signInUrl: {type: string, description: Where a browser goes to sign in at the identity provider}
                  hosts: {type: array, items: {type: string}, description: Origins that may hand the page a token}
                  demoLogin:
                    type: object
                    required: [email, password]
                    properties: {email: {type: string}, password: {type: string}}
  /api/page/words:
    get:
      summary: The chat page's own words
      security: []
      parameters:
        - {name: language, in: query, schema: {type: string}, description: "Language tags with commas between. The first that is offered is used, or else the default"}
      responses:
        "200":
          description: The words, as the language's page folder has them
          content: {application/json: {schema: {type: object, required: [language, words], properties: {language: {type: string}, words: {type: object, additionalProperties: true}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/capabilities:
    get:
      summary: The tools that the caller may use on the web
      parameters:
        - {name: language, in: query, schema: {type: string}, description: The language of the titles and examples}
      responses:
        "200":
          description: The tools
          content:
            application/json:
              schema:
                type: object
                required: [userId, now, model, tools]
                additionalProperties: false
                properties:
                  userId: {type: string}
                  now: {type: string, format: date-time, description: The gateway's clock}
                  model: {type: boolean, description: Whether a model is configured}
                  tools:
                    type: array
                    items:
                      type: object
                      required: [name, title, example, action, result]
                      additionalProperties: false
                      properties:
                        name: {type: string}
                        title: {type: string}
                        example: {type: string}
                        action: {type: boolean}
                        result: {type: object, description: The tool's x-result schema}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/sub-accounts:
    get:
      summary: The caller's sub-accounts; none where the platform has no such thing
      responses:
        "200":
          description: The sub-accounts
          content:
            application/json:
              schema:
                type: object
                required: [subAccounts]
                additionalProperties: false
                properties:
                  subAccounts:
                    type: array
                    items:
                      type: object
                      required: [id, name, permissions]
                      properties:
                        id: {type: string}
                        name: {type: string}
                        permissions: {type: array, items: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/conversations/{id}:
    delete:
      summary: Decline a conversation's open preview and forget the conversation
      parameters: [{$ref: "#/components/parameters/Conversation"}]
      responses:
        "204": {description: Deleted}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/conversations/{id}/actions/{actionId}:
    get:
      summary: Where an action stands now
      parameters:
        - {$ref: "#/components/parameters/Conversation"}
        - {name: actionId, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        "200": {$ref: "#/components/responses/Turn"}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/conversations/{id}/account:
    parameters: [{$ref: "#/components/parameters/Conversation"}]
    get:
      summary: The sub-account that a conversation acts on
      responses:
        "200": {$ref: "#/components/responses/Account"}
        default: {$ref: "#/components/responses/Problem"}
    post:
      summary: Switch a conversation to a sub-account, or back, and close its open preview
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [accountId]
              properties:
                accountId: {type: string, description: "A sub-account's id, or the caller's own"}
      responses:
        "200": {$ref: "#/components/responses/Account"}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/events:
    get:
      summary: Late outcomes, platform notices and changes to cards
      responses:
        "200":
          description: |
            First a `ready` event. Each notice is a `notice` event with conversationId, at and response. A `changed`
            event, with only conversationId, says that a preview there was opened or ended, or its account was switched.
          content:
            text/event-stream:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/links:
    post:
      summary: Get a single-use code that links a Telegram or WhatsApp chat
      requestBody:
        description: How the linked chat will read and write numbers and dates
        content: {application/json: {schema: {type: object, properties: {locale: {type: string}, timeZone: {type: string}}}}}
      responses:
        "200":
          description: The code, to send to the bot as "link CODE"
          content: {application/json: {schema: {type: object, required: [code, expiresAt, deepLinks], properties: {code: {type: string}, expiresAt: {type: string, format: date-time}, deepLinks: {type: object, properties: {telegram: {type: string}, whatsapp: {type: string}}}}}}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      summary: The configured channels and the caller's linked chats
      responses:
        "200":
          description: Oldest link first
          content: {application/json: {schema: {type: object, required: [channels, links], properties: {channels: {type: array, items: {enum: [telegram, whatsapp]}}, links: {type: array, items: {type: object, required: [id, channel, label, linkedAt], properties: {id: {type: string, format: uuid}, channel: {enum: [telegram, whatsapp]}, label: {type: string}, state: {enum: [active, expired, idle]}, expiresAt: {type: string, format: date-time}, linkedAt: {type: string, format: date-time}}}}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/v1/assistant/links/{id}:
    delete:
      summary: Revoke a link
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses:
        "204": {description: Revoked}
        default: {$ref: "#/components/responses/Problem"}
  /hooks/meta:
    get:
      summary: Meta's webhook handshake (hub.mode, hub.verify_token, hub.challenge)
      security: []
      responses:
        "200": {description: The challenge, content: {text/plain: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      summary: Meta's webhook, signed in X-Hub-Signature-256; up to 3 MB
      security: []
      responses:
        "200": {description: Stored}
        default: {$ref: "#/components/responses/Problem"}
  /hooks/twilio:
    post:
      summary: Twilio's form-encoded webhook and status callback, signed in X-Twilio-Signature
      security: []
      responses:
        "200": {description: Stored, content: {text/xml: {schema: {const: "<Response/>"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /hooks/platform:
    post:
      summary: The platform's news of a payment
      description: |
        Signed with COUNTERSIGN_PLATFORM_WEBHOOK_SECRET, and a 404 without one. Events may come twice and in any order.
        This is the native form, which payments.md explains. Bindings can describe a bank's own headers and body instead.
      security: []
      parameters:
        - {name: Webhook-Id, in: header, required: true, schema: {type: string}}
        - {name: Webhook-Timestamp, in: header, required: true, description: "Seconds since 1970, within five minutes of now", schema: {type: integer}}
        - {name: Webhook-Signature, in: header, required: true, description: "`v1,` and the Base64 HMAC-SHA256 of `<id>.<timestamp>.<body>`", schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              anyOf: [{required: [key]}, {required: [reference]}]
              properties:
                key: {type: string, description: The order's idempotency key}
                reference: {type: string, description: The platform's id for the payment}
                state: {enum: [accepted, succeeded, refused, returned], description: "Without it, the gateway asks the platform"}
                result: {type: object, description: Fields of the tool's result that are new or have changed}
                expectedBy: {type: string, format: date-time, description: With accepted}
                code: {type: string, description: With refused}
                reason: {type: string, description: With returned}
      responses:
        "204": {description: Stored}
        default: {$ref: "#/components/responses/Problem"}
  /health/live:
    get:
      summary: The process is serving
      security: []
      responses:
        "200": {$ref: "#/components/responses/Health"}
  /health/ready:
    get:
      summary: PostgreSQL can be reached
      security: []
      responses:
        "200": {$ref: "#/components/responses/Health"}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    platformToken: {type: http, scheme: bearer, bearerFormat: JWT}
  parameters:
    Conversation: {name: id, in: path, required: true, schema: {$ref: "#/components/schemas/ConversationId"}}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: For 24 hours a repeat gets the first response. The same key with another request is a 422.
      schema: {type: string, minLength: 1, maxLength: 255}
  responses:
    Account:
      description: Without subAccount, the caller's own account
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              subAccount:
                type: object
                required: [id, name]
                properties: {id: {type: string}, name: {type: string}}
    Turn:
      description: The reply
      headers:
        X-Request-Id: {description: The turn's id in the logs and at the platform, schema: {type: string}}
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Reply"
            required: [conversationId]
    Health:
      description: Healthy
      content:
        application/json:
          schema:
            type: object
            required: [status]
            properties:
              status: {enum: [live, ready]}
    Problem:
      description: |
        400 bad input, 401 bad token, 404 not the caller's, 409 the first request with this key is still running,
        413 too large, 422 the key was used for another request, 429 and 503 with Retry-After
      content:
        application/problem+json:
          schema:
            type: object
            required: [type, title, status, detail]
            additionalProperties: false
            properties:
              type: {type: string}
              title: {type: string}
              status: {type: integer}
              detail: {type: string}
  schemas:
    Seen:
      type: [string, "null"]
      format: uuid
      description: |
        The id of the preview on the sender's screen, or null if there is none. A typed yes counts only for that preview,
        and a correction such as "make it 15" is about it. If the field is left out, a yes counts only if the open
        preview was last written out to a request with the same token.
    ConversationId: {type: string, minLength: 1, maxLength: 128, description: "The client's own, private to the caller"}
    Part:
      description: Every part has its words in `text`, so a client can show one whose type it does not know.
      type: object
      required: [type, text]
      additionalProperties: false
      properties:
        type: {enum: [text, result, sources, article, question, preview, receipt, refusal, notice]}
        text: {type: string}
        account: {$ref: "#/components/schemas/Reply/properties/account"}
        tool: {type: string, description: "On a result, preview or receipt"}
        args: {type: object, description: On a result}
        result: {type: object, description: "On a result, and on the receipt of an action that the platform accepted"}
        choices: {type: array, items: {type: string}, description: On a question. Each would do as an answer}
        options:
          description: On a question, what to show for each of the choices, in the same order
          type: array
          items: {type: object, required: [label], properties: {label: {type: string}, detail: {type: string}}}
        code: {type: string, description: "On a refusal, its reason. On a preview, what a typed yes must include"}
        figures: {type: object, description: "On a refusal: any of available, maxAmount, fee, decimals and asset"}
        kind: {type: string, description: "On a notice, such as alert_fired"}
        lines:
          description: On sources, the records behind the figures in the text before it. Those with inView must be shown unfolded.
          type: array
          items: {type: object, required: [text, inView], properties: {text: {type: string}, inView: {type: boolean}}}
        title: {type: string, description: On an article}
        passage: {type: string, description: On an article that is itself the answer}
        id: {type: string, description: "On a preview or receipt, the action. On an article, its file's name"}
        lead: {type: string, description: "On a preview or receipt, the words that say why it is shown"}
        summary: {type: string, description: "On a preview or receipt, what the action is"}
        preview: {type: object, description: "On a preview or receipt, the tool's result as the dry run expected it"}
        waiting: {type: integer, description: "On a preview, the actions queued behind it"}
        warnings: {$ref: "#/components/schemas/Reply/properties/confirmation/properties/warnings"}
        notes: {$ref: "#/components/schemas/Reply/properties/confirmation/properties/notes"}
        previous: {$ref: "#/components/schemas/Reply/properties/confirmation/properties/previous"}
        expiresAt: {$ref: "#/components/schemas/Reply/properties/confirmation/properties/expiresAt"}
        webOnly: {$ref: "#/components/schemas/Reply/properties/confirmation/properties/webOnly"}
        reason: {type: string, description: "On the receipt of an action that failed or was returned, why, as a sentence"}
        reasons: {type: object, additionalProperties: {type: string}, description: "On a result, the same for each such row, by its id"}
        outcome: {type: string, description: "On a receipt, its words without the lead and the account"}
        state: {$ref: "#/components/schemas/Reply/properties/action/properties/state"}
        expectedBy: {$ref: "#/components/schemas/Reply/properties/action/properties/expectedBy"}
        replayed: {$ref: "#/components/schemas/Reply/properties/action/properties/replayed"}
    Reply:
      type: object
      required: [reply, parts, status, planner, tools]
      additionalProperties: false
      properties:
        conversationId: {$ref: "#/components/schemas/ConversationId"}
        reply: {type: string, description: The whole reply as plain text}
        parts:
          description: The same reply piece by piece, in order, for a client that draws it
          type: array
          items: {$ref: "#/components/schemas/Part"}
        message: {type: string, description: "The message as it is kept, present only if a secret in it was masked"}
        account:
          description: The account that a result, preview or receipt is about, for a customer who has more than one
          type: object
          required: [id, name]
          additionalProperties: false
          properties:
            id: {type: string, description: The caller's own user id for their main account}
            name: {type: string}
        status: {enum: [answered, needs_input, needs_confirmation, executed, pending, failed, unknown, cancelled, refused]}
        language: {type: string, examples: [en, es, pt], description: The language of the reply}
        planner: {enum: [model, parser]}
        fallback: {const: true, description: A model is configured but could not be used for this turn}
        error: {type: string, description: "Why the request was not met, such as tool_parse_error or insufficient_funds"}
        tools:
          description: The calls run or proposed. With needs_input, the intended tool and the arguments known so far.
          type: array
          items:
            type: object
            required: [name, args]
            additionalProperties: false
            properties:
              name: {type: string}
              args: {type: object}
              result: {type: object, description: In the shape of the tool's x-result}
        confirmation:
          description: The open preview
          type: object
          required: [id, warnings, expiresAt, summary, notes, preview]
          additionalProperties: false
          properties:
            id: {type: string, format: uuid}
            warnings:
              type: array
              items: {type: string, examples: [new_destination, large_amount, sub_account, repeat]}
            expiresAt: {type: string, format: date-time}
            summary: {type: string}
            notes: {type: array, items: {type: string}, description: "The warnings in words, and after them where any value came from that the customer did not write"}
            preview: {type: object, description: The tool's result as the dry run expects it}
            previous: {type: object, description: The preview that this one replaced because something changed}
            code: {type: string, description: Present when a typed yes must include it}
            webOnly: {type: boolean, description: Asked for in a chat app and to be approved on the web}
        action:
          description: The action reported on, once it is no longer open
          type: object
          required: [id, state, replayed]
          additionalProperties: false
          properties:
            id: {type: string, format: uuid}
            state:
              description: A pending action ends as succeeded, failed or returned, and one that has succeeded can still be returned. A returned one has the status failed, and its reason in `error`.
              enum: [executing, pending, succeeded, returned, failed, unknown, declined, expired, superseded]
            expectedBy: {type: string, format: date-time, description: "When a pending payment should arrive, if the platform has said"}
            replayed: {type: boolean, description: "It was in this state already, and this request changed nothing"}
