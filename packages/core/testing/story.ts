// A task taken through `decide` and `fold`, on a clock that the test moves.
import { decide, DEFAULT_CONFIG, fold } from '../src/internal.ts';

export const START = Date.parse('2026-01-05T09:00:00.000Z');
export const person = { name: 'dev@example.com', agent: false };
export const agent = (name) => ({ name, agent: true });

let count = 0;

export class Story {
  id = 'aaaaaaaaaa';
  now = START;
  events = [];

  constructor(config = {}, change = {}) {
    this.config = { ...DEFAULT_CONFIG, ...config };
    const set = { title: 'A task', ...change.set };
    this.created = this.ask({ kind: 'create', id: this.id, change: { ...change, set } });
  }

  get task() {
    return fold(this.id, this.events);
  }

  /** Another clone's copy, from here on. */
  fork() {
    return Object.assign(new Story(), this, { events: [...this.events] });
  }

  /** Gives the decision, and keeps its events. */
  ask(command, actor = person, more = {}) {
    const { config, now } = this;
    const eventId = String((count += 1)).padStart(12, '0');
    const decision = decide(this.task, command, { actor, config, now, eventId, ...more });
    if (decision.ok) this.events.push(...decision.events);
    return decision;
  }

  /** Gives the code of an edit's refusal, or else "ok". */
  edit(change, actor = person, more = {}) {
    const decision = this.ask({ kind: 'edit', change }, actor, more);
    return decision.ok ? 'ok' : decision.error.code;
  }

  /** Puts the task in a status, whatever the rules say. */
  put(status) {
    const question = status === 'waiting' ? { text: 'Which?', options: [] } : undefined;
    this.ask({ kind: 'maintain', parts: { move: { to: status, question } } });
    return this;
  }
}
