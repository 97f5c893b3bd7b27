import { newRun, step } from '../src/internal.ts';
import { parse } from './workflows.ts';

/** A run with no process, file or timer. */
export class Walk {
  /** `given` is a workflow, or its text. */
  constructor(given, checks = { test: 'npm test' }) {
    this.workflow = typeof given === 'string' ? parse(given).workflow : given;
    this.run = newRun(
      'r',
      't',
      { definition: this.workflow, mode: 'here', branch: null, base: null, checks },
      '',
    );
    this.feed({ kind: 'start' });
  }

  feed(input) {
    [this.run, [this.effect]] = step(this.workflow, this.run, input);
    return this;
  }

  say(decision, more = {}) {
    return this.feed({
      kind: 'answered',
      number: this.run.steps.length + 1,
      handoff: { decision, summary: 'So', ...more },
    });
  }

  check(green, more = {}) {
    return this.feed({ kind: 'checked', green, summary: '', ...more });
  }

  answer(answer, from = 'current') {
    this.run = { ...this.run, answer };
    return this.feed({ kind: 'resume', from });
  }

  /** What it waits for, in a word. */
  get at() {
    const { outcome, role } = this.run;
    return outcome === 'running'
      ? (this.effect.step?.name ?? this.effect.kind)
      : `${outcome} at ${role}`;
  }
}
