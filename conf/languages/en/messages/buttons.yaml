# Wording for the buttons under a question in Telegram and WhatsApp.
buttons:
  # Opens WhatsApp's list of answers. At most 20 characters are shown.
  open_list: Choose
  stale: That button belongs to a question that is no longer open, so I have done nothing with it. Please type what you would like.
