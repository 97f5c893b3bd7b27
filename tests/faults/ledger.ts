// Makes random writes through any surface, remembers their answers, and holds a board to them.
import { expect } from 'vitest';

interface Write {
  kind: string;
  id: string;
  /** No other write has it. It is also the name of the agent that makes it. */
  text: string;
  long: string;
  answer?: { ok: boolean; task?: { id: string; claim: { by: string } }; error?: object } | null;
}

const KINDS = { add: [3], edit: [3], attach: [2], claim: [3] };

/** An attachment is JSON, so that it reads like any other answer. */
const contentOf = (text) => JSON.stringify({ text });
const uploadOf = (text) => ({ filename: `${text}.json`, contentB64: btoa(contentOf(text)) });

/** The command that makes a write. `files` is a folder for what it attaches. */
export function argumentsOf({ kind, id, text, long }, files) {
  const flags = {
    add: () => ['--add', '--title', text, '--description', long],
    edit: () => ['--edit', id, '--comment', text, '--log', long],
    attach: () => ['--edit', id, '--attach', files.write(`${text}.json`, contentOf(text))],
    claim: () => ['--next'],
  };
  return ['tasks', ...flags[kind](), '--as', text];
}

/** Makes writes with a server's `call`. */
export const byRest =
  (call) =>
  ({ kind, id, text, long }) => {
    const request = {
      add: ['POST', '/api/tasks', { title: text, description: long }],
      edit: ['PATCH', `/api/tasks/${id}`, { comment: text, log: long }],
      attach: ['POST', `/api/tasks/${id}/files`, uploadOf(text)],
      claim: ['POST', '/api/tasks/next', {}],
    };
    return call(...request[kind], { 'x-vibe-agent': text });
  };

/** Makes writes with an MCP client's `call`. */
export const byMcp =
  (call) =>
  ({ kind, id, text, long }) => {
    const request = {
      add: ['create_task', { title: text, description: long }],
      edit: ['update_task', { id, comment: text }],
      attach: ['attach_file', { id, ...uploadOf(text) }],
      claim: ['claim_next_task', {}],
    };
    return call(...request[kind]);
  };

export class Ledger {
  #writes: Write[] = [];
  #ids: string[] = [];

  constructor(chance, tally) {
    Object.assign(this, { chance, tally });
  }

  /** Makes one write. `send` gives its envelope, which is passed on, or null if no answer came. */
  async write(send, kind = this.#ids.length > 0 ? this.chance.weighted(KINDS) : 'add') {
    const text = `write-${this.#writes.length}`;
    // Some span several pages, of the file and of the index.
    const long = `${text} ${'x'.repeat(this.chance.pick([1, 100, 10_000]))}`;
    const write = { kind, id: this.chance.pick(this.#ids), text, long };
    this.#writes.push(write);
    const answer = await send(write);
    write.answer = answer;
    if (answer?.ok && kind === 'add') this.#ids.push(answer.task.id);
    return answer;
  }

  /** Reads the whole board with a server's `call`, and compares it with every answer so far. */
  async check(call) {
    const listed = await call('GET', '/api/tasks?limit=0');
    expect(listed.error).toBeUndefined();
    const tasks = new Map();
    for (const { id } of listed.tasks)
      tasks.set(id, (await call('GET', `/api/tasks/${id}?history=true`)).task);
    const entries = [...tasks.values()].flatMap(({ activity }) => activity);
    for (const { id, activity } of tasks.values()) {
      const claims = activity.filter(({ kind }) => kind === 'status');
      expect(claims.slice(1), `further claims of ${id}`).toEqual([]);
    }
    const claimed = this.#writes.flatMap(({ kind, answer }) =>
      kind === 'claim' && answer?.task ? answer.task.id : [],
    );
    expect(new Set(claimed).size, 'tasks among the acknowledged claims').toBe(claimed.length);

    for (const write of this.#writes) {
      const { kind, id, text, long, answer } = write;
      const copies = {
        add: () => [...tasks.values()].filter((it) => it.title === text && it.description === long),
        edit: () => entries.filter((entry) => entry.kind === 'comment' && entry.text === text),
        attach: () => entries.filter((entry) => entry.text === `attached ${text}.json`),
        claim: () =>
          [...tasks.values()].filter(({ id: held, claim }) =>
            answer?.task
              ? held === answer.task.id && claim?.by === answer.task.claim.by
              : claim?.by === text,
          ),
      }[kind]().length;
      const allowed = answer ? [answer.ok && answer.task ? 1 : 0] : [0, 1];
      expect(allowed, `copies of ${kind} ${text}: ${JSON.stringify(answer?.error)}`).toContain(
        copies,
      );
      if (kind === 'attach' && copies > 0)
        expect((await call('GET', `/api/tasks/${id}/files/${text}.json`)).text).toBe(text);
      this.#count(write, copies);
    }
  }

  #count(write, copies) {
    const { answer, counted } = write;
    write.counted = true;
    if (counted) return;
    if (!answer) this.tally.add(`writes with no answer, ${copies ? 'saved whole' : 'absent'}`);
    else if (!answer.ok) this.tally.add(`writes refused with ${answer.error.code}, and absent`);
    else if (answer.task) this.tally.add('writes acknowledged, and found once');
  }
}
