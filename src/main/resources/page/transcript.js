// Draws a conversation. Turns that are on screen stay as they are, so that focus, selection and scroll are kept.
import { Card } from './card.js';
import { $, announce, el, icon, put } from './dom.js';
import { time } from './format.js';
import { resultCard } from './results.js';
import { words } from './wording.js';

const NEAR_END_PX = 120;
/** Someone who is typing needs about this long to notice that the card has changed. */
const NOTICING_MS = 1000;

const said = (text) => el('p.said', { dir: 'auto' }, el('span.unseen', words.youSaid, ' '), text);
const prose = (text) => text && el('p.reply', el('span.unseen', words.assistantSaid, ' '), text);

/** A preview's text ends with what the card shows and how to answer in words. This gives what stands around that. */
function aroundCard({ reply: text, account, confirmation: { summary, notes, code, webOnly } }) {
  const start = text.lastIndexOf(`${summary}?`);
  if (start < 0) return [text, ''];
  // A typed yes may need the code, which only the last line has.
  const end = webOnly ? -2 : code ? undefined : -1;
  const isOnCard = (line) => notes.includes(line) || (account && line.includes(account.name));
  const below = text.slice(start).split('\n').slice(1, end).filter((line) => !isOnCard(line));
  return [text.slice(0, start).trim(), below.join('\n')];
}

/**
 * What a reply says besides the results that its cards show. Each paragraph ends with a result: a list under its
 * heading or, from the parser, one line. A caveat may stand above it. A last line may name the account.
 */
function besidesResults({ reply, planner, account }) {
  const results = account ? reply.slice(0, reply.lastIndexOf('\n')) : reply;
  const remarks = results.split('\n\n').flatMap((paragraph) => {
    const lines = paragraph.split('\n');
    const list = lines.findIndex((line) => line.startsWith('• '));
    if (list > 0) return lines.slice(0, list - 1);
    return planner === 'parser' ? lines.slice(0, -1) : lines;
  });
  return remarks.join('\n');
}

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

  /** `act` has `say(text)`, `answer(id, approved)`, `retry()` and `isTyping()`. */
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
    if (isNews) announce(turns.findLast((turn) => turn.response?.confirmation).response.reply);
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
    const previews = turns.filter((turn) => turn.response?.confirmation);
    const homes = new Map(previews.map((turn) => [turn.response.confirmation.id, turn]));
    for (const turn of previews) {
      const { id } = turn.response.confirmation;
      const { slot, prompt } = this.#drawn.get(turn);
      const isHome = homes.get(id) === turn;
      if (prompt) prompt.hidden = !isHome || id !== openId;
      if (!isHome) continue;
      const card = this.#card(turn.response);
      if (card.node.parentNode !== slot) slot.append(card.node);
      // A card before the open one has ended, in some way that is still being looked up.
      card.show(actions.get(id).state === 'proposed' && id !== openId ? { state: 'loading' } : actions.get(id), busy);
    }
  }

  #turn({ at, message, response, remark }) {
    const opening = message ? said(message) : el('p.notice.muted.small', icon('info'), time(at));
    if (remark) return { node: el('li', opening, el('p.note.remark', icon('info'), remark)) };
    const { confirmation, tools, reply, action, account } = response;
    const [above, below] = confirmation ? aroundCard(response) : [reply];
    const reads = confirmation ? tools.slice(0, -1) : tools;
    const cards = reads.map((tool) => resultCard(tool, this.#act.say, account));
    const allDrawn = !confirmation && !action && cards.length && cards.every(Boolean);
    const lead = allDrawn ? besidesResults(response) : above;
    const asText = allDrawn && lead !== reply && el('details', el('summary', words.asText), prose(reply));
    const slot = confirmation && el('div.slot');
    const prompt = prose(below);
    return { node: el('li', opening, prose(lead), cards, asText, slot, prompt), slot, prompt };
  }

  #card(response) {
    const { id } = response.confirmation;
    if (!this.#cards.has(id)) {
      const tool = this.#tools.find((each) => each.name === response.tools.at(-1)?.name);
      const answer = (approved) => this.#act.answer(id, approved);
      this.#cards.set(id, new Card(response, tool, { answer, lapsed: this.#conversation.checkActions }));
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
