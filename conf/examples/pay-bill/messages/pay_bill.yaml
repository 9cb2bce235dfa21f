tools:
  pay_bill:
    summary: "Pay {{amount}} to {{biller}}{{#invoice}} for invoice {{invoice}}{{/invoice}}"
    receipt: "Paid {{amount}} to {{biller}}."
refusals:
  unknown_biller: I can't find that biller.
ask:
  pay_bill:
    biller: Which biller?
