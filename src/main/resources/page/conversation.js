// One conversation's state, kept in step with the gateway. It draws nothing: `changed` is called when there is news.
import { assistant, clock, conversationPath, kept, pause, randomId } from './api.js';
import { locale, timeZone } from './format.js';
import { words } from './wording.js';

const QUICK_RETRIES = 2;
const CLOCK_SLACK_MS = 2000;
const UNSETTLED = ['proposed', 'executing', 'unknown'];
const progress = (state) => (UNSETTLED.includes(state) ? UNSETTLED.indexOf(state) : UNSETTLED.length);

/** Whether the gateway may have acted on a request that failed like this. */
const inDoubt = (error) => error.status === 0 || error.status === 409 || error.status >= 500;

export class Conversation {
  turns = [];
  /** By id, where each action was last known to stand: `{state, result}`. */
  actions = new Map();
  /** The message that has no answer yet: `{text, path, body, key, at}`, and a `problem` once it has failed. */
  pending;
  subAccount;
  loaded;
  #changed;
  #edits = 0;
  #behind = false;

  constructor(id, isNew, changed) {
    this.id = id;
    this.loaded = isNew;
    this.isNew = isNew;
    this.#changed = () => changed(this);
    const interrupted = JSON.parse(kept.get(`pending ${id}`));
    this.pending = interrupted && { ...interrupted, problem: words.unanswered };
  }

  get busy() {
    return Boolean(this.pending) && !this.pending.problem;
  }

  /** Takes the gateway's history in place of ours. */
  async refresh() {
    this.#behind = this.busy;
    if (this.busy || this.isNew) return;
    const edits = ++this.#edits;
    const { turns } = await this.#get('/history').catch((error) => (error.status === 404 ? { turns: [] } : Promise.reject(error)));
    if (edits !== this.#edits) {
      this.#behind ||= this.busy;
      return;
    }
    this.turns = turns;
    this.loaded = true;
    turns.forEach((turn) => this.#learn(turn.response));
    const last = turns.findLast((turn) => turn.message);
    if (last && last.message === this.pending?.text && Date.parse(last.at) > this.pending.at - CLOCK_SLACK_MS) this.#hold(null);
    this.#changed();
    await this.checkActions();
  }

  /** History says what was offered. Only the gate knows what has become of it since. */
  async checkActions(except) {
    const unsettled = [...this.actions].filter(([id, { state }]) => id !== except && UNSETTLED.includes(state));
    await Promise.allSettled(unsettled.map(async ([id]) => this.#learn(await this.#get(`/actions/${id}`))));
    if (unsettled.length) this.#changed();
  }

  async loadAccount() {
    if (this.isNew && !this.subAccount) return;
    this.subAccount = (await this.#get('/account')).subAccount;
    this.#changed();
  }

  async switchTo(accountId) {
    try {
      this.subAccount = (await assistant('POST', `${conversationPath(this.id)}/account`, { body: { accountId } })).subAccount;
    } finally {
      this.#changed();
    }
  }

  say(text) {
    if (this.pending?.path === '/chat' && this.pending.text === text) return this.retry();
    // The account on screen goes with every message, so it holds even if the gateway has lost its memory.
    return this.#start(text, '/chat', { message: text, actingAsUserId: this.subAccount?.id });
  }

  answer(confirmationId, approved) {
    return this.#start(approved ? words.approve : words.decline, '/confirm', { confirmationId, approved });
  }

  async retry() {
    this.#behind = true;
    return this.#send({ ...this.pending, problem: undefined });
  }

  #start(text, path, fields) {
    const body = { conversationId: this.id, locale, timeZone, ...fields };
    return this.#send({ text, path, body, key: randomId(), at: clock.now() });
  }

  /** Gives the response, or nothing if there is a problem to show. Rejects only when the login has expired. */
  async #send(message) {
    this.isNew = false;
    this.#behind ||= !this.loaded;
    this.#edits++;
    this.#hold(message);
    this.#changed();
    try {
      const response = await this.#post(message);
      this.#hold(null);
      this.turns = [...this.turns, { at: new Date(clock.now()).toISOString(), message: message.text, response }];
      this.#learn(response);
      this.checkActions(response.confirmation?.id);
      return response;
    } catch (error) {
      this.#hold(error.status === 401 ? null : { ...message, problem: inDoubt(error) ? words.unanswered : error.message });
      if (error.status === 401) throw error;
    } finally {
      this.#changed();
      if (this.#behind) this.refresh().catch(() => {});
    }
  }

  async #post({ path, body, key }, attempt = 0) {
    try {
      return await assistant('POST', path, { body, key });
    } catch (error) {
      if (!inDoubt(error) || attempt === QUICK_RETRIES) throw error;
      await pause(400 * 2 ** attempt);
      return this.#post({ path, body, key }, attempt + 1);
    }
  }

  #hold(message) {
    this.pending = message;
    kept.set(`pending ${this.id}`, message && JSON.stringify(message));
  }

  /** Answers can arrive out of order, so an action only ever moves forward. */
  #learn({ action, confirmation, tools }) {
    if (confirmation && !this.actions.has(confirmation.id)) this.actions.set(confirmation.id, { state: 'proposed' });
    if (action && progress(action.state) > progress(this.actions.get(action.id)?.state ?? 'proposed')) {
      this.actions.set(action.id, { state: action.state, result: tools[0]?.result });
    }
  }

  #get(path) {
    return assistant('GET', conversationPath(this.id) + path);
  }
}
