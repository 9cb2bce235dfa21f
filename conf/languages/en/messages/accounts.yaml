# Wording for accounts, currencies and recipients.

# Added to an action's summary if its template does not show them.
summary:
  recipientName: "{{summary}} ({{value}})"
  receives: "{{summary}}, arriving as {{value}}"
  note: "{{summary}}, with the note \"{{value}}\""

action:
  # After a refusal for want of money or allowance, which an action that is still unknown may have used.
  unsettled_too: "An earlier request may have used some of it. {{report}}"

# A question about several things that fit, by the role of the argument that it asks for.
choice:
  list: "{{#names}}{{^-first}}{{#-last}} or {{/-last}}{{^-last}}, {{/-last}}{{/-first}}{{.}}{{/names}}"
  recipient: "Who do you mean: {{choices}}?"
  account: "From which account: {{choices}}?"
  other: "There is more than one. Which do you mean: {{choices}}?"
  ask_again: "Ask again for {{choices}}."

warnings:
  name_mismatch: "The name does not match.{{#given}} You said {{given}}.{{/given}}{{#holder}} Your provider has this recipient as {{holder}}.{{/holder}} Check with the person you mean to pay before you go on."
  name_unchecked: "Your provider gave no name for this recipient, so I could not check that it is {{given}}."

refusals:
  ambiguous_recipient: More than one recipient fits that. Please give their full name or their account details.
  which_account: More than one account fits that.
  unknown_account: I can't find that account among yours.
  account_not_supported: I can't do that on that account here.
  date_past: That date has already passed. Which day do you mean?
  invalid_iban: That is not a valid IBAN. Its length or its check digits are wrong, so a character is probably mistyped. Please check it and send it again.
  invalid_clabe: That is not a valid CLABE. It has 18 digits and the last is a check digit, so one is probably mistyped. Please check it and send it again.
  invalid_cpf: That is not a valid CPF. Its check digits are wrong, so a digit is probably mistyped. Please check it and send it again.
  invalid_cnpj: That is not a valid CNPJ. Its check digits are wrong, so a character is probably mistyped. Please check it and send it again.
  invalid_phone: That is not a valid phone number. Please check it and send it again, with its country code.
  invalid_chain_address: That is not a valid blockchain address. Its length or its checksum is wrong, so a character is probably mistyped. Please copy it again.
