// Starts the page, and takes it between the login and the chat. The address's fragment names the open conversation.
import { LOGOUT, assistant, clock, conversationPath, json, kept, randomId, renew, session } from './api.js';
import { catchUp, currentId, forget, open, readOffer, setUpChat, startChat } from './chat.js';
import { $, announce, dress, toast } from './dom.js';
import { listen, stopListening } from './events.js';
import { loadLinks, setUpLinks } from './links.js';
import { askHostForToken, setUpLogin, showLogin } from './login.js';
import { textOf } from './response.js';
import { addressOf, drawer, loadConversations, markUnread, setUpSidebar } from './sidebar.js';
import { words } from './wording.js';

let leaving = false;

const inChat = () => !$('app').hidden;

function addressed() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return '';
  }
}

async function readCapabilities() {
  const capabilities = await readOffer();
  clock.ahead = Date.parse(capabilities.now) - Date.now();
  return capabilities;
}

/** Loads the page afresh, so that nothing of one customer's is left for the next. */
function startOver(token) {
  const ofLogin = token ? ['session', 'fromHost', 'approve'].map((name) => [name, kept.get(name)]) : [];
  kept.clear();
  ofLogin.forEach(([name, value]) => kept.set(name, value));
  kept.set(token ? 'token' : 'loggedOut', token ?? 'yes');
  // An approval's link names its conversation, whoever used this tab before.
  history.replaceState(null, '', location.pathname + (kept.get('approve') ? location.hash : ''));
  location.reload();
}

/** A host's token is the host's to end. The tab forgets its own even if the gateway cannot be told. */
async function logOut() {
  leaving = true;
  $('app').hidden = true;
  stopListening();
  if (!kept.get('fromHost')) {
    await json('POST', LOGOUT, { body: { session: kept.get('session') }, signal: AbortSignal.timeout(5000) }).catch(() => {});
  }
  startOver();
}

/** A chat's link to an approval needs a new login, so the one that this tab may have is dropped. */
function readApprovalLink() {
  const id = new URLSearchParams(location.search).get('approve');
  if (!id) return;
  kept.set('approve', id);
  kept.set('token', null);
  kept.set('session', null);
  history.replaceState(null, '', location.pathname + location.hash);
}

async function checkApproval() {
  const id = kept.get('approve');
  if (!id) return;
  kept.set('approve', null);
  const now = await assistant('GET', `${conversationPath(currentId())}/actions/${encodeURIComponent(id)}`).catch((error) => error);
  if (now.status === 404 || now.parts?.some((part) => part.type === 'refusal')) toast(words.approvalNotYours);
  else if (now.parts?.every((part) => part.type !== 'preview')) toast(words.approvalGone);
}

/** Takes up the login of a browser that has just come back from the provider. */
async function takeSignIn() {
  const returnTo = kept.get('returnTo');
  if (!returnTo) return;
  kept.set('returnTo', null);
  kept.set('session', null);
  history.replaceState(null, '', location.pathname + returnTo);
  await renew();
}

async function enter(token) {
  kept.set('token', token);
  let capabilities;
  try {
    capabilities = await readCapabilities();
  } catch (error) {
    return showLogin(error.status === 401 ? words.loginExpired : error.message);
  }
  if ((kept.get('user') ?? capabilities.userId) !== capabilities.userId) return startOver(token);
  kept.set('user', capabilities.userId);
  kept.set('loggedOut', null);
  $('login').hidden = true;
  $('app').hidden = false;
  startChat(capabilities);
  follow();
  focusBox();
  checkApproval();
  loadConversations();
  loadLinks().catch(() => {});
  listenWhileSeen();
}

const follow = () => (addressed() ? open(addressed()) : begin('replaceState'));

function begin(method) {
  const id = randomId();
  history[method](null, '', addressOf(id));
  open(id, true);
}

/** On a touch screen that would raise the keyboard over the conversation. */
function focusBox() {
  if (!matchMedia('(pointer: coarse)').matches) $('message').focus();
}

/** A browser allows six connections to a host, so a hidden tab gives up its stream and catches up later. */
function listenWhileSeen() {
  if (document.hidden || !inChat()) return stopListening();
  listen({
    ready() {
      readCapabilities().catch(() => {});
      catchUp();
      loadConversations();
    },
    changed({ conversationId: id }) {
      if (id === currentId()) catchUp();
      loadConversations();
    },
    notice({ conversationId: id, response }) {
      if (id === currentId()) {
        announce(textOf(response));
        catchUp();
      } else {
        markUnread(id);
        toast(textOf(response), () => (location.hash = addressOf(id)));
      }
      loadConversations();
    },
  });
}

readApprovalLink();
dress();
setUpChat();
setUpLinks();
setUpSidebar((id) => {
  forget(id);
  if (id === currentId()) begin('replaceState');
});
$('new').addEventListener('click', () => {
  begin('pushState');
  drawer(false);
  focusBox();
});
$('log-out').addEventListener('click', logOut);
addEventListener('hashchange', () => inChat() && follow());
document.addEventListener('visibilitychange', () => {
  listenWhileSeen();
  // The stream may be slow to open, or be refused.
  if (!document.hidden && inChat()) catchUp();
});
session.addEventListener('expired', () => {
  // A token that is refused at once is not asked for again, or the page and its host would loop.
  if (leaving || !$('login').hidden) return;
  stopListening();
  showLogin(words.loginExpired);
  askHostForToken();
});

try {
  const page = await json('GET', '/api/page');
  document.title = page.title;
  document.querySelectorAll('[data-title]').forEach((node) => (node.textContent = page.title));
  setUpLogin(page, enter);
  await takeSignIn();
  if (kept.get('token')) {
    await enter(kept.get('token'));
  } else {
    showLogin();
    if (!kept.get('loggedOut')) askHostForToken();
  }
} catch (error) {
  showLogin(error.message);
}
