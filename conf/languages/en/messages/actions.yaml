# Wording for previews, outcomes and refusals. Each value is a Mustache template; the output is plain text.
action:
  preview: |-
    {{#lead}}{{lead}}
    {{/lead}}{{summary}}?{{#fee}} Fee: {{fee}}.{{/fee}}{{#balanceAfter}} Available balance after: {{balanceAfter}}.{{/balanceAfter}}
    {{#warnings}}
    {{.}}
    {{/warnings}}
    {{#waiting}}
    Waiting after this one: {{waiting}} more, each with its own preview.
    {{#queued}}
    • {{title}}{{#amount}}: {{amount}}{{/amount}}{{#recipient}} to {{#wallet}}wallet {{/wallet}}{{recipient}}{{/recipient}}{{#details}} ({{details}}){{/details}}
    {{/queued}}
    {{/waiting}}
    {{#stepUp}}For your safety, approve this one on the web, where it is waiting among your conversations: {{stepUp}}
    Reply "no" to cancel.{{/stepUp}}{{^stepUp}}Reply "yes{{#code}} {{code}}{{/code}}" to confirm or "no" to cancel.{{/stepUp}}
  shown_again: Nothing has been done yet. This is still waiting for your answer.
  not_seen: That yes was not for the preview that is open now, so nothing has been done. This is the one that is waiting.
  explicit_yes: This one needs a clear "yes". Nothing has been done yet.
  needs_code: Nothing has been done yet. To approve this one, include its code.
  step_up: This one can't be approved in this chat. Nothing has been done yet.
  typed_only: I can only take a confirmation that you type or tap yourself. Nothing has been done yet.
  changed: "Something changed since your preview, so I have not gone ahead: {{changes}}."
  change: "{{label}} was {{before}} and is now {{after}}"
  change_warning: there is a new warning
  repeat: "You did the same thing a moment ago, so this would be a second time. {{receipt}}"
  repeat_pending: "The same payment is already on its way{{#reference}} ({{reference}}){{/reference}}, so this would send it a second time."
  replaces: "This replaces the earlier preview{{#summary}} ({{summary}}){{/summary}}, which was not carried out."
  next: Next in line.
  not_next: "I could not go on to the next one. {{reason}}"
  receipt: "{{receipt}}{{#fee}} Fee: {{fee}}.{{/fee}}{{#balanceAfter}} Available balance{{#late}} just after it{{/late}}: {{balanceAfter}}.{{/balanceAfter}}{{#reference}} Reference: {{reference}}.{{/reference}}"
  matched: "A transaction that matches your request has appeared on your account. {{receipt}}"
  pending: "Accepted, and on its way: {{summary}}.{{#expectedBy}} It {{#overdue}}was expected by {{expectedBy}}, and is taking longer{{/overdue}}{{^overdue}}is expected by {{expectedBy}}{{/overdue}}.{{/expectedBy}}{{#fee}} Fee: {{fee}}.{{/fee}}{{#balanceAfter}} Available balance: {{balanceAfter}}.{{/balanceAfter}}{{#reference}} Reference: {{reference}}.{{/reference}} I will tell you when it has gone through, so there is no need to repeat it."
  arrived: What was on its way has now gone through.
  returned: "This payment was returned: {{summary}}. {{reason}} The money has been sent back to your account.{{#reference}} Reference: {{reference}}.{{/reference}}"
  failed: "Not done: {{summary}}. {{reason}}"
  unknown: "I don't know yet whether this went through: {{summary}}. It is being checked, and I will tell you the result. I won't send it again, so there is no need to repeat it."
  other_terms: "Your provider has taken this, but reports other terms than you approved: {{summary}}. It has been marked for our staff to look into. I won't send it again, and please don't repeat it."
  declined: "Cancelled: {{summary}}. Nothing was done."
  withdrawn: "I have closed the earlier preview ({{summary}}). It was not carried out."
  too_late_to_decline: It is too late to cancel this, because it had already been approved.
  tampered: I can't be sure that this preview is still the one you saw, so I have closed it, and your answer has changed nothing. Say "transactions" to see what has happened on your account.
  # What was done earlier. A receipt that describes a setting may no longer be true, so there the summary stands in for it.
  past: "Done on {{date}}: {{#receipt}}{{receipt}}{{/receipt}}{{^receipt}}{{summary}}.{{/receipt}}"
  still_open: "Not yet: {{summary}} is still waiting for your answer."
  ask_again: Ask again if you still want it.
  looked_for: "I looked for \"{{name}}\"."
  expired: "That preview has expired: {{summary}}. Nothing was done. Ask again if you still want it."
  superseded: "That preview is no longer open: {{summary}}. Nothing was done with it."
  busy: Another action on this account is still running. Nothing has been done; confirm again in a moment.
  dropped: "I have also dropped what was waiting after it ({{count}} more)."
  none_open: There is nothing waiting for your confirmation, so I have changed nothing.
  not_found: I can't find that confirmation in this conversation.

warnings:
  new_destination: You have not sent money to this destination before.
  large_amount: "This is more than {{percent}}% of your portfolio."
  sub_account: "This acts on the sub-account {{subAccount}}, not your own account."
  repeat: This repeats an action from the last few minutes.
  other: "Your provider has flagged this action ({{code}})."

refusals:
  insufficient_funds: "There is not enough money for that{{#available}}: {{available}} is available{{/available}}{{#fee}}, and the fee is {{fee}}{{/fee}}."
  invalid_amount: The amount must be more than zero.
  amount_too_large: "That amount is too large.{{#maxAmount}} The most allowed is {{maxAmount}}.{{/maxAmount}}"
  too_many_decimals: "That amount has too many decimal places{{#decimals}}: {{asset}} has {{decimals}}{{/decimals}}. I don't round amounts, so please give the exact one."
  unsupported_asset: "This account holds {{#asset}}{{asset}}{{/asset}}{{^asset}}another currency{{/asset}}, and I don't convert currencies. How much{{#asset}} in {{asset}}{{/asset}} do you mean?"
  invalid_share: A share must be more than 0% and at most 100%.
  nothing_to_share: There is nothing there to move.
  unknown_recipient: I can't find that wallet or saved payee. Who should receive it?
  same_account: That is your own wallet, so there is nothing to send.
  unknown_position: I can't find that position. Say "positions" or "rates" to see the names.
  same_position: Those are the same position, so there is nothing to move.
  unknown_protocol: I can't find that protocol. Say "rates" to see the names.
  unknown_strategy: I can't find that strategy. Say "list strategies" to see them.
  not_following: You are not following that strategy.
  no_change: That is already how it is set.
  not_found: I can't find that on this account.
  which_one: There is more than one. Which do you mean? Describe it, for example by its amount, its name or how often it runs.
  limit_exceeded: "That is over a limit on your account.{{#maxAmount}} The most allowed is {{maxAmount}}.{{/maxAmount}}"
  fee_changed: The fee went up at the last moment. Ask again to see the new fee.
  account_frozen: This account is frozen. Please contact support.
  not_permitted: You don't have permission to do that on this account.
  not_offered: I can't do that here.
  signed_out: Your login has expired. Please log in again.
  invalid_period: That period ends before it starts.
  altered: Your provider could not preview exactly what you asked for.
  unavailable: I can't reach your account right now. Please try again shortly.
  recheck_failed: I could not check it with your provider one last time, so nothing was sent. Please ask again.
  never_arrived: Your provider has confirmed that it did not go through, so nothing was moved.
  other: "Your provider refused it ({{code}})."

# Why a payment came back, or failed on its way.
returns:
  account_closed: The recipient's account is closed.
  invalid_account: The recipient's bank could not find that account.
  account_blocked: The recipient's account cannot take payments at present.
  name_mismatch: The name did not match the one on the recipient's account.
  recipient_refused: The recipient or their bank refused it.
  currency_not_accepted: The recipient's account does not take that currency.
  limit_exceeded: It was over a limit on the amount.
  compliance: It did not pass a check that banks are required to make.
  duplicate: It was taken for a copy of another payment.
  recalled: It was called back after it had been sent.
  unspecified: Your provider gave no reason.
  other: "Your provider gave the reason as {{code}}."

notices:
  alert_fired: "Alert {{alertId}}: {{#protocol}}the {{protocol}} rate is {{value}}%, {{comparator}} your {{threshold}}%{{/protocol}}{{^protocol}}your balance is {{value}} {{asset}}, {{comparator}} your {{threshold}} {{asset}}{{/protocol}}."
  recurring_deposit_ran: "Your recurring deposit {{recurringDepositId}} ran: {{amount}} was added."
