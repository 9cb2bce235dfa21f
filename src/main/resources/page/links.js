// The dialog that links and unlinks Telegram and WhatsApp chats.
import { assistant, clock } from './api.js';
import { $, el, put } from './dom.js';
import { date, inline, locale, time, timeZone } from './format.js';
import { language, words } from './wording.js';

const WATCH_MS = 3000;
const channelName = (channel) => words.channels[channel] ?? channel;
const nameOf = ({ channel, label }) => [channelName(channel), label && inline(label)].filter(Boolean).join(' · ');
const complain = (error) => ($('links-error').textContent = error.message);
let known = { channels: [], links: [] };
let watch;
/** The last code that this page was given and has not seen used. The next one replaces it. */
let unused;

export function setUpLinks() {
  $('open-links').addEventListener('click', () => {
    $('links-error').textContent = '';
    $('links').showModal();
    loadLinks().catch(complain);
  });
  $('new-link').addEventListener('click', () => offerCode().catch(complain));
  $('links').addEventListener('close', () => withdrawCode());
}

export async function loadLinks() {
  show(await assistant('GET', '/links'));
}

function show(listing) {
  known = listing;
  $('open-links').hidden = !known.channels.length && !known.links.length;
  put($('linked'), known.links.length ? known.links.map(row) : el('li.muted', words.noLinks));
}

function standing({ state, linkedAt, expiresAt }) {
  if (state !== 'active') return words.linkLapsed[state];
  return words.linkedOn(date(linkedAt)) + (expiresAt ? ` · ${words.linkUntil(date(expiresAt), time(expiresAt))}` : '');
}

function row(link) {
  const click = () =>
    assistant('DELETE', `/links/${encodeURIComponent(link.id)}`)
      .catch((error) => error.status === 404 || Promise.reject(error))
      .then(loadLinks)
      .then(() => $('new-link').focus(), complain);
  return el(
    'li',
    el('div', el('strong', nameOf(link)), el('p.muted.small', standing(link))),
    el('button.button', { click, 'aria-label': words.unlinkOne(nameOf(link)) }, words.unlink),
  );
}

async function offerCode() {
  const replaces = unused;
  const { code, expiresAt, deepLinks = {} } = await assistant('POST', '/links', { body: { locale, timeZone, replaces } });
  unused = code;
  const buttons = Object.entries(deepLinks)
    .filter(([, href]) => href.startsWith('https://'))
    .map(([channel, href]) => el('a.button.primary', { href, target: '_blank', rel: 'noreferrer' }, words.linkOpen(channelName(channel))));
  withdrawCode();
  put(
    $('link-code'),
    el('p', words.linkSend(new Intl.ListFormat(language(), { type: 'disjunction' }).format(known.channels.map(channelName)))),
    el('code', `link ${code}`),
    el('p.muted.small', words.linkExpiry(time(expiresAt)), replaces && ` ${words.linkReplaced}`),
    buttons.length && el('div.buttons', buttons),
  );
  $('new-link').textContent = words.linkAgain;
  $('new-link').classList.remove('primary');
  // A chat that is linked again keeps its id, and only its time changes.
  const version = ({ id, linkedAt }) => `${id} ${linkedAt}`;
  const before = new Set(known.links.map(version));
  watch = setInterval(async () => {
    const listing = await assistant('GET', '/links').catch(() => known);
    const linked = listing.links.find((link) => !before.has(version(link)));
    if (unused === code && (linked || clock.now() > Date.parse(expiresAt))) {
      unused = undefined;
      withdrawCode(linked ? words.linkDone(nameOf(linked)) : words.linkCodeExpired);
      show(listing);
    }
  }, WATCH_MS);
}

function withdrawCode(why) {
  clearInterval(watch);
  put($('link-code'), why && el('p', why));
  $('new-link').textContent = words.linkNew;
  $('new-link').classList.add('primary');
}
