// The rows of a confirmation card: each field of a preview or a result, with its label.
import { el } from './dom.js';
import { capital, field, identifier, inline, moment } from './format.js';
import { paymentWords, words } from './wording.js';

/** Who pays whom comes first, and what it costs comes last. Fields that are not named stand in between. */
const FIRST = ['amount', 'fromAccount', 'fromAccountName', 'name', 'recipientName', 'holderName', 'recipient', 'receives', 'rate', 'quoteExpiresAt'];
const LAST = ['fee', 'balanceAfter', 'reference'];
/** These only say how to show another field, or mean nothing to a customer. */
const UNSHOWN = ['asset', 'recipientKind', 'toOwnAccount', 'quoteId'];
/** An id is left out where the field that names the same thing is there. */
const NAMED_BY = { payee: 'name', cardId: 'last4', counterparty: 'counterpartyName' };
/** Every dry run moves these, so they are never marked as changed. */
const MOMENTS = ['quoteExpiresAt', 'expectedBy'];

const place = (name) => (FIRST.includes(name) ? FIRST.indexOf(name) - FIRST.length : LAST.indexOf(name) + 1);

function isShown(name, all) {
  const isUnit = name.endsWith('Asset') && name.slice(0, -'Asset'.length) in all;
  const isOwnId = name === 'recipient' && all.toOwnAccount && all.recipientName;
  return !UNSHOWN.includes(name) && !isUnit && !isOwnId && !(NAMED_BY[name] in all);
}

function label(name, values, schemas) {
  const { amount, recipientKind, toOwnAccount, cadence } = values;
  const title = capital(schemas[name]?.title ?? name);
  if (toOwnAccount && (name === 'recipient' || name === 'recipientName')) return paymentWords.toOwnAccount;
  if (name === 'recipientName' && !amount) return title;
  if (name === 'recipient' && !amount) return paymentWords.identifiers[recipientKind ?? 'wallet'] ?? paymentWords.identifiers.other;
  if (name === 'recipient' && recipientKind) return paymentWords.to[recipientKind] ?? paymentWords.to.other;
  if (name === 'startDate' && cadence === 'once') return paymentWords.paidOn;
  return words.fields[name] ?? paymentWords.fields[name] ?? title;
}

function shown(name, values, schemas) {
  const value = values[name];
  if (value == null) return '–';
  if (name === 'recipient') return identifier(value, values.recipientKind);
  if (name === 'memo') return `“${inline(value)}”`;
  if (MOMENTS.includes(name)) return moment(value);
  const worded = (name === 'cadence' ? paymentWords.cadences : words.values[name])?.[value];
  return worded ?? field(schemas[name], value, values[`${name}Asset`] ?? values.asset);
}

/** `before` holds the values of the preview that this one replaced, and `schemas` those of the tool's result. */
export function termRows(values, before, schemas) {
  const all = { ...before, ...values };
  const [was, now] = [before, values].map((from) => (name) => shown(name, from, schemas));
  const differs = (name) => before && !MOMENTS.includes(name) && was(name) !== now(name);
  const names = Object.keys(all)
    .filter((name) => isShown(name, all) && (name !== 'amount' || differs(name)))
    .sort((a, b) => place(a) - place(b));
  const row = (name) =>
    el(
      'div',
      { 'data-field': name },
      el('dt', label(name, values, schemas)),
      differs(name)
        ? el('dd', el('span.unseen', words.was), el('del', was(name)), el('span.unseen', words.now), el('ins', now(name)))
        : el('dd', el('bdi', now(name))),
    );
  return names.length && el('dl.rows', names.map(row));
}
