// Tool results as tables and charts. Floats size the shapes; every figure shown is the platform's own string.
import { el, icon, svg } from './dom.js';
import { capital, date, figure, inline, moment, money, percent, shortDate } from './format.js';
import { accountRow, LISTS } from './lists.js';
import { accountOf } from './response.js';
import { paymentWords, words } from './wording.js';

const COLOURS = 6;
const LABELLED_BARS = 5;
const SEARCHES = ['type', 'direction', 'payee', 'text', 'narrowed'];
const size = (amount) => Math.max(0, Number(amount) || 0);
const isSome = (amount) => /[1-9]/.test(amount ?? '');

const card = (kind, title, aside, ...content) =>
  el(`section.card.${kind}`, { 'aria-label': title }, el('div.card-top', el('h2', title), aside), ...content);
const aside = (text) => text && el('span.muted.small', text);
const hero = (amount, asset, unit = inline(asset)) => el('p.hero', figure(amount, asset), ' ', el('span.asset', unit));
const stat = (label, value) => el('div', el('dt', label), el('dd', value));
const headings = (...names) => el('thead', el('tr', names.map((name) => el('th', { scope: 'col' }, name))));
const period = ({ from, to }) => (from || to) && [from, to].map((day) => (day ? shortDate(day) : '…')).join(' – ');

function balance(result) {
  // A lone figure would hide what the words add to it.
  if (result.lagging || result.otherAssets?.length) return null;
  const parts = ['available', 'invested', 'earnings'].filter((name) => result[name]);
  const stats = parts.map((name) => stat(words.balance[name], figure(result[name], result.asset)));
  const accounts = (result.balances ?? []).map(({ account, ...held }) => accountRow({ name: account, ...held }));
  return card(
    'balance',
    // Beside other accounts, the figure must not pass for their sum.
    accounts.length ? paymentWords.balance : words.balance.total,
    null,
    hero(result.total, result.asset),
    parts.length && el('dl.stats', stats),
    accounts.length && [el('h3', paymentWords.byAccount), el('ul.items', accounts)],
  );
}

/** The words say best that there are none. */
const listed = (view) => (result) => {
  const { title, rows } = view(result);
  return rows.length && card('list', title, null, el('ul.items', rows));
};

function transactions(result, say, reasons) {
  const text = words.transactions;
  const row = ({ id, type, direction, amount, fee, asset, counterparty, counterpartyName, memo, status, at, expectedBy }) => {
    const kind = capital(inline(words.transactions.types[type] ?? type));
    const other = counterpartyName ?? (/^\d+$/.test(counterparty) ? text.wallet(counterparty) : counterparty);
    const party = other && (direction === 'in' ? text.from : text.to)(inline(other));
    const details = [party && el('bdi.extra', kind), memo && el('bdi', `“${inline(memo)}”`), el('bdi.extra', inline(id))];
    const standing = status === 'pending' && expectedBy ? paymentWords.expectedBy(moment(expectedBy)) : reasons.get(id);
    const badge = text.statuses[status] && el('span.badge', text.statuses[status]);
    return el(
      'tr',
      { 'data-direction': direction, 'data-status': status },
      el('td.muted.day', shortDate(at)),
      el('td', el('strong', party || kind), badge, el('p.muted.small.details', details), standing && el('p.small.standing', standing)),
      el('td.amount', el('strong', { in: '+', out: '−' }[direction], money(amount, asset)), isSome(fee) && el('p.muted.small', text.fee(figure(fee, asset)))),
    );
  };
  const scope = [result.payee && text.with(inline(result.payee)), result.text && text.memo(inline(result.text)), period(result), result.count && text.count(result.count)];
  return (
    result.transactions.length &&
    card(
      'transactions',
      text.title,
      aside(scope.filter(Boolean).join(' · ')),
      el('table', headings(text.date, text.details, text.amount), el('tbody', result.transactions.map(row))),
      result.more && el('button.button.more', { click: () => say(text.moreMessage) }, text.more),
    )
  );
}

function positions({ positions: held }) {
  // Values in different assets cannot be compared, unless the platform gives their shares.
  const byShare = held.every((each) => each.share);
  const comparable = byShare || new Set(held.map((each) => each.asset)).size === 1;
  const weights = held.map((each) => size(byShare ? each.share : each.value));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let start = 0;
  const arc = (weight, index) => {
    const length = (100 * weight) / total;
    const drawn = Math.max(0, length - (length < 100 ? 0.8 : 0));
    const shape = { cx: 21, cy: 21, r: 17, pathLength: 100, 'stroke-dasharray': `${drawn} ${100 - drawn}`, 'stroke-dashoffset': -start };
    start += length;
    return svg('circle', { ...shape, class: `colour-${index % COLOURS}` });
  };
  const row = ({ name, value, asset, share, apy }, index) =>
    el(
      'li',
      el(`span.swatch.colour-${index % COLOURS}`),
      el('div', el('strong', inline(name)), apy && el('p.muted.small', words.positions.apy(percent(apy)))),
      el('div.amount', el('strong', money(value, asset)), share && el('p.muted.small', percent(share))),
    );
  const ring = comparable && total && svg('svg', { class: 'ring', viewBox: '0 0 42 42', 'aria-hidden': 'true' }, weights.map(arc));
  return held.length && card('positions', words.positions.title, null, el('div.allocation', ring, el('ul', held.map(row))));
}

