// What the page asks of a response. All of it is answered from the response's `parts`.
import { words } from './wording.js';

/** The open preview that it shows. A turn with a remark has no response. */
export const previewOf = (response) => response?.parts.find(({ type }) => type === 'preview');

export const receiptsOf = ({ parts }) => parts.filter(({ type }) => type === 'receipt');

/** The account that its text or results are about. Only the words of a preview or a receipt name their own. */
export const unsaidAccount = (parts) => parts.find(({ type, account }) => account && type !== 'preview' && type !== 'receipt')?.account;

/** Its words alone, for a screen reader or a toast. */
export function textOf({ parts }) {
  const account = unsaidAccount(parts);
  return [...parts.map(({ text }) => text), account && `${words.account} ${account.name}`].filter(Boolean).join('\n');
}
