// Figures arrive as decimal strings and are shown digit for digit: none passes through a float.
export const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();

const HALF_YEAR_MS = 182 * 24 * 3600 * 1000;
/** The currencies that do not have two decimals, by ISO 4217 as the gateway writes them. A browser's own table differs. */
const DECIMALS = new Map(
  Object.entries({
    0: 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF',
    3: 'BHD IQD JOD KWD LYD OMR TND',
    4: 'CLF UYW',
  }).flatMap(([places, codes]) => codes.split(' ').map((code) => [code, Number(places)])),
);
const numbers = new Intl.NumberFormat(locale, { numberingSystem: 'latn' });
const point = numbers.formatToParts(0.5).find((part) => part.type === 'decimal').value;

function decimal(text, places = 0) {
  const [, sign, whole, given = ''] = /^(-?)(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  if (!whole) return inline(text);
  const fraction = given.replace(/0+$/, '').padEnd(places, '0');
  return (sign && '−') + numbers.format(BigInt(whole)) + (fraction && point + fraction);
}

/** The fewest decimals are the asset's own. A finer amount keeps all of its digits. */
export const figure = (amount, asset) => decimal(amount, DECIMALS.get(asset) ?? 2);
export const money = (amount, asset) => figure(amount, asset) + (asset ? `\u00a0${inline(asset)}` : '');
export const percent = (value) => `${decimal(value)}%`;

/** A date without a time is the same day in every zone. */
export const date = (text, options = { dateStyle: 'medium' }) =>
  new Date(text).toLocaleDateString(locale, text.includes('T') ? options : { ...options, timeZone: 'UTC' });

export const time = (text) => new Date(text).toLocaleTimeString(locale, { timeStyle: 'short' });

export const moment = (text) => (text.includes('T') ? new Date(text).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }) : date(text));

export function shortDate(text) {
  const recent = Math.abs(Date.now() - Date.parse(text)) < HALF_YEAR_MS;
  return date(text, { day: 'numeric', month: 'short', year: recent ? undefined : 'numeric' });
}

export const when = (text) => (new Date(text).toDateString() === new Date().toDateString() ? time(text) : shortDate(text));

/** Outside text on one line, without the controls that could reorder what stands around it. */
export const inline = (text) => String(text).replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, ' ');

/** An IBAN is printed in groups of four, so that it can be checked against a bill. */
export const identifier = (value, kind) => (kind === 'iban' ? inline(value).replace(/\w{4}(?=\w)/g, '$& ') : inline(value));

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** One value of a result, by the unit or format that its schema gives. */
export function field(schema, value, asset) {
  switch (schema?.['x-unit'] ?? schema?.format) {
    case 'money':
      return money(value, asset);
    case 'percent':
      return percent(value);
    case 'number':
      return decimal(value);
    case 'date':
    case 'date-time':
      return date(value);
    default:
      return schema?.['x-names']?.[value] ?? inline(typeof value === 'object' ? JSON.stringify(value) : value);
  }
}
