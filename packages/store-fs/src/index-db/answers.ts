const MOST_ANSWERS = 100;

/** A longer question or answer is not worth its memory. */
const LONGEST = 20_000;

/** What queries over the whole board gave, for as long as no task changes. */
export class Answers {
  readonly #known = new Map<string, string>();
  #version = '';

  /** The answer to a question at this version of the board. `ask` works it out, unless it is known. */
  async to<T>(question: unknown[], version: string, ask: () => Promise<T>): Promise<T> {
    if (version !== this.#version || this.#known.size > MOST_ANSWERS) this.#known.clear();
    this.#version = version;
    const key = JSON.stringify(question);
    const known = this.#known.get(key);
    if (known) return JSON.parse(known) as T;
    const answer = await ask();
    const text = JSON.stringify(answer);
    if (key.length + text.length < LONGEST) this.#known.set(key, text);
    return answer;
  }
}
