// What the page says by itself about payments, accounts, cards and disputes. Its other words are in wording.js.
export const paymentWords = {
  scheduledBadge: 'Scheduled',
  expected: (when) => `Expected by ${when}. There is no need to send it again.`,
  overdue: (when) => `It was expected by ${when}, and is taking longer. There is no need to send it again.`,
  underWay: 'Accepted, and not there yet. There is no need to send it again.',
  returned: 'The money has been sent back to your account.',

  // The label of a recipient, by its kind. One with no kind is a wallet.
  to: { iban: 'To IBAN', phone: 'To phone', email: 'To email', pix: 'To Pix key', address: 'To address', other: 'To' },
  toOwnAccount: 'To your account',
  // The label of one that is being saved or removed, and not paid.
  identifiers: { wallet: 'Wallet', iban: 'IBAN', phone: 'Phone', email: 'Email', pix: 'Pix key', address: 'Address', other: 'Details' },
  fields: { receives: 'What arrives', nextDate: 'Next payment', counterpartyName: 'Paid to', counterparty: 'Paid to' },
  paidOn: 'Payment date',
  cadences: { once: 'Once', weekly: 'Every week', biweekly: 'Every two weeks', monthly: 'Every month' },

  wallet: (number) => `wallet ${number}`,
  iban: (number) => `IBAN ${number}`,
  ownAccount: (name) => `your ${name} account`,
  heldBy: (name) => `Held by ${name}`,
  available: (amount) => `${amount} available`,
  expectedBy: (when) => `Expected by ${when}`,

  balance: 'Balance',
  byAccount: 'By account',
  accounts: { title: 'Accounts', sub: 'Sub-account' },
  cards: { title: 'Cards', card: 'Card', ending: (digits) => `Ending ${digits}`, statuses: { active: 'Active', frozen: 'Frozen', closed: 'Closed' } },
  payees: 'Saved payees',
  scheduled: {
    title: 'Scheduled transfers',
    to: (party) => `To ${party}`,
    on: (day) => `On ${day}`,
    next: (day) => `Next on ${day}`,
    from: (name) => `From your ${name} account`,
  },
  disputes: {
    title: 'Disputes',
    paid: (day) => `Paid ${day}`,
    opened: (day) => `Opened ${day}`,
    statuses: { open: 'Open', won: 'Won', lost: 'Lost', withdrawn: 'Withdrawn' },
  },
};
