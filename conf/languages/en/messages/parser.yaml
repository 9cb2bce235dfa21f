# What the rule parser says, and the questions that it and the check on a model's plan ask.
parser:
  help: |-
    Here is what I can do:
    {{#topics}}
    • {{topic}}: {{#examples}}{{^-first}}, {{/-first}}"{{example}}"{{/examples}}
    {{/topics}}
    {{#others}}
    • {{title}}: "{{example}}"
    {{/others}}
    Say "more" for the whole list, or a topic, like "help with payments". Nothing changes on your account until you have seen a preview and said yes.
  help_in_full: |-
    Here is what I can do:
    {{#tools}}
    • {{title}}: "{{example}}"
    {{/tools}}
    Nothing changes on your account until you have seen a preview and said yes.
  not_understood: I didn't understand that. Say "help" to see what I can do, or "talk to a human".
  ask_again: "I didn't understand that. {{question}} Or say \"cancel\" to drop it."
  greeting: I'm here to help with your account. Say "help" to see what I can do.
  no_request: I didn't take that as an instruction, so I have done nothing. Say "transactions" to see what has happened on your account, or "help" to see what I can do.
  not_asked: I'm not sure that you asked me to change anything, so I have done nothing. What would you like? Say "help" for examples.
  not_now: I can't do that at a later time or on that schedule, so I have done nothing. Ask again when you want it done.
  left_out: "I can't act on {{#parts}}{{^-first}}, {{/-first}}\"{{.}}\"{{/parts}}{{#more}} and more{{/more}}."
  yes_not_taken: A yes counts only by itself, so that one confirmed nothing.
  # Never said. The key stays so that a file which overrides it still loads.
  go_on: ""
  ask_in_full: "I have done nothing. Could you ask again in full, like \"{{example}}\"?"
  hidden: Part of that looked like a secret and was hidden from me, so I can't use it as an amount or a recipient.
  fragment: I can't tell whether that adds to the amount or replaces it, so please give the whole amount.
  so_far: "So far I have {{#amount}}{{.}}{{/amount}}{{^amount}}a payment{{/amount}}{{#recipient}} to {{.}}{{/recipient}}{{#day}}, for {{.}}{{/day}}{{#note}}, with the note \"{{.}}\"{{/note}}."
  amount_or_wallet: That could be a new amount or another wallet. For a wallet, say "to" and its number.
  amount_outdated: That amount was worked out for another account or currency.
  unclear_share: I can't tell what that is a share of. Give the amount, or say "half of my balance" or "everything".
  unclear_destination: >-
    Where should it go? Give the destination exactly, such as an IBAN. Or say "yes" to preview a plain withdrawal, which
    goes wherever your provider normally pays you.
  unclear_day: I can't be sure which day you mean.
  which_day: "Should it go on {{#days}}{{^-first}} or {{/-first}}{{.}}{{/days}}? Choose, or give another date."
  day_or_note: That day may be when to pay, or part of what the money is for.
  note_end: I can't tell where the note ends. Put it in quotation marks, like note "see you Friday".
  once_or_repeat: That day may be for a single payment, or for the first of the repeating ones.
  past_day: That day has passed.
  no_exact_day: I need the exact day, such as "Friday next week" or "the 15th of next month".
  was_refused: "It was refused, so it changed nothing. {{why}}"
  no_hour: I can choose the day of a payment, but not its time.
  unclear_schedule: I can't tell when that should go, or how often. Give one first day, and say if it repeats.
  no_such_cadence: I can't repeat a payment on that schedule. It can go weekly, every two weeks or monthly.
  no_end: I can't give a repeating payment an end. It would go on until you cancel it, so leave the end out if that suits you.
  shared_terms: I can't tell which of those payments the day or the account is for. Please ask for one at a time.
  alert_on_total: >-
    I can watch your total balance or a position's rate, but not your cash or the amount in one position. Say "yes" to
    preview an alert on your total balance instead.
  alert_on_rate: >-
    I can watch a position's rate, but not the amount in it. Say "yes" if you mean its rate, in percent.
  not_on_account: "I can't do that with the account {{name}}, so I have done nothing."
  move_instead: >-
    You can move money there from another account. Give the amount that should leave that one, in its currency, like
    "move 200 to {{name}}". The preview shows how much arrives.
  no_need_to_switch: "There is no need to switch to {{name}}. Name it in your request, like \"balance of {{name}}\" or \"send 20 to wallet 42 from {{name}}\"."
  note_not_attached: "I can't attach a note, so \"{{note}}\" will not go with it."
  did_you_mean: "Your saved payees include {{#parts}}{{^-first}}, {{/-first}}\"{{.}}\"{{/parts}}{{#more}} and more{{/more}}."
  not_narrowed: "I can't show that for {{#parts}}{{^-first}}, {{/-first}}\"{{.}}\"{{/parts}}{{#more}} and more{{/more}}. This is for the account as a whole, as it stands now."
  switch_first: "I act only on the account that you are using, so I have done nothing. Say \"{{#name}}switch to {{name}}{{/name}}{{^name}}back to my account{{/name}}\" first, and then ask again."
  no_record: I have no record of that among your latest requests here. Say "transactions" to see all that has happened on your account.
  on_record: |-
    {{#several}}
    More than one request fits. The latest comes first:
    {{/several}}
    {{#actions}}
    {{#several}}• {{/several}}{{^done}}Asked on {{date}}. {{/done}}{{report}}
    {{/actions}}
    {{#more}}There are earlier ones too. Say "transactions" to see them.{{/more}}
  only_scheduled: For a scheduled transfer, "done" means only that it was set up. Say "transactions" to see what has been paid, or "my scheduled transfers" for what is still to come.
  not_filtered: "I could not use {{#parts}}{{^-first}}, {{/-first}}\"{{.}}\"{{/parts}}{{#more}} and more{{/more}} to narrow this down."
  set_aside: I need to check one part of that first. Please ask for the rest again afterwards.
  too_many: "I can take {{most}} requests in one message at most, so I have done none of them."
  out_of_range: One of those values is not one I can use, so I have done nothing. Say "help" for examples.
  unclear_amount: That amount can be read in more than one way. Please write it in digits with no thousands separator, like 1000 or 1.50.
  several_amounts: I see more than one amount there.
  no_shares: I need an exact amount for that, not a share.
  no_such_name: "I can't find \"{{name}}\"."
  no_more: There is no more to show.
  nothing_to_repeat: There is nothing to go on with. Tell me what you would like to do.
  switched: "You are now using the sub-account {{name}}. Say \"back to my account\" to leave it."
  switched_back: You are now using your own account.
  no_such_account: "I can't tell which sub-account \"{{name}}\" is."
  account_fixed: The app that you are using has chosen the account, so I can't switch it from here.

refusals:
  receiving_currency: "I need the amount that should leave your {{asset}} account, not the amount that should arrive. How much in {{asset}}? The preview will show the rate and how much arrives."

# The headings of the topics in conf/parser/help.yaml.
help_topics:
  balances: Balances
  payments: Payments
  payees: Payees
  cards: Cards
  disputes: Disputes
  savings: Savings
  alerts: Alerts
  support: Support
  other: "{{name}}"

# Replies to the phrases in conf/parser/remarks.yaml.
remarks:
  goodbye: Any time. I'm here when you need me.
  robot: I am an automated assistant. Say "help" to see what I can do, or "talk to a human".
  how_to: Just tell me what you want done, and you will see a preview first. Say "help" for examples.
  fees: Ask for what you want done. The preview shows any fee that your provider quotes, and nothing happens until you say yes.
  undo: >-
    I can't undo what is already done, and I have changed nothing. If a preview is still waiting, "no" cancels it. An alert
    or a recurring deposit can be stopped for the future. For money that has moved, say "talk to a human".
  went_through: If I gave you a receipt, it is done. Say "transactions" to see what has happened on your account.
  duration: I don't know how long your provider takes. I give you a receipt as soon as it reports that something is done.
  opt_out: >-
    I write first only with alerts and news of your account. To end an alert, say "my alerts" and then which to cancel, like
    "cancel the balance alert". To stop messages in Telegram or WhatsApp, send STOP or "unlink" in that chat.
  change_scheduled: >-
    I can't change, pause or skip a scheduled transfer, so I have done nothing. Say "my scheduled transfers" to see them,
    cancel the one that you mean, and then set up a new one.
  convert: >-
    Money changes currency when it moves between your own accounts. Say "my accounts" to see them, and then "move 100 to"
    and the name of the one that should receive it.
  rename: I can't rename anything. To give a payee another name, remove them and save them again, like "save wallet 45 as Mia".
  safety: Nothing happens until you say yes to a preview, and then only what it shows. Check it first, because I can't undo it.
  nothing_under_way: I can't tell what to repeat or change. Please ask in full, with the amount, and you will see a preview first.
  trouble: I can't put that right myself, and I have changed nothing. Say "talk to a human" to reach your provider's support.

# The question for a missing argument is the first of ask.<tool>.<argument>, ask.<argument> and ask.<its role>.
ask:
  amount: "How much{{#payee}} do you want to send to {{.}}{{/payee}}?"
  date: On which day should it go, or start? Say "today", a weekday or a date.
  recipient: Who should receive it? Give a wallet number or a saved payee.
  destination: Where should it go? Give the destination exactly.
  other: "Which {{argument}}?{{#choices}} Choose from: {{choices}}.{{/choices}}"
  cadence: "How often? Choose from: {{choices}}."
  risk: "Which risk level? Choose from: {{choices}}."
  strategy: "Which strategy? {{#choices}}Choose from: {{choices}}.{{/choices}}{{^choices}}Give its name; \"list strategies\" shows them.{{/choices}}"
  metric: Should I watch your balance or a rate?
  comparator: Should I alert you when it is above a level, or below?
  threshold: At what level?
  add_payee:
    name: What name should I save them under?
    recipient: What is their wallet number, or other account details?
  remove_payee:
    payee: Which payee should I remove? Say "my payees" to see them.
  calculate:
    operation: Ask it in one go, like "what is 20% of my balance" or "what would 1000 earn at 5% in 90 days".
  rebalance:
    amount: "How much do you want to move?{{#choices}} It can go between your positions ({{choices}}), or to a wallet or saved payee.{{/choices}}"
    from: "Which position should it come from?{{#choices}} You have: {{choices}}.{{/choices}}"
    to: "Which position should it go to?{{#choices}} Choose from: {{choices}}.{{/choices}}"
