// What the page asks of a response. All of it is answered from the response's `parts`.

/** The open preview that it shows. A turn with a remark has no response. */
export const previewOf = (response) => response?.parts.find(({ type }) => type === 'preview');

export const receiptsOf = ({ parts }) => parts.filter(({ type }) => type === 'receipt');

/** Its words alone, for a screen reader or a toast. */
export const textOf = ({ parts }) => parts.map(({ text }) => text).filter(Boolean).join('\n');
