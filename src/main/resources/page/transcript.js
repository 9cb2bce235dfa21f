// Draws a conversation. Turns that are on screen stay as they are, so that focus, selection and scroll are kept.
import { Card } from './card.js';
import { $, el, icon, put } from './dom.js';
import { time } from './format.js';
import { resultCard } from './results.js';
import { words } from './wording.js';

const NEAR_END_PX = 120;

// The gateway and the page each date a message by their own clock, so only a notice is known by its time.
const keyOf = ({ at, message, response }) => JSON.stringify([message ?? at, response.reply, response.confirmation?.id]);
const said = (text) => el('p.said', { dir: 'auto' }, el('span.unseen', words.youSaid, ' '), text);
const prose = (text) => text && el('p.reply', el('span.unseen', words.assistantSaid, ' '), text);

/** A preview's text ends with what the card shows and how to answer in words. This gives what stands around that. */
function aroundCard(text, { summary, notes, code, webOnly }) {
  const start = text.lastIndexOf(`${summary}?`);
  if (start < 0) return [text, ''];
  // A typed yes may need the code, which only the last line has.
  const end = webOnly ? -2 : code ? undefined : -1;
  const below = text.slice(start).split('\n').slice(1, end).filter((line) => !notes.includes(line));
  return [text.slice(0, start).trim(), below.join('\n')];
}

/**
 * What a reply says besides the results that its cards show. Each paragraph ends with a result: a list under its
 * heading or, from the parser, one line. A caveat may stand above it.
 */
function besidesResults({ reply, planner }) {
  const remarks = reply.split('\n\n').flatMap((paragraph) => {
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
  #keys = [];
  #cards = new Map();
  #pending;

  /** `act` has `say(text)`, `answer(id, approved)` and `retry()`. */
  constructor(conversation, tools, act) {
    this.#conversation = conversation;
    this.#tools = tools;
    this.#act = act;
    put($('turns'));
    put($('pending'));
  }

  draw() {
    const { turns, pending, actions, busy, loaded } = this.#conversation;
    const scroller = $('scroller');
    const first = !this.#keys.length;
    const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
    const keys = turns.map(keyOf);
    const stale = this.#keys.findIndex((key, index) => key !== keys[index]);
    const same = stale < 0 ? this.#keys.length : stale;
    [...$('turns').children].slice(same).forEach((node) => node.remove());
    const added = turns.slice(same).map((turn) => this.#turn(turn));
    $('turns').append(...added);
    this.#keys = keys;

    // A conversation has one open preview, so an earlier card has ended in some way that is still being looked up.
    const latest = turns.findLast((turn) => turn.response.confirmation)?.response.confirmation.id;
    for (const [id, card] of this.#cards) {
      const action = actions.get(id);
      card.show(action.state === 'proposed' && id !== latest ? { state: 'loading' } : action, busy);
    }
    const sent = pending && pending !== this.#pending;
    if (pending !== this.#pending) put($('pending'), pending && this.#waiting(pending));
    this.#pending = pending;
    $('welcome').hidden = !loaded || turns.length > 0 || Boolean(pending);

    if (sent || first || following) scroller.scrollTop = turns.length || pending ? scroller.scrollHeight : 0;
    // A long answer is read from its start.
    const newest = added.at(-1);
    if (following && !pending && newest?.offsetHeight > scroller.clientHeight) newest.scrollIntoView();
  }

  tick() {
    this.#cards.forEach((card) => card.tick());
  }

  #turn({ at, message, response }) {
    const { confirmation, tools, reply, action } = response;
    const [above, below] = confirmation ? aroundCard(reply, confirmation) : [reply];
    const reads = confirmation ? tools.slice(0, -1) : tools;
    const cards = reads.map((tool) => resultCard(tool, this.#act.say));
    const allDrawn = !confirmation && !action && cards.length && cards.every(Boolean);
    const lead = allDrawn ? besidesResults(response) : above;
    return el(
      'li',
      message ? said(message) : el('p.notice.muted.small', icon('info'), time(at)),
      prose(lead),
      cards,
      allDrawn && lead !== reply && el('details', el('summary', words.asText), prose(reply)),
      confirmation && this.#card(confirmation, tools.at(-1)).node,
      prose(below),
    );
  }

  /** A preview that is shown again keeps its one card, which moves down. */
  #card(confirmation, call) {
    const { id } = confirmation;
    if (!this.#cards.has(id)) {
      const tool = this.#tools.find((each) => each.name === call?.name);
      const answer = (approved) => this.#act.answer(id, approved);
      this.#cards.set(id, new Card(confirmation, tool, { answer, lapsed: () => this.#conversation.checkActions() }));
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
