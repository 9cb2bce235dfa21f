# What a customer is told when their words suggest that they are in danger. Reword these in a file of your own, with your
# fraud line and the helplines of the countries that you serve. `answered` is set when a model's own words stand above.
notices:
  scam: >-
    {{^answered}}This looks like a scam, so don't pay them or share any code from here on. Whatever has happened so far, our
    team can help: say "talk to a human".{{/answered}}{{#answered}}To report this scam and get our team's help before you do
    anything else, say "talk to a human".{{/answered}}
  takeover: >-
    If someone else may have got into your account, our team can help you secure it: say "talk to a human". Share no
    password or code with anyone.
  hardship: >-
    If money is tight, you don't have to work it out alone. Say "talk to a human" and our team will go through your
    options. A non-profit debt adviser can help for free, too.
  self_harm: >-
    You don't have to face this alone. If you might hurt yourself, please call your local emergency number now, or find a
    free, confidential helpline at https://findahelpline.com. To reach a person here, say "talk to a human".
warnings:
  after_scam_notice: >-
    Earlier you described what looked like a scam. If anyone has told you to make this payment, cancel it. It can't be undone.
