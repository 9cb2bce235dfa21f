// One conversation's state, kept in step with the gateway. It draws nothing: `changed` is called when there is news.
import { ChosenAccount } from './account.js';
import { assistant, clock, conversationPath, kept, pause, randomId } from './api.js';
import { locale, timeZone } from './format.js';
import { History } from './history.js';
import { reloader } from './reload.js';
import { previewOf, receiptsOf } from './response.js';
import { language, words } from './wording.js';

/** The answer to a button on a card that had already ended. */
const tooLate = (approved, state) => words.tooLate[approved ? 'approve' : 'decline'](words.alreadyEnded[state] ?? words.alreadyEnded.gone);

const QUICK_RETRIES = 2;
const CLOCK_SLACK_MS = 2000;
const HISTORY_GAP_MS = 1000;
const LOOK_UP_GAP_MS = 250;
const EXECUTING_POLL_MS = 2000;
const UNSETTLED = ['proposed', 'executing', 'unknown', 'pending'];
const APPROVED = ['executing', 'unknown', 'pending', 'succeeded', 'failed', 'returned'];
/** Unknown and pending can each become the other, and a payment that has ended well can still be returned. */
const progress = (state) => ({ proposed: 0, executing: 1, unknown: 2, pending: 2, returned: 4 })[state] ?? 3;
const dated = (millis) => new Date(millis).toISOString();
const tellsOfApproval = (response) => receiptsOf(response).some(({ state }) => APPROVED.includes(state));
const ifMissing = (instead) => (error) => (error.status === 404 ? instead : Promise.reject(error));

/** Whether the gateway may have acted on a request that failed like this. */
const inDoubt = (error) => error.status === 0 || error.status === 409 || error.status >= 500;

export class Conversation {
  history = new History();
  account;
  /** By id, where each action was last known to stand: `{state, result, expectedBy, reason}`. */
  actions = new Map();
  /** The message that has no answer yet: `{text, path, body, key, at}`, and a `problem` once it has failed. */
  pending;
  loaded;
  #changed;
  #ownAccountId;
  #reloadHistory;
  #reloadAccount;
  #sends = 0;
  #behind = false;
  #poll;

  /** `ownAccountId()` gives nothing for a customer who has one account. `failed` is told if the first load fails. */
  constructor(id, isNew, { changed, failed, ownAccountId }) {
    this.id = id;
    this.loaded = isNew;
    this.#changed = () => changed(this);
    this.#ownAccountId = ownAccountId;
    this.account = new ChosenAccount(id, isNew, this.#changed);
    // Each has its own limit at the gateway, and a card must not stay live because the history has to wait.
    this.#reloadHistory = reloader(() => this.#loadHistory(), HISTORY_GAP_MS, (error) => this.loaded || failed(error));
    this.#reloadAccount = reloader(() => this.account.load(), LOOK_UP_GAP_MS);
    this.checkActions = reloader(() => this.#loadActions(), LOOK_UP_GAP_MS);
    const interrupted = JSON.parse(kept.get(`pending ${id}`));
    this.pending = interrupted && { ...interrupted, problem: words.unanswered };
  }

  /** Whether a message or a switch of account is in flight. Nothing else may go out meanwhile. */
  get busy() {
    return this.#sending || this.account.switching;
  }

  get #sending() {
    return Boolean(this.pending) && !this.pending.problem;
  }

  /** A conversation has one open preview, so only the last one shown can be it. */
  get openId() {
    const id = previewOf(this.history.turns.findLast((turn) => previewOf(turn.response))?.response)?.id;
    return this.actions.get(id)?.state === 'proposed' ? id : null;
  }

  catchUp() {
    this.#reloadHistory();
    this.#reloadAccount();
    this.checkActions();
  }

  async showEarlier() {
    const cursor = this.history.earlier;
    const page = await this.#get(`/history?before=${encodeURIComponent(cursor)}`).catch(ifMissing({ turns: [] }));
    if (cursor !== this.history.earlier) return;
    this.history.takeEarlier(page);
    this.#learnFrom(page);
  }

  switchTo(accountId) {
    return this.account.switchTo(accountId).finally(() => this.catchUp());
  }

  /** `seenConfirmationId` is the card that the customer had in front of them, or null. */
  say(text, seenConfirmationId) {
    if (this.pending?.path === '/chat' && this.pending.text === text) return this.retry();
    return this.#chat(text, seenConfirmationId);
  }

  answer(confirmationId, approved) {
    return this.#start(approved ? words.approve : words.decline, '/confirm', { confirmationId, approved });
  }

  retry() {
    const { text, path, body } = this.pending;
    this.#behind = true;
    // The request as it stands would act on an account that is no longer the one on screen.
    if (path === '/chat' && body.actingAsUserId && body.actingAsUserId !== this.#accountId) return this.#chat(text, body.seenConfirmationId);
    return this.#send({ ...this.pending, problem: undefined }, true);
  }

  /** That of its latest reply. */
  get language() {
    return this.history.turns.findLast((turn) => turn.response?.language)?.response.language;
  }

  get #accountId() {
    return this.account.known ? (this.account.subAccount?.id ?? this.#ownAccountId()) : undefined;
  }

  /** The account on screen goes with the message, since another device may have just switched. */
  #chat(text, seenConfirmationId) {
    return this.#start(text, '/chat', { message: text, seenConfirmationId, actingAsUserId: this.#accountId });
  }

  #start(text, path, fields) {
    const body = { conversationId: this.id, locale, timeZone, language: language(), ...fields };
    return this.#send({ text, path, body, key: randomId(), at: clock.now() }, false);
  }

