tools:
  talk_to_human:
    result: "{{#notified}}I have told the support team that you would like to talk to a person.{{#contact}} You can also reach them here: {{contact}}{{/contact}}{{/notified}}{{^notified}}A person can't join this chat, but our support team will be glad to help. {{#contact}}You can reach them here: {{contact}}{{/contact}}{{^contact}}Please use the support contact in your provider's app or website.{{/contact}}{{/notified}}"
refusals:
  paused: This is paused at the moment. Please try again later, or contact support.
  over_action_limit: "That is over the limit of {{maxAmount}} for one payment here."
  over_daily_limit: "That is over your limit for 24 hours. You can still move {{maxAmount}}."
  over_new_destination_limit: "Payments to a new destination are limited at first. You can still send {{maxAmount}} there for now."
  operator_failed: Our staff have checked, and it did not go through.
