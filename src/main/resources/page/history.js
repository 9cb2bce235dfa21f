// A conversation's turns: the pages of the gateway's history, and what this tab was told that is not in them.

/** The gateway and the page each date a turn by their own clock, so its two copies are matched by the answer. */
const answerOf = ({ response }) => JSON.stringify(response?.parts.map(({ text, id, replayed }) => [text, id, replayed]) ?? null);
const identityOf = (turn) => turn.at + answerOf(turn);

/** A turn stays the same object across reloads, which is how the transcript knows that it has drawn it. */
export class History {
  /** Oldest first: `{at, message, response}`. Those of this tab's alone may have a `remark` in place of a response. */
  turns = [];
  /** The cursor of the page before these turns, if there is one. */
  earlier;
  #recorded = [];
  #own = [];

  /** Adds a turn that has just ended here. */
  add(turn) {
    this.#own.push(turn);
    this.turns = [...this.turns, turn];
  }

  /** Adds a turn that the gateway will never list, at its own time. */
  insert(turn) {
    this.#own.push(turn);
    this.#merge();
  }

  recordedSince(millis) {
    return this.#recorded.filter((turn) => Date.parse(turn.at) >= millis);
  }

  takeNewest({ turns, earlier }) {
    const known = this.#recorded.map(identityOf);
    const joinsAt = earlier && turns.length ? known.indexOf(identityOf(turns[0])) : -1;
    const older = this.#recorded.splice(0, Math.max(0, joinsAt));
    const take = (list, key, turn) => {
      const index = list.findIndex((each) => key(each) === key(turn));
      return index < 0 ? undefined : Object.assign(list.splice(index, 1)[0], turn);
    };
    const page = turns.map((turn) => take(this.#recorded, identityOf, turn) ?? take(this.#own, answerOf, turn) ?? turn);
    this.#recorded = [...older, ...page];
    if (!older.length) this.earlier = earlier;
    // What is older than a page that joins nothing will come back with the pages before it.
    if (earlier && joinsAt < 0) this.#own = this.#own.filter((turn) => Date.parse(turn.at) >= Date.parse(page[0]?.at));
    this.#merge();
  }

  takeEarlier({ turns, earlier }) {
    const known = new Set(this.#recorded.map(identityOf));
    const older = turns.filter((turn) => !known.has(identityOf(turn)));
    this.#recorded = [...older, ...this.#recorded];
    this.turns = [...older, ...this.turns];
    this.earlier = earlier;
  }

  #merge() {
    this.turns = [...this.#recorded];
    for (const own of this.#own) {
      this.turns.splice(this.turns.findLastIndex((turn) => Date.parse(turn.at) <= Date.parse(own.at)) + 1, 0, own);
    }
  }
}
