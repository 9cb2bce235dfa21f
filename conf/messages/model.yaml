model:
  rejected: "I can't do that, and nothing was done. {{help}}"
  withheld: I can't give you a checked answer to that. Say "help" to see what I can do.
tools:
  calculate:
    result: "{{working}} = {{#amount}}{{amount}}{{/amount}}{{#percent}}{{percent}}{{/percent}}"
