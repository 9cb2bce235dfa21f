// Draws a conversation. Turns that are on screen stay as they are, so that focus, selection and scroll are kept.
import { Card } from './card.js';
import { $, announce, el, icon, put } from './dom.js';
import { time } from './format.js';
import { drawParts } from './parts.js';
import { previewOf, textOf } from './response.js';
import { words } from './wording.js';

const NEAR_END_PX = 120;
/** Someone who is typing needs about this long to notice that the card has changed. */
const NOTICING_MS = 1000;

const said = (text) => el('p.said', { dir: 'auto' }, el('span.unseen', words.youSaid, ' '), text);

export class Transcript {
  #conversation;
  #tools;
  #act;
  /** By turn: its `node`, and for a preview the `slot` for its card and the `prompt` that says how to answer. */
  #drawn = new Map();
  #cards = new Map();
  #pending;
  #height;
  /** The last open card that came into view: its `id`, the one `before` it, and `from` when it counts as seen. */
  #sighted = { id: null, before: null, from: 0 };

  /** `act` has `say(text)`, `choose(text)`, `answer(id, approved)`, `retry()` and `isTyping()`. */
  constructor(conversation, tools, act) {
    this.#conversation = conversation;
    this.#tools = tools;
    this.#act = act;
    put($('turns'));
    put($('pending'));
  }

  /** The open card that the customer has had in front of them, or null. A typed yes counts only for that one. */
  get seenId() {
    this.look();
    if (this.#sighted.id !== this.#conversation.openId) return null;
    return this.#noticed;
  }

  get #noticed() {
    const { id, before, from } = this.#sighted;
    return performance.now() < from ? before : id;
  }

  /** Notes whether the open card is in view. One that arrives while the customer is reading further up is not. */
  look() {
    const id = this.#conversation.openId;
    if (!this.#cards.has(id) || id === this.#sighted.id || document.hidden) return;
    const card = this.#cards.get(id).node.querySelector('.summary').getBoundingClientRect();
    const view = $('scroller').getBoundingClientRect();
    if (card.bottom <= view.top || card.top >= view.bottom) return;
    this.#sighted = { id, before: this.#noticed, from: performance.now() + (this.#act.isTyping() ? NOTICING_MS : 0) };
  }

  draw() {
    const { history, pending, loaded, openId } = this.#conversation;
    const { turns } = history;
    const scroller = $('scroller');
    const first = !this.#drawn.size;
    const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
    const top = $('turns').firstChild;
    const topWas = top?.getBoundingClientRect().top;
    const isNews = openId && !first && !this.#cards.has(openId);
    const lastWas = $('turns').lastChild;
    $('earlier').hidden = !history.earlier;
    this.#drawTurns(turns);
    this.#drawCards(turns);
    const sent = pending && pending.key !== this.#pending?.key;
    if (pending !== this.#pending) put($('pending'), pending && this.#waiting(pending));
    this.#pending = pending;
    $('welcome').hidden = !loaded || turns.length > 0 || Boolean(pending);

    const newest = $('turns').lastChild;
    if (top?.isConnected && top !== $('turns').firstChild) {
      // Earlier turns have come in above, and what was being read stays where it was.
      scroller.scrollTop += top.getBoundingClientRect().top - topWas;
    } else if (sent || first || (following && scroller.scrollHeight !== this.#height)) {
      scroller.scrollTop = turns.length || pending ? scroller.scrollHeight : 0;
      // A long answer is read from its start.
      if (!pending && newest !== lastWas && newest?.offsetHeight > scroller.clientHeight) newest.scrollIntoView();
    }
    this.#height = scroller.scrollHeight;
    if (isNews) announce(textOf(turns.findLast((turn) => previewOf(turn.response)).response));
    this.look();
  }

  tick() {
    this.#cards.forEach((card) => card.tick());
    this.look();
  }

  #drawTurns(turns) {
    const before = this.#drawn;
    this.#drawn = new Map(turns.map((turn) => [turn, before.get(turn) ?? this.#turn(turn)]));
    before.forEach(({ node }, turn) => this.#drawn.has(turn) || node.remove());
    let next = $('turns').firstChild;
    for (const { node } of this.#drawn.values()) {
      if (node === next) next = node.nextSibling;
      else $('turns').insertBefore(node, next);
    }
  }

  /** A preview that is shown again keeps its one card, which moves down. */
  #drawCards(turns) {
    const { actions, busy, openId } = this.#conversation;
    const previews = turns.filter((turn) => previewOf(turn.response));
    const homes = new Map(previews.map((turn) => [previewOf(turn.response).id, turn]));
    for (const turn of previews) {
      const preview = previewOf(turn.response);
      const { id } = preview;
      const { slot, prompt } = this.#drawn.get(turn);
      const isHome = homes.get(id) === turn;
      if (prompt) prompt.hidden = !isHome || id !== openId;
      if (!isHome) continue;
      const card = this.#card(preview);
      if (card.node.parentNode !== slot) slot.append(card.node);
      // A card before the open one has ended, in some way that is still being looked up.
      card.show(actions.get(id).state === 'proposed' && id !== openId ? { state: 'loading' } : actions.get(id), busy);
    }
  }

  #turn({ at, message, response, remark }) {
    const opening = message ? said(message) : el('p.notice.muted.small', icon('info'), time(at));
    const node = el('li', opening, remark ? el('p.note.remark', icon('info'), remark) : drawParts(response.parts, this.#act));
    return { node, slot: node.querySelector('.slot'), prompt: node.querySelector('.prompt') };
  }

  #card(preview) {
    const { id } = preview;
    if (!this.#cards.has(id)) {
      const tool = this.#tools.find((each) => each.name === preview.tool);
      const answer = (approved) => this.#act.answer(id, approved);
      this.#cards.set(id, new Card(preview, tool, { answer, lapsed: this.#conversation.checkActions }));
    }
    return this.#cards.get(id);
  }

  #waiting({ text, problem }) {
    const dots = el('span.dots', el('i'), el('i'), el('i'));
    return [
      said(text),
      problem
        ? el('div.note.problem', { role: 'alert' }, icon('warning'), el('span', problem), el('button.button', { id: 'retry', click: this.#act.retry }, words.retry))
        : el('p.working.muted', dots, el('span.soon', words.working), el('span.late', { 'aria-hidden': 'true' }, words.workingLong)),
    ];
  }
}
