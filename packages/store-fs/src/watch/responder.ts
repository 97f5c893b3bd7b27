import fs from 'node:fs';
import { statOf, unlessDiskFails } from '../files/disk.ts';
import type { Layout } from '../files/layout.ts';
import {
  answerQuestion,
  hasWatcher,
  INDEX_TEXTS,
  QUESTION,
  removeQuestions,
  type Answer,
} from './questions.ts';
import { reportsEveryWrite, watchFolder } from './watch-folder.ts';

/** The pause before the folder is made again. Making it at once would get in the way of `git clean -x`. */
const OFFER_DELAY_MS = 1000;

/** The watcher whose knowledge a `Responder` passes on. */
export interface AnswerSource {
  /** Whether it is sure to hear of every write, on a board large enough for a question to beat a scan. */
  canAnswer(): boolean;
  answer(): Answer;
  /** Starts to index the texts for search, in the background. */
  indexTexts(): void;
}

/** The server's side of `questions.ts`: it keeps the questions' folder, and answers what appears there. */
export class Responder {
  readonly #layout: Layout;
  readonly #source: AnswerSource;
  #watcher: fs.FSWatcher | undefined;
  #offerTimer: NodeJS.Timeout | undefined;

  constructor(layout: Layout, source: AnswerSource) {
    this.#layout = layout;
    this.#source = source;
  }

  /** Starts to answer in a moment, if it is not answering already and the source can. */
  offerSoon(): void {
    if (this.#watcher) return;
    this.#offerTimer ??= setTimeout(() => {
      this.#offerTimer = undefined;
      unlessDiskFails(() => this.#offer());
    }, OFFER_DELAY_MS).unref();
  }

  /** Stops answering, until the next `offerSoon`. */
  withdraw(): void {
    clearTimeout(this.#offerTimer);
    if (this.#watcher) removeQuestions(this.#layout);
    this.#watcher?.close();
    this.#watcher = this.#offerTimer = undefined;
  }

  /** Lets go of a folder that has been removed or replaced, and offers again. */
  renew(): void {
    this.#watcher?.close();
    this.#watcher = undefined;
    this.offerSoon();
  }

  #offer(): void {
    const { dir, local, questions } = this.#layout;
    const isPlain = [dir, local].every((folder) => statOf(folder)?.isDirectory());
    if (!isPlain || !reportsEveryWrite(local) || !this.#source.canAnswer()) return;
    if (!hasWatcher(this.#layout)) fs.mkdirSync(questions, { mode: 0o700 });
    const watcher = watchFolder(questions, (name) => {
      if (name === INDEX_TEXTS) this.#source.indexTexts();
      // An event of the folder itself has the folder's name.
      else if (!name || !QUESTION.test(name)) this.renew();
      else if (this.#source.canAnswer())
        answerQuestion(this.#layout, name, () => this.#source.answer());
    });
    this.#watcher = watcher.on('error', () => this.renew()).unref();
  }
}
