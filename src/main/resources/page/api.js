// The gateway's API, and what this tab remembers. Nothing outlives the tab.
import { gateway, words } from './wording.js';

const PREFIX = 'countersign.';
/** A request that outlasts this is given up, and can be tried again. */
const PATIENCE_MS = 90_000;

export const ASSISTANT = '/api/v1/assistant';

export const LOGOUT = '/api/auth/logout';

export const kept = {
  get: (name) => sessionStorage.getItem(PREFIX + name),
  set: (name, value) => (value ? sessionStorage.setItem(PREFIX + name, value) : sessionStorage.removeItem(PREFIX + name)),
  clear: () => Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX)).forEach((key) => sessionStorage.removeItem(key)),
};

/** Raises `expired` when the gateway stops taking the token. */
export const session = new EventTarget();

/** The gateway's clock, which decides when a preview expires. */
export const clock = {
  ahead: 0,
  now: () => Date.now() + clock.ahead,
};

/** Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(status, detail, retryAfterSeconds) {
    super(detail ?? (status ? words.failed : words.offline));
    this.status = status;
    this.retryAfterMs = 1000 * Number(retryAfterSeconds ?? 0);
  }
}

const lost = () => Promise.reject(new ApiError(0));

let renewal;

/** Gets a token of a login through the provider: by the session, or the first time by the cookie that the sign-in left. */
export function renew() {
  const held = kept.get('session');
  renewal ??= json('POST', '/api/auth/session', held ? { body: { session: held } } : { credentials: 'same-origin' })
    .then((renewed) => {
      kept.set('session', renewed.session);
      kept.set('token', renewed.token);
      return renewed.token;
    }, (error) => (error.status === 401 ? kept.set('session', null) : Promise.reject(error)))
    .finally(() => (renewal = undefined));
  return renewal;
}

export async function request(method, path, given = {}) {
  const { body, key, signal = AbortSignal.timeout(PATIENCE_MS), credentials = 'omit', renewed } = given;
  const needsToken = path.startsWith(ASSISTANT) || path === LOGOUT;
  const token = kept.get('token');
  const headers = {
    ...(needsToken && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
    ...(key && { 'idempotency-key': key }),
  };
  const options = { method, headers, signal, body: JSON.stringify(body), credentials, cache: 'no-store' };
  const response = await fetch(gateway + path, options).catch(lost);
  if (response.ok) return response;
  if (response.status === 401 && needsToken && !renewed && kept.get('session') && (await renew()) !== token && kept.get('session')) {
    return request(method, path, { ...given, renewed: true });
  }
  if (response.status === 401 && needsToken && token && token === kept.get('token')) {
    kept.set('token', null);
    session.dispatchEvent(new Event('expired'));
  }
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(response.status, problem.detail, response.headers.get('retry-after'));
}

export async function json(method, path, options) {
  const response = await request(method, path, options);
  return response.status === 204 ? null : response.json().catch(lost);
}

export const assistant = (method, path, options) => json(method, ASSISTANT + path, options);

export const conversationPath = (id) => `/conversations/${encodeURIComponent(id)}`;

// crypto.randomUUID exists only on HTTPS and localhost.
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const pause = (millis) => new Promise((resume) => setTimeout(resume, millis));
