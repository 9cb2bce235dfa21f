openapi: 3.1.0
info:
  title: Countersign's native platform contract
  version: "1"
  description: |
    What a platform implements so that each confirmed action runs exactly once. The sandbox is the reference.

    A request body is a tool's arguments and a result is its `x-result`, both as in `schemas/tools/<tool>.json`.
    Amounts are decimal strings. The gateway drops result fields that the schema does not name.

    Only 401 and 422 are definite. After any other error a read or dry run is tried again, and an action's outcome is
    unknown until its key is resolved.

    Accounts, quotes, pending payments, candidates and refresh tokens are each optional. A platform that has none of
    them is offered only the tools and arguments that it lists.

    **Accounts.** A platform that offers `list_accounts` may be sent `fromAccount` or `account`, always as an id from that
    list. Without one, act on the primary account. For an account of the kind `sub`, the call also has `Acting-As`. A
    move between own accounts is a `transfer` whose `recipient` is such an id; give `toOwnAccount: true` in its result.

    **Recipients.** A `recipient` is a wallet number, a payee's name as the customer wrote it, or an identifier in its
    normal form: an IBAN in capitals without spaces, a phone number in E.164, an email or handle in lower case. In the
    result, `recipientKind` says which (`iban`, `phone`, `email`, `handle` or a word of your own), and is left out for a
    wallet number. `recipientName` is the saved payee's name, or else the holder's. If the call has a `recipientName`,
    which is the name that the customer gave, answer with the holder's and warn if they differ.

    **Events.** A payment's end can be announced in the feed of notices, or posted to the gateway as
    `docs/payments.md` describes. Without events the gateway finds out by resolving the key.
security:
  - customer: []
