// The open conversation: its transcript, the message box, suggestions and the account in use.
import { assistant, kept } from './api.js';
import { Conversation } from './conversation.js';
import { $, announce, el, put, toast } from './dom.js';
import { capital, inline } from './format.js';
import { loadConversations, markCurrent } from './sidebar.js';
import { Transcript } from './transcript.js';
import { words } from './wording.js';

const SUGGESTIONS = 6;
const conversations = new Map();
const box = $('message');
let capabilities;
let subAccounts = [];
let current;
let transcript;
let modelFailing = false;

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
  $('account').addEventListener('change', () =>
    current.switchTo($('account').value).then(() => toast(words.nowOn(current.subAccount?.name ?? words.ownAccount)), complain),
  );
  setInterval(() => transcript?.tick(), 1000);
}

export function startChat(offered) {
  capabilities = offered;
  const rank = ({ name }) => [...words.firstTools, name].indexOf(name);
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

export function open(id, isNew = false) {
  if (!conversations.has(id)) conversations.set(id, new Conversation(id, isNew, draw));
  current = conversations.get(id);
  transcript = new Transcript(current, capabilities.tools, {
    say,
    answer: (confirmationId, approved) => take((conversation) => conversation.answer(confirmationId, approved)),
    retry: () => take((conversation) => conversation.retry(), current.pending.body.message),
  });
  setDraft(kept.get(`draft ${id}`) ?? '');
  markCurrent(id);
  draw(current);
  return catchUp();
}

export const catchUp = () => Promise.all([current.refresh(), current.loadAccount()]).catch(complain);

export function forget(id) {
  conversations.delete(id);
  kept.set(`draft ${id}`, null);
  kept.set(`pending ${id}`, null);
}

/** A notice may have begun a conversation that was empty. */
export function noticeIn(id) {
  if (conversations.has(id)) conversations.get(id).isNew = false;
}

const say = (text) => take((conversation) => conversation.say(text), text);

async function take(turn, typed) {
  const conversation = current;
  if (conversation.busy) return;
  announce(words.working);
  try {
    const response = await turn(conversation);
    if (!response) return;
    modelFailing = response.fallback ?? (modelFailing && response.planner !== 'model');
    announce(response.reply);
    draw(conversation);
    loadConversations();
    // "Switch to Household" changes the account too.
    if (subAccounts.length && typed) conversation.loadAccount().catch(() => {});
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

function draw(conversation) {
  if (conversation !== current) return;
  const basic = !capabilities.model || modelFailing;
  $('basic').hidden = !basic;
  $('assurance').hidden = basic;
  $('send').disabled = !box.value.trim() || current.busy;
  drawAccounts();
  transcript.draw();
}

function drawAccounts() {
  const { subAccount, busy } = current;
  const all = [{ id: capabilities.userId, name: words.ownAccount }, ...subAccounts];
  if (subAccount && !all.some(({ id }) => id === subAccount.id)) all.push(subAccount);
  const picker = $('account');
  if (String([...picker.options].map(({ value }) => value)) !== String(all.map(({ id }) => id))) {
    put(picker, all.map(({ id, name }) => el('option', { value: id }, inline(name))));
  }
  picker.value = subAccount?.id ?? capabilities.userId;
  picker.disabled = busy;
  $('account-picker').hidden = all.length < 2;
  $('account-picker').classList.toggle('other', Boolean(subAccount));
}
