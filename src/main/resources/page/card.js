// The confirmation card. All on it comes from a `preview` part, which code wrote from the dry run.
import { clock } from './api.js';
import { el, icon, put } from './dom.js';
import { capital, field, figure, inline } from './format.js';
import { accountLabel } from './results.js';
import { words } from './wording.js';

/** A new card may appear under a finger that is still tapping the last one. */
const ARMING_MS = 600;
const SOON_SECONDS = 30;
const LAST_ROWS = ['fee', 'balanceAfter', 'reference'];
const ICONS = { proposed: 'shield', succeeded: 'check', failed: 'warning', declined: 'close', superseded: 'swap' };

export class Card {
  #part;
  #schemas;
  #lapsed;
  #drawn;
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

  show({ state, result }, busy) {
    this.#busy = busy;
    if (state !== this.#drawn) this.#draw(state, result);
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
    if (this.#drawn !== 'proposed') return;
    const left = this.#secondsLeft;
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
    this.#countdown.textContent = words.expiresIn(time);
    this.#countdown.classList.toggle('soon', left <= SOON_SECONDS);
    this.#buttons.forEach((button) => (button.disabled = this.#busy || !this.#armed || !left));
  }

  #draw(state, result) {
    const { summary, warnings, notes, preview, previous, account } = this.#part;
    const open = state === 'proposed';
    // The preview's balance and fee were forecasts. Once it has ended, only the result can vouch for them.
    const { balanceAfter, fee, ...ordered } = preview;
    const values = open ? preview : { ...ordered, ...result };
    const before = open ? previous : undefined;
    // Whose money it was still matters once the card has ended.
    const cautions = notes.slice(0, warnings.length).filter((_, index) => open || (!account && warnings[index] === 'sub_account'));
    const origins = open ? notes.slice(warnings.length) : [];
    // The buttons are about to go, and a keyboard's place on the page would go with them.
    if (this.node.contains(document.activeElement)) this.node.focus({ preventScroll: true });
    this.#drawn = state;
    this.node.dataset.state = state;
    put(
      this.node,
      el('div.card-top', el('span.badge', icon(ICONS[state] ?? 'clock'), words.states[state]), open && this.#countdown),
      accountLabel(account),
      values.amount && el('p.hero', figure(values.amount), ' ', el('span.asset', inline(values.asset ?? ''))),
      el('p.summary', summary),
      origins.map((note) => el('p.origin', icon('info'), note)),
      before && el('p.note.changed', icon('swap'), words.changed),
      this.#rows(values, before),
      cautions.map((note) => el('p.note', icon('warning'), note)),
      open && el('div.buttons', this.#buttons),
    );
  }

  #rows(values, before) {
    const shown = (from, name) =>
      from[name] == null ? '–' : (words.values[name]?.[from[name]] ?? field(this.#schemas[name], from[name], from.asset));
    const differs = (name) => before && shown(before, name) !== shown(values, name);
    const names = Object.keys({ ...before, ...values })
      .filter((name) => name !== 'asset' && (name !== 'amount' || differs(name)))
      .sort((a, b) => LAST_ROWS.indexOf(a) - LAST_ROWS.indexOf(b));
    const row = (name) =>
      el(
        'div',
        { 'data-field': name },
        el('dt', words.fields[name] ?? capital(this.#schemas[name]?.title ?? name)),
        differs(name)
          ? el('dd', el('span.unseen', words.was), el('del', shown(before, name)), el('span.unseen', words.now), el('ins', shown(values, name)))
          : el('dd', shown(values, name)),
      );
    return names.length && el('dl.rows', names.map(row));
  }
}
