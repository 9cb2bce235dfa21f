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
  # Above a receipt that is given again, after a second yes or tap.
  already_answered: "This is already done, once only, and nothing more was sent. Its receipt:"
link:
  how: To link this chat, log in to your account on the web, ask for a link code, and send it here as "link CODE".
  not_linked: This chat is not linked to an account.
  linked: This chat is linked to account {{account}}. If that is not yours, send "unlink". Say "help" to see what I can do.
  wrong_code: That code is wrong, used or expired.
  throttled: "That is too many tries. Please wait {{minutes}} min and try again."
  taken: This chat is already linked to account {{account}}. To link another, send "unlink" first, then the code again.
  unlinked: This chat is no longer linked to your account.
  lapsed: The login behind this chat's link has expired.
voice:
  heard: 'I heard: "{{transcript}}"'
  not_offered: I can't listen to voice notes here. Please type your message.
  failed: I could not make out that voice note, or it was too long. Please type your message.
