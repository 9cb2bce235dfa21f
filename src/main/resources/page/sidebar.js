// The list of conversations, which on a narrow screen is a drawer.
import { assistant, conversationPath } from './api.js';
import { $, el, icon, put, toast } from './dom.js';
import { when } from './format.js';
import { reloader } from './reload.js';
import { words } from './wording.js';

const NOTICES = 'notices';
const RELOAD_GAP_MS = 500;
const unread = new Set();
let listed = [];
let current;
let onDeleted;

export const addressOf = (id) => `#${encodeURIComponent(id)}`;

export function setUpSidebar(deleted) {
  onDeleted = deleted;
  $('menu').addEventListener('click', () => drawer(true));
  $('close-menu').addEventListener('click', () => drawer(false));
  $('scrim').addEventListener('click', () => drawer(false));
  $('sidebar').addEventListener('keydown', (event) => event.key === 'Escape' && drawer(false));
  matchMedia('(max-width: 52rem)').addEventListener('change', () => drawer(false));
}

export function drawer(open) {
  if (open === $('chat').inert) return;
  $('app').classList.toggle('drawer-open', open);
  $('chat').inert = open;
  $('menu').setAttribute('aria-expanded', open);
  $(open ? 'close-menu' : 'menu').focus();
}

export function markCurrent(id) {
  current = id;
  unread.delete(id);
  draw();
}

export const markUnread = (id) => unread.add(id);

export const loadConversations = reloader(async () => {
  listed = (await assistant('GET', '/conversations')).conversations;
  draw();
}, RELOAD_GAP_MS);

function draw() {
  const list = $('conversations');
  const focused = list.contains(document.activeElement) && document.activeElement.dataset.place;
  put(list, listed.length ? listed.map(row) : el('li.muted.small', words.noConversations));
  if (focused) list.querySelector(`[data-place="${CSS.escape(focused)}"]`)?.focus();
}

function row({ conversationId: id, preview, updatedAt }) {
  const link = { href: addressOf(id), 'aria-current': id === current ? 'page' : null, 'data-place': `open ${id}` };
  const button = { 'aria-label': words.deleteOne(preview), 'data-place': `delete ${id}` };
  return el(
    'li',
    el(
      'a',
      { ...link, click: () => drawer(false) },
      el('span.preview', preview),
      el(
        'span.muted.small',
        unread.has(id) && el('span.dot', { role: 'img', 'aria-label': words.unread }),
        id === NOTICES && `${words.notices} · `,
        when(updatedAt),
      ),
    ),
    el('button.icon-button', { ...button, click: () => askToDelete(id) }, icon('trash')),
  );
}

function askToDelete(id) {
  const dialog = $('delete');
  dialog.returnValue = '';
  dialog.onclose = async () => {
    if (dialog.returnValue !== 'delete') return;
    try {
      await assistant('DELETE', conversationPath(id));
    } catch (error) {
      if (error.status !== 404) return toast(error.message);
    }
    $('new').focus();
    onDeleted(id);
    loadConversations();
  };
  dialog.showModal();
}
