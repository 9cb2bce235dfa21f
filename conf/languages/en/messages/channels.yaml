# Wording for Telegram and WhatsApp.
channel:
  greeting: I am an automated assistant, not a person.
  confirm_button: Confirm
  cancel_button: Cancel
  # What /help and /balance stand for, in words that the parser matches.
  help_command: help
  balance_command: balance
  only_text: I can't read pictures, stickers or files. Please type what you would like.
  too_long: "That is too long for me. Please keep a message within {{limit}} characters."
  too_late: A message of yours reached me too late, so I am not acting on it now. Please send it again if you still need it.
  # Above the word that a request was cancelled.
  edited: You edited a message behind this request, so I have closed it. Please send what you want as a new message.
  deleted: You deleted a message behind this request, so I have closed it.
  overtaken: That message was edited or deleted before I read it, so I am not acting on it. Please send what you want as a new message.
  # Above a receipt that is given again, after a second yes or tap.
  already_answered: "This is already done, once only, and nothing more was sent. Its receipt:"
link:
  how: To link this chat, log in to your account on the web, ask for a link code, and send it here as "link CODE".
  sign_in: "Or sign in here, and send me the code that it shows: {{url}}"
  not_linked: This chat is not linked to an account.
  linked: This chat is linked to account {{account}}. If that is not yours, send "unlink". Say "help" to see what I can do.
  wrong_code: That code is wrong, used or expired.
  throttled: "That is too many tries. Please wait {{minutes}} min and try again."
  taken: This chat is already linked to account {{account}}. To link another, send "unlink" first, then the code again.
  unlinked: This chat is no longer linked to your account.
  lapsed: The login behind this chat's link has expired.
  idle: This chat's link has lapsed, because it was not used for a long time.
  renewed: I have now renewed this chat's login, so you can simply ask again.
  unavailable: I can't check your login at the moment, so I have not acted on that. Please send it again shortly.
  # With commas between. A chat whose login has lapsed gets a person if its message holds one of these.
  staff_words: human, real person, a person, agent, operator, representative, support, customer service, talk to someone, speak to someone
  # A late outcome, for a chat whose login has expired.
  outcome_done: "Done: {{summary}}."
  outcome_pending: "Accepted, and on its way: {{summary}}."
  outcome_returned: "This payment was returned: {{summary}}."
  outcome_not_done: "Not done: {{summary}}."
  outcome_unknown: "It is not known yet whether this went through: {{summary}}. Please do not repeat it."
  outcome_details: The login behind this chat's link has expired, so please log in on the web for the details.
opt_out:
  stopped: Alerts and news are now off in this chat. I will still answer you, and tell you how your payments end. Send START to turn them back on.
  started: Alerts and news are on again in this chat. Send STOP to turn them off.
  # Below the word that "stop" cancelled a request.
  hint: To turn off alerts and news too, send STOP again.
  # Lists of whole messages, with commas between. Case, accents, spaces, punctuation and the polite words are ignored.
  polite_words: please, pls, plz, thanks, thx, now, just
  # With a preview or a question open, these only decline it.
  stop_words: stop, end, quit
  # These decline what is open and turn alerts and news off.
  unsubscribe_words: >-
    stop all, stop everything, stop stop, unsubscribe, unsubscribe me, unsubscribe all, unsubscribe from all, unsub,
    i want to unsubscribe, opt out, opt me out, i opt out, i want to opt out, revoke, remove me, take me off this list,
    stop messaging, stop messaging me, stop texting, stop texting me, stop contacting me, stop writing to me,
    stop messages, stop all messages, stop the messages, stop these messages, stop sending messages,
    stop sending me messages, stop sending these messages, stop sending me these messages, stop notifications,
    stop all notifications, stop sending me notifications, stop news, stop promotions, stop spamming me, no more messages,
    no more notifications, don't message me, don't message me again, don't text me, don't contact me, do not message me,
    do not message me again, do not text me, do not contact me, leave me alone, mute, baja, darme de baja, descadastrar,
    stopp, abmelden, désabonner
  # These count only while alerts and news are off.
  start_words: start, start all, start again, unstop, resume, subscribe, resubscribe, opt in, unmute
voice:
  heard: 'I heard: "{{transcript}}"'
  not_offered: I can't listen to voice notes here. Please type your message.
  failed: I could not make out that voice note, or it was too long. Please type your message.
