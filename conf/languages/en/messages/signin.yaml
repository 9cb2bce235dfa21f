# Signing in, and approvals that need it.
warnings:
  fresh_login: This chat was linked a while ago, so this needs a fresh login on the web.
action:
  fresh_login: To approve this one, open the link in your chat and log in again. Nothing has been done yet.
  other_login: This login has no permission to answer that request, so I have left it as it is.
# The pages that a chat's sign-in link leads to.
sign_in:
  title: Link a chat
  apps:
    telegram: Telegram
    whatsapp: WhatsApp
  form_lead: Log in to link the {{app}} chat "{{label}}" to your account. Go on only if that chat is your own.
  email: Email
  password: Password
  submit: Log in
  code_lead: 'To link the {{app}} chat "{{label}}" to your account, send us this message from that chat.'
  code_warning: A linked chat can see your account and move your money. If someone else sent you here, or asks you for this code, it is a scam. Close this page, and never give the code to anyone.
  code_expiry: It works once, only from that chat, for {{minutes}} min.
  open_chat: Open the chat
  failed_title: You are not signed in
  failed: The sign-in was cancelled, took too long or could not be checked. Please start again.
  expired: This link has expired. Send any message in the chat to get a new one.
  not_fresh: Your provider did not confirm that you have just logged in. If this happens again, please contact support.
  no_access: This login has no access to the assistant. Please contact support.
  unavailable: Signing in is unavailable at the moment. Please try again shortly.
  open_page: Open the assistant
