// All that the page says by itself. The gateway serves it from conf/languages/<tag>/page, in one language at a time.
export const gateway = document.querySelector('meta[name="countersign-gateway"]').content.replace(/\/$/, '');

const RETRY_MS = 2000;
const SPOKEN = 'countersign.language';

/** Both are filled in place, so that whoever has imported them follows a change of language. */
export const words = {};
export const paymentWords = {};

export const language = () => document.documentElement.lang;

const filled = (text, values) => text.replace(/\{(\d)\}/g, (_, place) => values[place]);

/** A text with {0} in it becomes a function of its values, and so does one with a form for each plural category. */
function compiled(entry, plurals) {
  if (typeof entry === 'string') return /\{\d\}/.test(entry) ? (...values) => filled(entry, values) : entry;
  if (entry.other?.includes?.('{0}')) return (count) => filled(entry[plurals.select(count)] ?? entry.other, [count]);
  return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, compiled(inner, plurals)]));
}

/** Takes up the first of these languages that the gateway offers, or else its default. */
export async function speak(...wanted) {
  const response = await fetch(`${gateway}/api/page/words?${new URLSearchParams({ language: wanted.filter(Boolean) })}`);
  if (!response.ok) throw new Error(response.statusText);
  const served = await response.json();
  const { payments, ...rest } = compiled(served.words, new Intl.PluralRules(served.language));
  Object.assign(words, rest);
  Object.assign(paymentWords, payments);
  document.documentElement.lang = served.language;
}

/** The same for the language of a conversation, in which this tab's next one then starts. */
export async function follow(spoken) {
  await speak(spoken);
  sessionStorage.setItem(SPOKEN, language());
}

// The page can say nothing until it has its words, not even that they are missing.
const asked = new URLSearchParams(location.search).get('language');
while (!words.send) {
  await speak(sessionStorage.getItem(SPOKEN), asked, ...navigator.languages).catch(() => new Promise((resume) => setTimeout(resume, RETRY_MS)));
}
