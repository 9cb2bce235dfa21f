model:
  rejected: "I can't do that, and nothing was done. {{help}}"
  withheld: I'm sorry, I don't have an answer to that which I can be sure of. You could put it another way, or say "talk to a human".
  unsettled: An action on your account is still being checked, and I will tell you the result. There is no need to repeat it.
  # `parts` are the customer's own words, which the model's plan passed over.
  passed_over: "I can't do the part about {{#parts}}\"{{.}}\"{{/parts}}, so I have done nothing. To go ahead without it, ask again and leave it out."
  not_narrowed: "I could not look up {{#parts}}{{^-first}} or {{/-first}}\"{{.}}\"{{/parts}}. What follows is for the account that you are using, as it stands now."
  # The model's own words, once checked.
  prose: "{{text}}"
  # Under them, when the customer asked for an action and got no preview.
  changed_nothing: (This message changed nothing on your account.)
  same_again: Nothing has been done yet. I need a plain "yes" for that.
citation:
  # A cited value. In a calculation's working it has a label. A memo is `quoted`.
  filled: '{{#quoted}}"{{value}}"{{/quoted}}{{^quoted}}{{value}}{{/quoted}}{{#label}} ({{label}}){{/label}}'
  label: "{{#account}}{{account}} account, {{/account}}{{title}}{{#item}}: {{item}}{{/item}}{{#scope}}, {{scope}}{{/scope}}"
  row: "{{item}}, {{date}}"
calculation:
  working:
    sum: "{{#values}}{{^-first}} + {{/-first}}{{.}}{{/values}}"
    difference: "{{#values}}{{^-first}} − {{/-first}}{{.}}{{/values}}"
    product: "{{first}} × {{second}}"
    quotient: "{{first}} ÷ {{second}}"
    share: "{{second}} of {{first}}"
    percentage: "{{first}} as a share of {{second}}"
    projection: "Earnings on {{first}} at a steady {{second}} a year over {{days}} days"
    duration: "{{first}} at {{second}} {{#weekly}}a week{{/weekly}}{{#monthly}}a month{{/monthly}}{{^weekly}}{{^monthly}}every {{days}} days{{/monthly}}{{/weekly}}"
  refused:
    untraced: I only calculate with numbers that you gave me and figures from your account. Which numbers do you mean?
    unknown_figure: I can't find that figure on your account, so I can't work that out.
    mixed_units: Those figures are not in units that go together, and I don't convert currencies.
    out_of_range: I can't work that out with those numbers.
tools:
  search_help:
    result: "{{#passages}}{{#-first}}These help articles may answer that: {{/-first}}{{^-first}}, {{/-first}}\"{{title}}\"{{#-last}}.{{/-last}}{{/passages}}{{^passages}}I don't know: our help articles don't cover that. Say \"talk to a human\" to ask a person.{{/passages}}"
  calculate:
    result: "{{working}} {{#rounded}}≈{{/rounded}}{{^rounded}}={{/rounded}} {{#amount}}{{amount}}{{/amount}}{{#percent}}{{percent}}{{/percent}}{{#count}}{{count}}{{/count}}{{#date}} of them, ending on {{date}}{{/date}}"
sources:
  # The lines under a model's words that say what its figures are.
  list: |-
    {{#lines}}
    ↳ {{.}}
    {{/lines}}
  field: "{{#account}}{{account}} account, {{/account}}{{#item}}{{item}}{{#last4}} ending {{last4}}{{/last4}}, {{/item}}{{title}}{{#scope}}, {{scope}}{{/scope}}: {{value}}"
  row: '{{#account}}{{account}} account, {{/account}}{{date}}: {{#type}}{{type}} of {{/type}}{{amount}}{{#party}} {{#in}}from{{/in}}{{^in}}to{{/in}} {{party}}{{/party}}{{#memo}}, "{{memo}}"{{/memo}}{{#fee}}, fee {{fee}}{{/fee}}{{#status}}, {{status}}{{/status}}'
  scope: "{{#from}}from {{from}}{{#to}} to {{to}}{{/to}}{{/from}}{{^from}}{{#to}}up to {{to}}{{/to}}{{^to}}{{#month}}in {{month}}{{/month}}{{^month}}all time{{/month}}{{/to}}{{/from}}{{#filters}} ({{filters}}){{/filters}}"
  filter: "{{name}}: {{value}}"
  calculation: "{{working}} {{#rounded}}≈{{/rounded}}{{^rounded}}={{/rounded}} {{value}}{{#years}} years{{/years}}"
  given: "{{value}} is the figure that you gave"
# The lines in a preview that say where a value came from, if the customer did not write it.
origin:
  calculation: "That is {{working}}."
  figure: "That is from your account ({{source}})."
  leaving: "That leaves you at least {{value}}, after any fee."
  payment: "That is the same as you sent {{^named}}wallet {{/named}}{{party}} on {{date}}."
  # Where code can't tell that the customer meant a worked-out amount, it asks first.
  unsure: "Here is what I have: {{#steps}}{{^-first}}, then {{/-first}}{{.}}{{/steps}}."
  use_it: Shall I use that amount? Say "yes" to see the preview, or give me another.
  agreed: That is the amount that you agreed to.
  step: "{{#first}}First{{/first}}{{^first}}Then{{/first}}, {{working}}."
  paid_before: "Wallet {{wallet}} is {{party}}, who you paid on {{date}}."
  mentioned: That is the amount that you mentioned.
  just_moved: That is the amount that you last moved.
  action: That repeats your last one in this conversation.
  party: "{{^named}}Wallet {{/named}}{{party}} is who you {{#date}}paid on {{date}}{{/date}}{{^date}}mentioned earlier{{/date}}."
  item: "{{item}} has the {{#highest}}highest{{/highest}}{{^highest}}lowest{{/highest}} {{title}}{{#others}} of those that earn{{/others}}, {{value}}."
  several: "You have sent {{^named}}wallet {{/named}}{{party}} different amounts: {{#payments}}{{^-first}}, {{/-first}}{{value}} on {{date}}{{/payments}}."
article:
  named: "↳ From the help article \"{{title}}\""
  quoted: |-
    {{passage}}
    ↳ From the help article "{{title}}"
