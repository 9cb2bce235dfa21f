conversation:
  language_switched: Va bene, continuo in italiano.
  rate_limited: "Aspetta {{seconds}} {{#seconds_one}}secondo{{/seconds_one}}{{^seconds_one}}secondi{{/seconds_one}}."
  sentences: "{{text}}"
channel: {confirm_button: Conferma, cancel_button: Annulla}
action:
  preview: "{{summary}}? Rispondi sì o no."
account: {named: "Conto: {{name}}.", main: Principale}
notices:
  names: "{{#and}}{{#names}}{{this}}\n{{/names}}{{/and}}"
tools:
  portfolio_value: {title: Saldo, example: saldo, result: "Il tuo saldo è {{total}}."}
  transfer:
    summary: "Inviare {{amount}} a {{recipient}}"
    receipt: "Ho inviato {{amount}}."
values:
  cadence: {weekly: settimanale}
