# Telegram is on when the secret TELEGRAM_BOT_TOKEN is set.
telegram_url: https://api.telegram.org
# Messages sent per second, by all replicas together.
telegram_sends_per_second: 30

# WhatsApp through Meta is on when the secrets META_ACCESS_TOKEN, META_APP_SECRET and META_VERIFY_TOKEN are set.
meta_url: https://graph.facebook.com
meta_api_version: v25.0
meta_phone_number_id: ""
# An approved template with one body parameter, for notices outside the 24-hour window. Empty: they are held.
meta_notice_template: ""
meta_notice_language: en

# WhatsApp through Twilio is on when the secrets TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN are set.
twilio_url: https://api.twilio.com
# The Content SID of an approved template with one variable, for notices outside the window. Empty: they are held.
twilio_notice_template: ""
# The URL at which browsers and Twilio reach this gateway, with no path of ours. Sign-in and approval links start with it, and Twilio's signatures cover it.
public_url: ""

# The business's WhatsApp number, such as "+15550100001", for deep links.
whatsapp_number: ""
whatsapp_sends_per_second: 80

# Messages sent to one chat per minute.
chat_sends_per_minute: 60
# A message that is older than this when its turn comes is not acted on.
channel_max_age: 1h
# Tries at sending one message before it is dead. The pause between tries doubles from 1 second up to 5 minutes.
channel_send_attempts: 20
# How long after a replica dies the others take over its messages and its Telegram polling.
channel_lease: 10s
# How often to look for work that other replicas left.
channel_poll_every: 1s
# How long message ids, held messages and dead ones are kept. At least 8d, since Meta redelivers for 7.
channel_retention: 14d
# How long a link code can be used.
link_code_ttl: 10m

# An OpenAI-compatible base URL ending in /v1, whose key is the secret COUNTERSIGN_TRANSCRIPTION_KEY.
# Empty: the model's URL and key if its provider is openai; otherwise voice notes are answered with a request for text.
transcription_url: ""
# "none" switches transcription off.
transcription_model: gpt-transcribe
transcription_timeout: 30s
# The largest voice note that is downloaded. A megabyte is several minutes of speech.
voice_max_bytes: 1048576
