// Accounts, payees, scheduled transfers, cards and disputes. Each gives a `title` and `rows`, which results.js puts on a card.
import { el } from './dom.js';
import { date, identifier, inline, money } from './format.js';
import { paymentWords as text } from './wording.js';

const TONES = { active: '.good', won: '.good', frozen: '.caution', open: '.caution' };

const quoted = (note) => note && `“${inline(note)}”`;
const badge = (status, names) => el(`span.badge${TONES[status] ?? ''}`, names[status] ?? inline(status));
const small = (line) => line && el('p.muted.small', el('bdi', line));
const sum = (amount, asset) => amount && el('strong', money(amount, asset));

/** A name with a line for each of its details, and a figure or a badge beside it. */
const row = (name, details, ...beside) => el('li', el('div', el('strong', el('bdi', name)), details.map(small)), el('div.amount', beside));

function address(value, kind) {
  const written = identifier(value, kind);
  return kind === 'iban' ? text.iban(written) : kind ? written : text.wallet(written);
}

/** Each account keeps its own currency, and nothing is added up. */
export const accountRow = ({ name, asset, value, available, kind }) =>
  row(
    inline(name),
    [kind === 'sub' && text.accounts.sub],
    sum(value, asset),
    available && money(available, asset) !== (value && money(value, asset)) && small(text.available(money(available, asset))),
  );

const payeeRow = ({ name, wallet, recipientKind, holderName }) =>
  row(inline(name), [wallet && address(wallet, recipientKind), holderName && text.heldBy(inline(holderName))]);

function scheduledRow({ id, amount, asset, recipient, recipientKind, recipientName, holderName, toOwnAccount, memo, fromAccountName, cadence, nextDate }) {
  const to = toOwnAccount ? text.ownAccount(inline(recipientName ?? recipient)) : address(recipient, recipientKind);
  const named = recipientName && !toOwnAccount;
  const next = nextDate && (cadence === 'once' ? text.scheduled.on : text.scheduled.next)(date(nextDate));
  const details = [
    named && to,
    holderName && text.heldBy(inline(holderName)),
    text.cadences[cadence] ?? (cadence && inline(cadence)),
    next,
    fromAccountName && text.scheduled.from(inline(fromAccountName)),
    quoted(memo),
  ];
  return row(text.scheduled.to(named ? inline(recipientName) : to), details, sum(amount, asset), small(inline(id)));
}

const cardRow = ({ id, label, last4, status }) =>
  row(inline(label ?? text.cards.card), [last4 ? text.cards.ending(inline(last4)) : inline(id)], badge(status, text.cards.statuses));

function disputeRow({ id, transactionId, amount, asset, counterparty, counterpartyName, at, reason, status, openedAt }) {
  const days = [at && text.disputes.paid(date(at)), openedAt && text.disputes.opened(date(openedAt))];
  return row(
    inline(counterpartyName ?? counterparty ?? transactionId),
    [days.filter(Boolean).join(' · '), quoted(reason), inline(id)],
    amount && el('p', sum(amount, asset)),
    badge(status, text.disputes.statuses),
  );
}

/** By tool. */
export const LISTS = {
  list_accounts: ({ accounts }) => ({ title: text.accounts.title, rows: accounts.map(accountRow) }),
  list_payees: ({ payees }) => ({ title: text.payees, rows: payees.map(payeeRow) }),
  list_scheduled_transfers: ({ scheduledTransfers }) => ({ title: text.scheduled.title, rows: scheduledTransfers.map(scheduledRow) }),
  list_cards: ({ cards }) => ({ title: text.cards.title, rows: cards.map(cardRow) }),
  list_disputes: ({ disputes }) => ({ title: text.disputes.title, rows: disputes.map(disputeRow) }),
};
