parser:
  help: |-
    Here is what I can do:
    {{#tools}}
    • {{title}}: "{{example}}"
    {{/tools}}
    Nothing changes on your account until you have seen a preview and said yes.
  not_understood: I didn't understand that. Say "help" to see what I can do.
ask:
  amount: How much?
  recipient: Who should receive it? Give a wallet number or a saved payee.
  other: "Which {{argument}}?"
