// The account that a conversation acts on. It holds only what the gateway has confirmed.
import { assistant, conversationPath } from './api.js';

/** A reply or the message box may be waiting for this read. */
const PATIENCE_MS = 5000;

export class ChosenAccount {
  /** `{id, name}`, or nothing for the customer's own account. */
  subAccount;
  /** False until the gateway has answered, and whenever it may have switched without our hearing of it. */
  known;
  switching = false;
  #path;
  #changed;
  #asked = 0;
  #taken = 0;

  constructor(conversationId, isNew, changed) {
    this.known = isNew;
    this.#path = `${conversationPath(conversationId)}/account`;
    this.#changed = changed;
  }

  async load() {
    const asked = ++this.#asked;
    const { subAccount } = await assistant('GET', this.#path, { signal: AbortSignal.timeout(PATIENCE_MS) });
    this.#take(asked, true, subAccount);
  }

  /** Reads it after something that may have switched it. If that fails too, the account is not known. */
  recheck() {
    const asked = this.#asked + 1;
    return this.load().catch(() => this.#take(asked, false));
  }

  async switchTo(accountId) {
    this.switching = true;
    this.#changed();
    try {
      const { subAccount } = await assistant('POST', this.#path, { body: { accountId } });
      this.#take(++this.#asked, true, subAccount);
    } catch (error) {
      // It may be only the answer that was lost.
      await this.recheck();
      throw error;
    } finally {
      this.switching = false;
      this.#changed();
    }
  }

  /** Answers can arrive out of order, and the one to the latest question stands. */
  #take(asked, known, subAccount) {
    if (asked < this.#taken) return;
    this.#taken = asked;
    this.known = known;
    this.subAccount = subAccount;
    this.#changed();
  }
}
