// The open conversation: its transcript, the message box, suggestions and the account in use.
import { assistant, kept } from './api.js';
import { Conversation } from './conversation.js';
import { $, announce, dress, el, put, toast } from './dom.js';
import { capital, inline } from './format.js';
import { textOf } from './response.js';
import { loadConversations, markCurrent } from './sidebar.js';
import { Transcript } from './transcript.js';
import { follow, language, words } from './wording.js';

const SUGGESTIONS = 6;
/** Offered first, in this order, where the platform has them. */
const FIRST_TOOLS = ['portfolio_value', 'transactions', 'positions', 'analyze_finances', 'transfer', 'goal_status'];
const conversations = new Map();
const box = $('message');
let capabilities;
let subAccounts = [];
let current;
let transcript;
let modelFailing = false;
let following;

const complain = (error) => error.status !== 401 && toast(error.message);

export const currentId = () => current?.id;

export function setUpChat() {
  box.placeholder = words.placeholder;
  box.addEventListener('input', () => setDraft(box.value));
  box.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      $('composer').requestSubmit();
    }
  });
  $('composer').addEventListener('submit', (event) => {
    event.preventDefault();
    const text = box.value.trim();
    if (text && !current.busy) {
      setDraft('');
      say(text);
    }
  });
  $('skip').addEventListener('click', () => box.focus());
  $('account').addEventListener('change', () => switchAccount($('account').value));
  $('earlier').addEventListener('click', showEarlier);
  $('scroller').addEventListener('scroll', () => transcript?.look());
  setInterval(() => transcript?.tick(), 1000);
}

export function startChat(offered) {
  capabilities = offered;
  const rank = ({ name }) => [...FIRST_TOOLS, name].indexOf(name);
  const tools = [...offered.tools].sort((a, b) => rank(a) - rank(b)).slice(0, SUGGESTIONS);
  put($('suggestions'), tools.map(suggestion));
  loadSubAccounts().catch(complain);
}

/** An action's example has made-up figures, so it is put in the box to be edited, not sent. */
function suggestion({ title, example, action }) {
  const text = capital(example);
  const edit = () => {
    setDraft(text);
    box.focus();
  };
  return el('li', el('button', { click: action ? edit : () => say(text) }, el('strong', title), el('span.muted.small', `“${text}”`)));
}

async function loadSubAccounts() {
  ({ subAccounts } = await assistant('GET', '/sub-accounts'));
  draw(current);
}

async function switchAccount(id) {
  const conversation = current;
  if (conversation.busy) return draw(conversation);
  announce(words.switching);
  await conversation.switchTo(id).then(() => toast(words.nowOn(conversation.account.subAccount?.name ?? words.ownAccount)), complain);
  // The picker lost the focus when it was disabled.
  if (document.activeElement === document.body) $('account').focus();
}

async function showEarlier() {
  // The button may be gone once the page has come.
  $('scroller').focus({ preventScroll: true });
  $('earlier').disabled = true;
  await current.showEarlier().catch(complain);
  $('earlier').disabled = false;
}

const ownAccountId = () => (subAccounts.length || current.account.subAccount ? capabilities.userId : undefined);

export function open(id, isNew = false) {
  if (!conversations.has(id)) conversations.set(id, new Conversation(id, isNew, { changed: draw, failed: complain, ownAccountId }));
  current = conversations.get(id);
  transcript = new Transcript(current, capabilities.tools, {
    say,
    choose,
    answer: (confirmationId, approved) => take((conversation) => conversation.answer(confirmationId, approved)),
    retry: () => take((conversation) => conversation.retry(), current.pending.body.message),
    isTyping: () => Boolean(box.value.trim()),
  });
  setDraft(kept.get(`draft ${id}`) ?? '');
  markCurrent(id);
  draw(current);
  if (!isNew) catchUp();
}

export const catchUp = () => current.catchUp();

export function forget(id) {
  conversations.delete(id);
  kept.set(`draft ${id}`, null);
  kept.set(`pending ${id}`, null);
}

const say = (text) => take((conversation) => conversation.say(text, transcript.seenId), text);

/** A choice may be a name that someone else wrote, so it names no card and can never count as a yes. */
function choose(text) {
  // Its button is about to go.
  $('scroller').focus({ preventScroll: true });
  take((conversation) => conversation.say(text, null), text);
}

async function take(send, typed) {
  const conversation = current;
  if (conversation.busy) return;
  announce(words.working);
  try {
    const turn = await send(conversation);
    if (!turn) return;
    const { response, remark } = turn;
    modelFailing = response.fallback ?? (modelFailing && response.planner !== 'model');
    announce(remark ?? textOf(response));
    draw(conversation);
    loadConversations();
  } catch {
    // The login has expired. The message waits in the box for the next one.
    const draft = [typed, kept.get(`draft ${conversation.id}`)].filter(Boolean).join('\n');
    kept.set(`draft ${conversation.id}`, draft);
    if (conversation === current) setDraft(draft);
  }
}

function setDraft(text) {
  kept.set(`draft ${current.id}`, text);
  if (box.value !== text) box.value = text;
  box.style.height = '';
  if (text) box.style.height = `${box.scrollHeight}px`;
  $('send').disabled = !text.trim() || current.busy;
}

export const readOffer = () => assistant('GET', `/capabilities?language=${language()}`);

/** The page's own words follow the open conversation, so that a card names the yes that its preview takes. */
async function followLanguage(spoken) {
  if (!spoken || spoken === following) return;
  following = spoken;
  if (spoken === language()) return;
  try {
    await follow(spoken);
    dress();
    box.placeholder = words.placeholder;
    startChat(await readOffer());
    put($('account'));
    open(current.id);
  } catch {
    following = undefined;
  }
}

function draw(conversation) {
  if (conversation !== current) return;
  followLanguage(current.language);
  const basic = !capabilities.model || modelFailing;
  $('basic').hidden = !basic;
  $('assurance').hidden = basic;
  $('send').disabled = !box.value.trim() || current.busy;
  drawAccounts();
  transcript.draw();
}

function drawAccounts() {
  const { subAccount, known, switching } = current.account;
  const all = [{ id: capabilities.userId, name: words.ownAccount }, ...subAccounts];
  if (subAccount && !all.some(({ id }) => id === subAccount.id)) all.push(subAccount);
  const options = known ? all : [{ id: '', name: words.accountUnknown }, ...all];
  const picker = $('account');
  if (String([...picker.options].map(({ value }) => value)) !== String(options.map(({ id }) => id))) {
    put(picker, options.map(({ id, name }) => el('option', { value: id, disabled: id ? null : '' }, inline(name))));
  }
  picker.value = known ? (subAccount?.id ?? capabilities.userId) : '';
  picker.disabled = current.busy;
  $('switching').hidden = !switching;
  $('account-picker').hidden = all.length < 2;
  $('account-picker').classList.toggle('other', Boolean(subAccount));
}
