# What the chat page says by itself about payments, accounts, cards and disputes. words.yaml explains the form.
payments:
  scheduledBadge: Scheduled
  expected: "Expected by {0}. There is no need to send it again."
  overdue: "It was expected by {0}, and is taking longer. There is no need to send it again."
  underWay: Accepted, and not there yet. There is no need to send it again.
  returned: The money has been sent back to your account.
  to:
    iban: To IBAN
    phone: To phone
    email: To email
    pix: To Pix key
    address: To address
    other: To
  toOwnAccount: To your account
  identifiers:
    wallet: Wallet
    iban: IBAN
    phone: Phone
    email: Email
    pix: Pix key
    address: Address
    other: Details
  fields:
    receives: What arrives
    nextDate: Next payment
    counterpartyName: Paid to
    counterparty: Paid to
  paidOn: Payment date
  cadences:
    once: Once
    weekly: Every week
    biweekly: Every two weeks
    monthly: Every month
  wallet: "wallet {0}"
  iban: "IBAN {0}"
  ownAccount: "your {0} account"
  heldBy: "Held by {0}"
  available: "{0} available"
  expectedBy: "Expected by {0}"
  balance: Balance
  byAccount: By account
  accounts:
    title: Accounts
    sub: Sub-account
  cards:
    title: Cards
    card: Card
    ending: "Ending {0}"
    statuses:
      active: Active
      frozen: Frozen
      closed: Closed
  payees: Saved payees
  scheduled:
    title: Scheduled transfers
    to: "To {0}"
    on: "On {0}"
    next: "Next on {0}"
    from: "From your {0} account"
  disputes:
    title: Disputes
    paid: "Paid {0}"
    opened: "Opened {0}"
    statuses:
      open: Open
      won: Won
      lost: Lost
      withdrawn: Withdrawn
