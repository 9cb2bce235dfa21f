// Elements are only ever built from nodes and text, so no string can become markup.
import { words } from './wording.js';

const ICONS = {
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  up: 'M12 19V5M6 11l6-6 6 6',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5V12l3 2',
  info: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v.01',
  warning: 'M12 4L3 19.5h18zM12 10v4M12 16.8v.01',
  shield: 'M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM9 12l2.2 2.2L15 10',
  swap: 'M5 9h14l-4-4M19 15H5l4 4',
  back: 'M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 010 9h-3',
  trash: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  link: 'M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2',
  exit: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
  book: 'M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5zM12 6.5v13',
  heart: 'M12 19.5l-7-7a4.4 4.4 0 017-5.2 4.4 4.4 0 017 5.2z',
  wallet: 'M4 8h16v11H4V6l13-2v4M16 13.5v.01',
};

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat().filter((child) => child);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

/** `el('p.muted', {id, click() {}}, 'text', node)`. The attributes are optional, and empty children are left out. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  return fill(node, rest[0]?.constructor === Object ? rest.shift() : {}, rest);
}

export const put = (parent, ...children) => parent.replaceChildren(...present(children));

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const icon = (name) =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: ICONS[name] }));

/** Puts the wording and icons into the elements of index.html that ask for them. */
export function dress() {
  for (const node of document.querySelectorAll('[data-text], [data-label], [data-icon]')) {
    const { text, label, icon: name } = node.dataset;
    if (text) node.textContent = words[text];
    if (label) node.setAttribute('aria-label', words[label]);
    if (name && !node.querySelector(':scope > .icon')) node.prepend(icon(name));
  }
}

export const announce = (text) => put($('announcer'), el('p', text));

let toastTimer;

export function toast(text, view) {
  const hide = () => put($('toast'));
  const click = () => {
    hide();
    view();
  };
  put($('toast'), el('div', el('span', text), view && el('button.button', { click }, words.view)));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hide, 10_000);
}
