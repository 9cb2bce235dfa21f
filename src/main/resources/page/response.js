// What the page asks of a response. All of it is answered from the response's `parts`.
import { words } from './wording.js';

/** The open preview that it shows. A turn with a remark has no response. */
export const previewOf = (response) => response?.parts.find(({ type }) => type === 'preview');

export const receiptsOf = ({ parts }) => parts.filter(({ type }) => type === 'receipt');

/** A read that named an account is about that one, and not the conversation's. */
export const accountOf = ({ result, account }) => (result?.accountId ? { id: result.accountId, name: result.account } : account);

/** The account that its text or results are about. Only the words of a preview or a receipt name their own. */
export const unsaidAccount = (parts) => parts.filter(({ type }) => type !== 'preview' && type !== 'receipt').map(accountOf).find(Boolean);

/** Its words alone, for a screen reader or a toast. */
export function textOf({ parts }) {
  const account = unsaidAccount(parts);
  return [...parts.map(({ text }) => text), account && `${words.account} ${account.name}`].filter(Boolean).join('\n');
}