paths:
  /v1/capabilities:
    get:
      summary: The tools that the platform supports
      description: Read once, when the gateway starts. Only these tools and arguments are offered to customers. The gateway answers `payment_status` and `talk_to_human` itself. A platform that lists `payee` for `transactions` also gives each row's `counterpartyName`.
      security: []
      responses:
        "200":
          description: Each tool's name, with the arguments that are honoured. Its required ones must be among them. An action without `asset` is never sent one, and the gateway checks a named currency against the dry run's.
          content:
            application/json:
              schema:
                type: object
                required: [tools]
                properties:
                  tools: {type: object, additionalProperties: {type: array, items: {type: string}}}
              example: {tools: {portfolio_value: [], withdraw: [amount, asset]}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/login:
    post:
      summary: Trade an email and password for a token
      description: Answer 404 if customers get their tokens elsewhere.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email, password]
              properties: {email: {type: string}, password: {type: string}}
      responses:
        "200":
          description: A JWT that the gateway's token settings accept.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Grant"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tokens/exchange:
    post:
      summary: Trade the customer's token for a grant that a linked chat keeps
      description: Optional; answer 404 if it is not offered. The body is `{}`.
      responses:
        "200":
          description: A grant of its own, which outlives the login that asked for it.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Grant", required: [refreshToken]}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tokens/refresh:
    post:
      summary: Trade a refresh token for a new token
      description: |
        Optional. Answer 401 if the refresh token is spent or revoked, the password has changed or the account is closed:
        that ends the link, and any other failure is tried again. The gateway never sends two refreshes of one grant at
        once, so each refresh token may be good for one use.
      security: []
      requestBody: {$ref: "#/components/requestBodies/RefreshToken"}
      responses:
        "200":
          description: A new token. A new `refreshToken` replaces the old one.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Grant"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tokens/revoke:
    post:
      summary: End a grant
      description: Optional.
      security: []
      requestBody: {$ref: "#/components/requestBodies/RefreshToken"}
      responses:
        "200":
          description: The grant has ended, or was not known.
          content:
            application/json:
              schema: {type: object}
        default: {$ref: "#/components/responses/Problem"}
  /v1/reads/{tool}:
    parameters:
      - {$ref: "#/components/parameters/Tool"}
      - {$ref: "#/components/parameters/ActingAs"}
      - {$ref: "#/components/parameters/TimeZone"}
      - {$ref: "#/components/parameters/RequestId"}
    post:
      summary: Run a read
      requestBody: {$ref: "#/components/requestBodies/Arguments"}
      responses:
        "200":
          description: The tool's result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Result"}
        "422": {$ref: "#/components/responses/Refusal"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/dry-runs/{tool}:
    parameters:
      - {$ref: "#/components/parameters/Tool"}
      - {$ref: "#/components/parameters/ActingAs"}
      - {$ref: "#/components/parameters/TimeZone"}
      - {$ref: "#/components/parameters/RequestId"}
    post:
      summary: Say what an action would do, and change nothing
      description: Called for the preview, and again at the customer's yes.
      requestBody: {$ref: "#/components/requestBodies/Arguments"}
      responses:
        "200":
          description: |
            A field of `result` that is named like an argument gives that argument's canonical value, such as the wallet
            behind a payee's name, and is what the action is later sent. The amount may be respelled but not changed.

            A quote is `quoteId`, `rate`, `receives`, `receivesAsset` and `quoteExpiresAt` in `result`. The dry run at the
            yes may give a new one. If its terms are worse, the customer gets a new preview.
          content:
            application/json:
              schema:
                type: object
                required: [result]
                properties:
                  result: {$ref: "#/components/schemas/Result"}
                  portfolioValue:
                    $ref: "#/components/schemas/Decimal"
                    description: In the action's asset. Without it every amount counts as large.
                  warnings:
                    type: array
                    items: {$ref: "#/components/schemas/Code"}
                    description: |
                      Give `new_destination` for one that the account has not paid before, even if it is a saved payee.
                      Give `name_mismatch` if the call's `recipientName` is not the holder's, or `name_unchecked` if you cannot tell.
        "422": {$ref: "#/components/responses/Refusal"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/actions/{tool}:
    parameters:
      - {$ref: "#/components/parameters/Tool"}
      - {$ref: "#/components/parameters/ActingAs"}
      - {$ref: "#/components/parameters/TimeZone"}
      - {$ref: "#/components/parameters/RequestId"}
    post:
      summary: Carry out a confirmed action
      description: |
        Commit the action and its key's outcome in one transaction. A key that has an outcome gives that outcome again
        and runs nothing. A voided key is refused with `key_voided`. A key that was used for another request is a 409.
        A 202 leaves the outcome unknown until its key is resolved. A result that names other arguments than were sent,
        or a fee above the ceiling, is not shown to the customer and goes to an operator.
      parameters:
        - {name: Idempotency-Key, in: header, required: true, schema: {type: string, maxLength: 128}}
        - name: Fee-Ceiling
          in: header
          required: true
          description: The fee that the customer saw. Refuse a higher one with `fee_changed`.
          schema: {$ref: "#/components/schemas/Decimal"}
        - name: Quote-Id
          in: header
          description: The `quoteId` of the last dry run, if it had one. Use that quote or refuse with `quote_expired`.
          schema: {type: string}
      requestBody: {$ref: "#/components/requestBodies/Arguments"}
      responses:
        "200":
          description: It ran or, if its `status` is `pending`, was accepted and is on its way.
          content:
            application/json:
              schema:
                type: object
                required: [result]
                properties:
                  result:
                    $ref: "#/components/schemas/Result"
                    properties:
                      status: {type: string, description: With `pending` the gateway follows the payment by resolving its key.}
                      expectedBy: {type: string, format: date-time, description: When a pending payment should arrive.}
                      returnable: {type: boolean, description: "It has settled but may yet come back, so the gateway goes on asking."}
        "422": {$ref: "#/components/responses/Refusal"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/keys/{key}/resolve:
    post:
      summary: Give a key's outcome, or void the key
      description: |
        One atomic step. If an action holds the key, wait for it or answer `pending`. If the key is unused, record that
        it is void before answering, because its request may still be on the way.

        The gateway also calls this to follow a payment. `accepted` means that it is still on its way. `returned` and
        `refused` are final, may follow `succeeded`, and mean that the money is back.
      parameters:
        - {name: key, in: path, required: true, schema: {type: string, maxLength: 128}}
        - {$ref: "#/components/parameters/ActingAs"}
        - {$ref: "#/components/parameters/RequestId"}
      responses:
        "200":
          description: What became of the key.
          content:
            application/json:
              schema:
                type: object
                required: [state]
                oneOf:
                  - required: [result]
                    properties:
                      state: {enum: [succeeded, accepted]}
                      result: {$ref: "#/components/schemas/Result"}
                      expectedBy: {type: string, format: date-time}
                  - properties:
                      state: {const: returned}
                      reason:
                        $ref: "#/components/schemas/Code"
                        description: Picks the template `returns.<code>`. Any other code gets a general sentence.
                        examples: [
                          account_closed, invalid_account, account_blocked, name_mismatch, recipient_refused,
                          currency_not_accepted, limit_exceeded, compliance, duplicate, recalled]
                  - $ref: "#/components/schemas/Refusal"
                    properties: {state: {const: refused}}
                  - properties: {state: {enum: [voided, pending]}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/notices:
    get:
      summary: News for customers, oldest first
      description: Optional. Polled only when COUNTERSIGN_PLATFORM_KEY is set.
      security:
        - gateway: []
      parameters:
        - {name: after, in: query, description: The last cursor seen. Empty at the start., schema: {type: string}}
      responses:
        "200":
          description: The next notices, if any.
          content:
            application/json:
              schema:
                type: object
                required: [notices]
                properties:
                  notices:
                    type: array
                    items:
                      type: object
                      required: [cursor, userId, kind]
                      properties:
                        cursor: {type: string, description: Unique to this notice.}
                        userId: {type: string}
                        kind:
                          type: string
                          description: Picks the template `notices.<kind>`, except for `payment_update`.
                          examples: [
                            alert_fired, recurring_deposit_ran, scheduled_transfer_ran, scheduled_transfer_unfunded,
                            scheduled_transfer_failed, scheduled_transfer_returned, payment_update]
                        fields:
                          type: object
                          description: |
                            Any of amount, value, threshold, asset, comparator, protocol, recipient, alertId, recurringDepositId
                            and scheduledTransferId. For `payment_update` it is what resolving the payment's key would give,
                            with its `key` or `reference`, and `result` may be left out. It may come twice or out of order.
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    customer: {type: http, scheme: bearer, bearerFormat: JWT, description: The customer's own token.}
    gateway: {type: http, scheme: bearer, description: COUNTERSIGN_PLATFORM_KEY.}
  parameters:
    Tool: {name: tool, in: path, required: true, schema: {type: string}}
    ActingAs:
      name: Acting-As
      in: header
      description: A sub-account from `list_accounts` or `list_sub_accounts`. Check the tool's `x-permission`, and refuse with `not_permitted`.
      schema: {type: string}
    TimeZone: {name: Time-Zone, in: header, description: The zone in which dates are meant., schema: {type: string}}
    RequestId: {name: X-Request-Id, in: header, description: For tracing only., schema: {type: string}}
  requestBodies:
    Arguments:
      required: true
      content:
        application/json:
          schema: {type: object, description: The tool's arguments.}
          example: {amount: "100.00", asset: USDC, recipient: "42"}
    RefreshToken:
      required: true
      content:
        application/json:
          schema: {type: object, required: [refreshToken], properties: {refreshToken: {type: string}}}
  responses:
    Refusal:
      description: A definite no. Nothing was done, and nothing will be.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Refusal"}
    Problem:
      description: Any other error. A 401 means that the token is not accepted. The gateway reads only the status.
      content:
        application/problem+json:
          schema: {type: object}
  schemas:
    Decimal: {type: string, pattern: '^-?[0-9]+(\.[0-9]+)?$'}
    Code: {type: string, pattern: "^[a-z][a-z0-9_]{0,39}$"}
    Grant:
      type: object
      required: [token]
      properties:
        token: {type: string}
        refreshToken: {type: string}
        expiresIn: {type: integer, description: The token's life in seconds.}
    Result: {type: object, description: Fits the tool's `x-result`.}
    Refusal:
      type: object
      required: [code]
      properties:
        code:
          $ref: "#/components/schemas/Code"
          description: Picks the template `refusals.<code>`. These have one already; add your own in `messages/`.
          examples: [
            insufficient_funds, invalid_amount, amount_too_large, too_many_decimals, unsupported_asset, limit_exceeded,
            fee_changed, unknown_recipient, same_account, unknown_position, same_position, unknown_protocol,
            unknown_strategy, not_following, no_change, not_found, which_one, account_frozen, not_permitted,
            unknown_account, already_there, quote_expired, too_small_to_exchange, ambiguous_recipient, payee_exists,
            invalid_payee_name, own_account_as_payee, date_past, date_too_far, card_already_frozen, card_already_active,
            already_disputed, not_disputable]
        asset: {type: string, description: "The account's asset. Always give it, so that a wrong currency is named."}
        available: {$ref: "#/components/schemas/Decimal"}
        maxAmount:
          $ref: "#/components/schemas/Decimal"
          description: With `insufficient_funds`, the most that would pass once the fee is taken. "All" becomes this.
        fee: {$ref: "#/components/schemas/Decimal"}
        decimals: {$ref: "#/components/schemas/Decimal"}
        candidates:
          type: array
          description: With `ambiguous_recipient`, those who fit. The customer picks one, whose `id` is then sent as the `recipient`.
          items:
            type: object
            required: [id]
            properties: {id: {type: string}, name: {type: string}, detail: {type: string}}
