import type { Note, Pin } from '@vibe/core/internal';
import type { Options } from '../index.ts';
import { call, type Failure } from './call.ts';
import { Outbox } from './outbox.ts';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** The page's view of the board: its tasks, kept live, and the notes on their way there. */
export class Board {
  name: string;
  tasks: Pin[] = [];
  /** Why the last call failed, if it did. */
  failure: Failure | null = null;
  /** Why the server would not take a note, by its id. */
  readonly refusals = new Map<string, string>();
  /** The notes still waiting for their screenshot or source. They are kept, but not sent yet. */
  readonly unfinished = new Set<string>();
  readonly outbox: Outbox;
  /** Whether someone is looking, so that a lost connection is worth retrying. */
  isWatched = () => false;
  onChange = () => {};
  onFiled = (_task: Pin, _noPicture: boolean) => {};

  private readonly options: Options;
  private readonly signal: AbortSignal;
  private socket: WebSocket | null = null;
  private queue = Promise.resolve();
  private timer = 0;
  private delay = FIRST_RETRY_MS;

  constructor(options: Options, signal: AbortSignal) {
    this.options = options;
    this.signal = signal;
    this.name = options.board ?? new URL(options.server).host;
    this.outbox = new Outbox(options.server);
    // With no timer while idle, these are the moments to look for a server that has come back.
    for (const type of ['focus', 'online'])
      addEventListener(type, () => this.connectIfNeeded(), { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.timer);
      this.socket?.close();
    });
  }

  /** Connects, unless it is connected or the page may not. */
  connectIfNeeded(): void {
    if (!this.socket && !this.failure?.final) void this.sync();
  }

  /** Sends the outbox's notes, and fetches the task list. One sync runs at a time. */
  sync(): Promise<void> {
    return (this.queue = this.queue.then(() => this.exchange()));
  }

  /** Records that a note has become a task. */
  markFiled(noteId: string, task: Pin, noPicture = false): void {
    this.outbox.drop(noteId);
    if (!this.tasks.some(({ id }) => id === task.id)) this.tasks.push(task);
    this.onFiled(task, noPicture);
    this.onChange();
  }

  private sendable(): Note[] {
    const held = (id: string) => this.unfinished.has(id) || this.refusals.has(id);
    return this.outbox.all().filter(({ noteId }) => !held(noteId));
  }

  private async send(note: Note): Promise<Failure | null> {
    const answer = await call<{ task: Pin }>(this.options, note);
    if (answer.ok) this.markFiled(note.noteId, answer.task, !note.screenshotB64);
    else if (answer.kind !== 'refused' || answer.status === 403) return answer;
    else if (note.screenshotB64) return this.send({ ...note, screenshotB64: undefined });
    else this.refusals.set(note.noteId, answer.message);
    return null;
  }

  private async exchange(): Promise<void> {
    if (this.signal.aborted) return;
    clearTimeout(this.timer);
    let failure: Failure | null = null;
    for (const note of this.sendable()) failure ??= await this.send(note);
    const list = failure ?? (await call<{ board: string; tasks: Pin[] }>(this.options));
    if (this.signal.aborted) return;
    this.failure = list.ok ? null : list;
    if (list.ok) {
      this.name = list.board;
      this.tasks = list.tasks;
      this.listen();
    } else if (list.kind !== 'refused' && !list.final) this.retry();
    this.onChange();
  }

  private retry(): void {
    clearTimeout(this.timer);
    if (this.signal.aborted || (!this.isWatched() && this.sendable().length === 0)) return;
    this.timer = window.setTimeout(() => void this.sync(), this.delay);
    this.delay = Math.min(this.delay * 2, LAST_RETRY_MS);
  }

  private listen(): void {
    if (this.socket) return;
    const { server, key } = this.options;
    const query = key ? `?key=${encodeURIComponent(key)}` : '';
    try {
      this.socket = new WebSocket(`${server.replace(/^http/, 'ws')}/api/overlay/live${query}`);
    } catch {
      // An https page may be allowed to fetch from the board, yet not to open a plain socket.
      return;
    }
    this.socket.onmessage = () => void this.sync();
    this.socket.onopen = () => (this.delay = FIRST_RETRY_MS);
    this.socket.onclose = () => {
      this.socket = null;
      this.retry();
    };
  }
}
