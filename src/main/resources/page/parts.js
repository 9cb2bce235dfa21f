// Draws a response part by part. The gateway's sentences are shown whole, and never read.
import { el, icon } from './dom.js';
import { inline } from './format.js';
import { unsaidAccount } from './response.js';
import { accountLabel, resultCard } from './results.js';
import { words } from './wording.js';

/** The kinds of notice that are about the customer's safety or welfare, and their icons. */
const CARE = new Map(Object.entries({ scam: 'warning', takeover: 'warning', hardship: 'heart', self_harm: 'heart' }));
/** A host with no login before it, and then a path. Punctuation at the end belongs to the sentence. */
const ADDRESS = /(https:\/\/[a-z\d-]+(?:\.[a-z\d-]+)+(?![\w-]|\.\w|\S*@)(?:[/?#](?:[\w/?#%&=+~.,:;!-]*[\w/=-])?)?)/i;

const speaker = () => el('span.unseen', words.assistantSaid, ' ');
const prose = (content) => content && el('p.reply', speaker(), content);
const folded = (label, content) => el('details', el('summary', label), content);

/** Only for the operator's own articles. Any other text may quote a memo, which a stranger can write. */
const linked = (text) =>
  text.split(ADDRESS).map((piece, index) => (index % 2 ? el('a', { href: piece, target: '_blank', rel: 'noopener noreferrer' }, piece) : piece));

function result(part, { say }) {
  const card = resultCard(part, say);
  return card ? [card, folded(words.asText, prose(part.text))] : prose(part.text);
}

function sources({ lines }) {
  const list = (some) => el('ul', some.map(({ text }) => el('li', text)));
  const inView = lines.filter((line) => line.inView);
  const others = lines.filter((line) => !line.inView);
  return lines.length && el('div.sources', inView.length && list(inView), others.length && folded(words.sources, list(others)));
}

function article({ title, passage }) {
  return [passage && prose(linked(passage)), el('p.attribution', icon('book'), el('span', words.fromArticle, ' ', el('cite', inline(title))))];
}

function question({ text, choices }, { choose }) {
  const button = (choice) => el('button.button', { click: () => choose(choice) }, el('bdi', choice));
  return [prose(text), choices.length && el('div.choices', { role: 'group', 'aria-label': words.choices }, choices.map(button))];
}

function notice({ text, kind }) {
  return CARE.has(kind) ? el('div.care', { role: 'note', 'data-kind': kind }, icon(CARE.get(kind)), prose(text)) : prose(text);
}

/** The transcript puts the card in the slot, and shows the prompt only while the card is open. */
function preview({ text, lead, waiting, code }) {
  // The lead of one that was stored without parts is all of its words, and has said this already.
  const prompt = lead !== text && [waiting && words.waiting(waiting), code && words.typedYes(code)].filter(Boolean).join('\n');
  return [prose(lead), el('div.slot'), prompt && el('p.reply.prompt', speaker(), prompt)];
}

/** Any other part is its text. That includes a receipt, whose card is the one that its preview already has. */
const VIEWS = new Map(Object.entries({ result, sources, article, question, notice, preview }));

/** `act` has `say(text)` and `choose(text)`. */
export function drawParts(parts, act) {
  const nodes = parts.flatMap((part) => (VIEWS.has(part.type) ? VIEWS.get(part.type)(part, act) : prose(part.text))).filter(Boolean);
  const onCard = nodes.some((node) => node.matches('.card, .slot'));
  return [...nodes, !onCard && accountLabel(unsaidAccount(parts))];
}