function groups({ groups: all, groupBy, moreGroups, asset }) {
  const text = words.flows;
  const cell = (amount) => el('td.amount', isSome(amount) ? figure(amount, asset) : '–');
  const row = (group) =>
    el('tr', el('td', el('strong', el('bdi', inline(group.name))), el('p.muted.small', text.count(group.count))), cell(group.in), cell(group.out));
  return [
    el('table.groups', headings(text.groupedBy[groupBy] ?? text.group, text.in, text.out), el('tbody', all.map(row))),
    moreGroups && el('p.muted.small', text.moreGroups),
  ];
}

function flows(result) {
  // The total of a search would pass for the whole account's, and its words say what was counted.
  if (SEARCHES.some((name) => result[name])) return null;
  const text = words.flows;
  const { series = [], asset } = result;
  const tallest = Math.max(0, ...series.flatMap((point) => [size(point.in), size(point.out)]));
  const every = Math.ceil(series.length / LABELLED_BARS);
  const monthly = series.length > 1 && series.every((point) => point.start.endsWith('-01'));
  const tick = monthly ? { month: 'short', year: 'numeric' } : { day: 'numeric', month: 'short' };
  const bar = (point, way) => {
    const node = el(`span.${way}`, { title: `${text[way]} ${money(point[way], asset)}` });
    node.style.height = `${(100 * size(point[way])) / tallest}%`;
    return node;
  };
  const column = (point, index) =>
    el('div', el('div.pair', bar(point, 'in'), bar(point, 'out')), el('span.tick', index % every === 0 && date(point.start, tick)));
  const row = (point) => el('tr', el('th', { scope: 'row' }, date(point.start)), el('td', money(point.in, asset)), el('td', money(point.out, asset)));
  return card(
    'flows',
    text.title,
    aside(`${period(result) || text.allTime} · ${inline(asset)}`),
    el('dl.stats', ['in', 'out'].map((way) => stat([el(`span.swatch.${way}`), text[way]], figure(result[way], asset))), stat(text.net, figure(result.net, asset))),
    isSome(result.fees) && el('p.muted.small', text.fees(money(result.fees, asset))),
    result.groups?.length && groups(result),
    tallest && [
      el('div.bars', { 'aria-hidden': 'true' }, series.map(column)),
      el('div.unseen', el('table', headings(text.starting, text.in, text.out), el('tbody', series.map(row)))),
    ],
  );
}

function goal({ goal: aim }) {
  if (!aim) return null;
  const text = words.goal;
  const title = aim.name ? inline(aim.name) : text.title;
  return card(
    'goal',
    title,
    aim.onTrack != null && el(`span.badge.${aim.onTrack ? 'good' : 'caution'}`, aim.onTrack ? text.onTrack : text.behind),
    hero(aim.current, aim.asset, text.of(money(aim.target, aim.asset))),
    el('progress', { value: size(aim.current), max: size(aim.target), 'aria-label': title }),
    el('div.card-top', aside(aim.progress && percent(aim.progress)), aside(aim.targetDate && text.due(date(aim.targetDate)))),
    aim.remaining && el('p', text.remaining(money(aim.remaining, aim.asset)), aim.monthlySaving && ` ${text.monthly(money(aim.monthlySaving, aim.asset))}`),
  );
}

const VIEWS = new Map([
  ...Object.entries({ portfolio_value: balance, transactions, positions, analyze_finances: flows, goal_status: goal }),
  ...Object.entries(LISTS).map(([tool, view]) => [tool, listed(view)]),
]);

/** These cover all of a customer's accounts, whichever one the conversation acts on. */
const OF_ALL_ACCOUNTS = ['list_accounts'];

/** Names the account that a card is about. The gateway gives one only to a customer who has several. */
export const accountLabel = (account) =>
  account && el('p.card-account', icon('wallet'), el('span.unseen', words.account, ' '), el('bdi', inline(account.name)));

/** A card for a `result` part, or nothing where its words do better. */
export function resultCard(part, say) {
  const { tool, result, reasons = {} } = part;
  const node = VIEWS.get(tool)?.(result, say, new Map(Object.entries(reasons))) || null;
  const account = accountOf(part);
  if (account && !OF_ALL_ACCOUNTS.includes(tool)) node?.firstChild.after(accountLabel(account));
  return node;
}
