conversation:
  rate_limited: "That is a lot of messages at once. Please wait {{seconds}} {{#seconds_one}}second{{/seconds_one}}{{^seconds_one}}seconds{{/seconds_one}} and try again."
  busy: I am still working on your earlier messages. Please try again in a moment.
  overloaded: I have too many requests at the moment, and have not started on yours. Please try again shortly.
  unavailable: I can't work on your account right now, and nothing was done. Please try again shortly.
  answer_unavailable: I can't tell right now whether your answer was recorded. Giving it again shortly is safe, because an action never runs twice.
  forwarded: I don't act on forwarded messages. Tell me in your own words what you would like.
  # Several sentences that stand on one line.
  sentences: "{{text}}"
  never_mind: All right, I have dropped that.
  # The answer to a request for this language.
  language_switched: All right, I will carry on in English.
  approve: Approve
  decline: Decline
  key_reused: This Idempotency-Key was first sent with a different request. Use a new key for each new message.
  still_running: I am still working on this message. Send it again in a moment for the answer.
  delete: Delete this conversation
  never_send_secrets: I have hidden what looked like a password, code, card number or recovery phrase. Please never send those in a chat, to me or to anyone, and change it if it was real.
account:
  # For a customer who has more than one account, every result, preview and receipt has this line.
  named: "Account: {{name}}."
  main: Main
  switch: Switch account
