model:
  rejected: "I can't do that, and nothing was done. {{help}}"
  withheld: I can't give you a checked answer to that, and this message changed nothing on your account. Say "help" to see what I can do.
  unsettled: An action on your account is still being checked, and I will tell you the result. There is no need to repeat it.
  # `parts` are the customer's own words, which the model's plan passed over.
  passed_over: "I can't do the part about {{#parts}}\"{{.}}\"{{/parts}}, so I have done nothing. To go ahead without it, ask again and leave it out."
  not_narrowed: "I could not look up {{#parts}}{{^-first}} or {{/-first}}\"{{.}}\"{{/parts}}. What follows is for the account that you are using, as it stands now."
  # The model's own words, once checked. `caution` is set when the customer may take them for an outcome.
  prose: |-
    {{text}}{{#caution}}

    (This message changed nothing on your account.){{/caution}}
citation:
  # A cited value with its label. Free text is `quoted`.
  filled: '{{#quoted}}"{{value}}"{{/quoted}}{{^quoted}}{{value}}{{/quoted}}{{#label}} ({{label}}){{/label}}'
  label: "{{title}}{{#item}}: {{item}}{{/item}}{{#from}}, from {{from}}{{/from}}{{#to}}{{^from}}, up{{/from}} to {{to}}{{/to}}"
calculation:
  working:
    sum: "{{#values}}{{^-first}} + {{/-first}}{{.}}{{/values}}"
    difference: "{{#values}}{{^-first}} − {{/-first}}{{.}}{{/values}}"
    product: "{{first}} × {{second}}"
    share: "{{second}} of {{first}}"
    percentage: "{{first}} as a share of {{second}}"
    projection: "Earnings on {{first}} at a steady {{second}} a year over {{days}} days"
  refused:
    untraced: I only calculate with numbers that you gave me and figures from your account. Which numbers do you mean?
    unknown_figure: I can't find that figure on your account, so I can't work that out.
    mixed_units: Those figures are not in units that go together, and I don't convert currencies.
    out_of_range: I can't work that out with those numbers.
tools:
  calculate:
    result: "{{working}} {{#rounded}}≈{{/rounded}}{{^rounded}}={{/rounded}} {{#amount}}{{amount}}{{/amount}}{{#percent}}{{percent}}{{/percent}}"
sources:
  # The lines under a model's words that say what its figures are.
  list: |-
    {{#lines}}
    ↳ {{.}}
    {{/lines}}
article:
  named: "↳ From the help article \"{{title}}\""
  quoted: |-
    {{passage}}
    ↳ From the help article "{{title}}"
