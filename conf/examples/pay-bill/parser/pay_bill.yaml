# Optional: more wording for the rule parser, which already knows the tool's name and title.
tools:
  pay_bill:
    say: pay my|the|a bill (of)
    arguments:
      invoice: {after: (for) invoice}
