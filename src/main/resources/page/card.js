// The confirmation card. All on it comes from a `preview` part, which code wrote from the dry run.
import { clock } from './api.js';
import { el, icon, put } from './dom.js';
import { figure, inline, moment } from './format.js';
import { accountLabel } from './results.js';
import { termRows } from './terms.js';
import { paymentWords, words } from './wording.js';

/** A new card may appear under a finger that is still tapping the last one. */
const ARMING_MS = 600;
const SOON_SECONDS = 30;
const ICONS = { proposed: 'shield', succeeded: 'check', failed: 'warning', declined: 'close', superseded: 'swap', returned: 'back' };

const without = (values, ...names) => Object.fromEntries(Object.entries(values ?? {}).filter(([name]) => !names.includes(name)));

/** The preview's balance and fee were forecasts. Once it has ended, only the result can vouch for them. */
function endedWith(preview, { state, result }) {
  const values = without({ ...without(preview, 'balanceAfter', 'fee'), ...result }, 'quoteExpiresAt', 'expectedBy', 'status');
  // What came back never arrived, and its fee and the balance that it left may have been undone.
  return state === 'returned' || state === 'failed' ? without(values, 'balanceAfter', 'fee', 'receives', 'receivesAsset', 'rate') : values;
}

/** What a badge alone would leave the customer asking: when it will arrive, or why it did not. */
function standing({ state, expectedBy, reason }) {
  if (state === 'returned') return [reason, paymentWords.returned].filter(Boolean).join(' ');
  if (state !== 'pending') return undefined;
  if (!expectedBy) return paymentWords.underWay;
  return (Date.parse(expectedBy) < clock.now() ? paymentWords.overdue : paymentWords.expected)(moment(expectedBy));
}

export class Card {
  #part;
  #schemas;
  #lapsed;
  #action;
  #drawn;
  #standing;
  #busy = false;
  #armed = false;
  #countdown = el('span.countdown', { role: 'timer' });
  #buttons;

  /** `tool` is the catalogue's entry for the action, `answer` takes true or false, and `lapsed` is told of the expiry. */
  constructor(part, tool, { answer, lapsed }) {
    this.#part = part;
    this.#schemas = tool?.result.properties ?? {};
    this.#lapsed = lapsed;
    this.node = el('section.card.action', { tabindex: -1, 'aria-label': part.summary });
    const press = (approved) => () => {
      this.node.focus({ preventScroll: true });
      answer(approved);
    };
    this.#buttons = [
      el('button.button.decline', { click: press(false) }, words.decline),
      el('button.button.primary.approve', { click: press(true) }, words.approve),
    ];
    setTimeout(() => {
      this.#armed = true;
      this.#update();
    }, ARMING_MS);
  }

  /** `action` is where it stands: its `state`, and what its receipt says of that. */
  show(action, busy) {
    this.#busy = busy;
    this.#action = action;
    this.#update();
  }

  tick() {
    this.#update();
    // It may have been approved elsewhere, so only the gateway can say that it has expired.
    if (this.#drawn === 'proposed' && !this.#secondsLeft) this.#lapsed();
  }

  get #secondsLeft() {
    return Math.max(0, Math.floor((Date.parse(this.#part.expiresAt) - clock.now()) / 1000));
  }

  #update() {
    if (!this.#action) return;
    if (this.#action.state !== this.#drawn || standing(this.#action) !== this.#standing) this.#draw();
    if (this.#drawn !== 'proposed') return;
    const left = this.#secondsLeft;
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
    this.#countdown.textContent = words.expiresIn(time);
    this.#countdown.classList.toggle('soon', left <= SOON_SECONDS);
    this.#buttons.forEach((button) => (button.disabled = this.#busy || !this.#armed || !left));
  }

  #draw() {
    const { state } = this.#action;
    const { summary, warnings, notes, preview, previous, account } = this.#part;
    const open = state === 'proposed';
    // A result may give the account's id, and the customer knows it by its name.
    const named = (terms) => (account && (terms.fromAccount || terms.toOwnAccount) && !terms.fromAccountName ? { ...terms, fromAccount: account.name } : terms);
    const values = named(open ? preview : endedWith(preview, this.#action));
    const before = open && previous ? named(previous) : undefined;
    // Whose money it was still matters once the card has ended.
    const cautions = notes.slice(0, warnings.length).filter((_, index) => open || (!account && warnings[index] === 'sub_account'));
    const origins = open ? notes.slice(warnings.length) : [];
    // The buttons are about to go, and a keyboard's place on the page would go with them.
    if (this.node.contains(document.activeElement)) this.node.focus({ preventScroll: true });
    this.#drawn = state;
    this.#standing = standing(this.#action);
    this.node.dataset.state = state;
    // "Done" would read as paid.
    const badge = state === 'succeeded' && values.startDate ? paymentWords.scheduledBadge : words.states[state];
    put(
      this.node,
      el('div.card-top', el('span.badge', icon(ICONS[state] ?? 'clock'), badge), open && this.#countdown),
      accountLabel(account),
      values.amount && el('p.hero', figure(values.amount, values.asset), ' ', el('span.asset', inline(values.asset ?? ''))),
      el('p.summary', summary),
      this.#standing && el('p.note.standing', icon('info'), this.#standing),
      origins.map((note) => el('p.origin', icon('info'), note)),
      before && el('p.note.changed', icon('swap'), words.changed),
      termRows(values, before, this.#schemas),
      cautions.map((note) => el('p.note', icon('warning'), note)),
      open && el('div.buttons', this.#buttons),
    );
  }
}
