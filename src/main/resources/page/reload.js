// Reloads that many events may ask for at once, of things that the gateway gives out only so often.
import { pause } from './api.js';

const RETRIES = 6;
const FIRST_RETRY_MS = 500;

const mayPass = (error) => error.status === 0 || error.status === 429 || error.status >= 500;

/**
 * Gives a function that asks for `load` to be run. Runs are `gapMs` apart and never overlap, and all that ask during one
 * share the next. A failure is told to `failed`, and tried again if it may pass.
 */
export function reloader(load, gapMs, failed = () => {}) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    for (let failures = 0; wanted; ) {
      let wait = gapMs;
      wanted = false;
      try {
        await load();
        failures = 0;
      } catch (error) {
        failed(error);
        if (mayPass(error) && failures < RETRIES) {
          wanted = true;
          wait = Math.max(gapMs, error.retryAfterMs || FIRST_RETRY_MS * 2 ** failures);
          failures++;
        }
      }
      await pause(wait);
    }
    running = false;
  };
}
