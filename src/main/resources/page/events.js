// Server-sent events over fetch, because EventSource cannot send the token in a header.
import { ASSISTANT, pause, request } from './api.js';

const LONGEST_WAIT_MS = 30_000;
/** The gateway writes every 15 seconds, so a stream this quiet is dead. */
const SILENCE_MS = 45_000;

let stream;

/** Calls `handlers[event](data)` until stopped, reconnecting as needed. Each connection starts with `ready`. */
export async function listen(handlers) {
  stopListening();
  stream = new AbortController();
  const { signal } = stream;
  for (let wait = 500; !signal.aborted; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    await read(signal, (event, data) => {
      wait = 500;
      handlers[event]?.(data);
    }).catch(() => {});
    await pause(wait * (1 + Math.random()));
  }
}

export const stopListening = () => stream?.abort();

async function read(signal, handle) {
  const response = await request('GET', `${ASSISTANT}/events`, { signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ; ) {
    const watchdog = setTimeout(() => reader.cancel(), SILENCE_MS);
    const { value, done } = await reader.read().finally(() => clearTimeout(watchdog));
    if (done) return;
    const blocks = (rest + value).split('\n\n');
    rest = blocks.pop();
    for (const block of blocks) {
      const [, event, data] = /^event: (\w+)\ndata: (.*)$/s.exec(block) ?? [];
      if (event) handle(event, JSON.parse(data));
    }
  }
}