  /** Gives the turn, or nothing if there is a problem to show. Rejects only when the login has expired. */
  async #send(message, again) {
    this.#behind ||= !this.loaded;
    this.#sends++;
    this.#hold(message);
    this.#changed();
    try {
      const response = await this.#post(message);
      // "Switch to Household" changes the account too, and the next message must not name the old one.
      if (message.path === '/chat' && this.#ownAccountId()) await this.account.recheck();
      if (!this.account.known) this.#reloadAccount();
      const turn = { at: dated(clock.now()), message: response.message ?? message.text, response };
      const [receipt] = receiptsOf(response);
      if (message.path === '/confirm' && receipt?.replayed && !previewOf(response)) {
        turn.remark = tooLate(message.body.approved, receipt.state);
        this.#behind = true;
      }
      if (!again || !this.#isRecorded(turn.message, message.at)) this.history.add(turn);
      this.#hold(null);
      this.#learn(response);
      this.checkActions();
      return turn;
    } catch (error) {
      this.#hold(error.status === 401 ? null : { ...message, problem: inDoubt(error) ? words.unanswered : error.message });
      if (error.status === 401) throw error;
      if (inDoubt(error)) this.catchUp();
    } finally {
      this.#changed();
      if (this.#behind) this.#reloadHistory();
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

  /** A history that was read while a message was in flight may or may not hold it, so it is read again afterwards. */
  async #loadHistory() {
    this.#behind = this.#sending;
    if (this.#sending) return;
    const sends = this.#sends;
    const page = await this.#get('/history').catch(ifMissing({ turns: [] }));
    if (sends !== this.#sends) {
      this.#reloadHistory();
      return;
    }
    this.history.takeNewest(page);
    this.loaded = true;
    this.#learnFrom(page);
  }

  #learnFrom({ turns }) {
    turns.forEach((turn) => this.#learn(turn.response));
    this.#settlePending();
    this.#changed();
    this.checkActions();
  }

  /** History says what was offered. Only the gate knows what has become of it since. */
  async #loadActions() {
    const lookUp = async ([id]) => {
      this.#learn(await this.#get(`/actions/${id}`).catch(ifMissing({ parts: [{ type: 'receipt', id, state: 'gone' }] })), true);
      this.#settlePending();
      this.#changed();
    };
    await Promise.all([...this.actions].filter(([, { state }]) => UNSETTLED.includes(state)).reverse().map(lookUp));
    clearTimeout(this.#poll);
    if ([...this.actions.values()].some(({ state }) => state === 'executing')) this.#poll = setTimeout(this.checkActions, EXECUTING_POLL_MS);
  }

  /** Stops offering to try a message again once its answer, or the outcome that it was about, has come another way. */
  #settlePending() {
    if (!this.pending?.problem) return;
    const { text, path, body, at, problem } = this.pending;
    const state = this.actions.get(body.confirmationId)?.state ?? 'proposed';
    if (problem === words.unanswered && this.#isRecorded(text, at)) return this.#hold(null);
    if (path === '/confirm' && state !== 'proposed') {
      if (!body.approved && APPROVED.includes(state)) this.history.add({ at: dated(clock.now()), message: text, remark: tooLate(false, state) });
      this.#hold(null);
    } else if (path === '/chat' && this.history.recordedSince(at).some(({ response }) => tellsOfApproval(response))) {
      this.history.insert({ at: dated(at), message: text, remark: words.neverAnswered });
      this.#hold(null);
    }
  }

  #isRecorded(text, sentAt) {
    return this.history.recordedSince(sentAt - CLOCK_SLACK_MS).some((turn) => turn.message === text);
  }

  /** Answers can arrive out of order, so an action only ever moves forward. Only a look-up is `current` enough to move it sideways. */
  #learn(response, current = false) {
    const preview = previewOf(response);
    if (preview && !this.actions.has(preview.id)) this.actions.set(preview.id, { state: 'proposed' });
    for (const { id, state, result, expectedBy, reason } of receiptsOf(response)) {
      const gain = progress(state) - progress(this.actions.get(id)?.state ?? 'proposed');
      if (gain > 0 || (gain === 0 && current && UNSETTLED.includes(state))) this.actions.set(id, { state, result, expectedBy, reason });
    }
  }

  #get(path) {
    return assistant('GET', conversationPath(this.id) + path);
  }
}
