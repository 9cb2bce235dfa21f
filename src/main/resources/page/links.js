// The dialog that links and unlinks Telegram and WhatsApp chats.
import { assistant, clock } from './api.js';
import { $, el, put } from './dom.js';
import { date, inline, locale, time, timeZone } from './format.js';
import { words } from './wording.js';

const WATCH_MS = 3000;
const channelName = (channel) => words.channels[channel] ?? channel;
const complain = (error) => ($('links-error').textContent = error.message);
let known = { channels: [], links: [] };
let watch;

export function setUpLinks() {
  $('open-links').addEventListener('click', () => {
    $('links-error').textContent = '';
    $('links').showModal();
    loadLinks().catch(complain);
  });
  $('new-link').addEventListener('click', () => offerCode().catch(complain));
  $('links').addEventListener('close', withdrawCode);
}

export async function loadLinks() {
  known = await assistant('GET', '/links');
  $('open-links').hidden = !known.channels.length && !known.links.length;
  put($('linked'), known.links.length ? known.links.map(row) : el('li.muted', words.noLinks));
}

function row({ id, channel, label, linkedAt }) {
  const name = [channelName(channel), label && inline(label)].filter(Boolean).join(' · ');
  const click = () =>
    assistant('DELETE', `/links/${encodeURIComponent(id)}`)
      .catch((error) => error.status === 404 || Promise.reject(error))
      .then(loadLinks)
      .then(() => $('new-link').focus(), complain);
  return el(
    'li',
    el('div', el('strong', name), el('p.muted.small', words.linkedOn(date(linkedAt)))),
    el('button.button', { click, 'aria-label': words.unlinkOne(name) }, words.unlink),
  );
}

async function offerCode() {
  const { code, expiresAt, deepLinks = {} } = await assistant('POST', '/links', { body: { locale, timeZone } });
  const buttons = Object.entries(deepLinks)
    .filter(([, href]) => href.startsWith('https://'))
    .map(([channel, href]) => el('a.button.primary', { href, target: '_blank', rel: 'noreferrer' }, words.linkOpen(channelName(channel))));
  withdrawCode();
  put(
    $('link-code'),
    el('p', words.linkSend(known.channels.map(channelName))),
    el('code', words.linkMessage(code)),
    el('p.muted.small', words.linkExpiry(time(expiresAt))),
    buttons.length && el('div.buttons', buttons),
  );
  $('new-link').textContent = words.linkAgain;
  $('new-link').classList.remove('primary');
  const before = new Set(known.links.map((link) => link.id));
  watch = setInterval(async () => {
    const { links } = await assistant('GET', '/links').catch(() => known);
    if (links.some((link) => !before.has(link.id)) || clock.now() > Date.parse(expiresAt)) {
      withdrawCode();
      loadLinks().catch(complain);
    }
  }, WATCH_MS);
}

function withdrawCode() {
  clearInterval(watch);
  put($('link-code'));
  $('new-link').textContent = words.linkNew;
  $('new-link').classList.add('primary');
}
