import { normalized } from '../normalized.ts';
import { quote, Refusal } from '../refusal.ts';
import { inputTerm, remedyOf } from '../remedy.ts';

/** Where a plan's item should go: into a new task, into a task's timeline, or nowhere. */
export type Judgement = { to: 'todo' | 'backlog' | 'skip' } | { to: 'log'; task: string };

/** Judgements as they are typed: `3`, `1,4-6` and, for `log`, `4=<task id>`. */
export type TypedJudgements = Partial<Record<Judgement['to'], readonly (string | number)[]>>;

function numbersIn(typed: string, name: string, count: number): number[] {
  const input = inputTerm(`--${name}`, name);
  const parts = normalized(typed, 'NFKC')
    .replace(/\s+/g, ' ')
    .replace(/ ?[-–] ?/g, '-');
  return parts
    .trim()
    .split(/ ?[,、] ?| /)
    .flatMap((part) => {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
      const from = Number(first);
      const to = Number(last);
      if (!(from <= to)) {
        const remedy = remedyOf`Give ${input} numbers from the preview, such as 1,3-5.`;
        throw new Refusal('E_USAGE', `${quote(part)} is not an item's number or a range.`, remedy);
      }
      if (from < 1 || to > count) {
        throw new Refusal(
          'E_USAGE',
          `The plan has no item ${from < 1 ? from : to}.`,
          remedyOf`Give ${input} numbers from 1 to ${count}, as in the preview.`,
        );
      }
      return Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
    });
}

function* entriesOf(typed: TypedJudgements): Generator<[numbers: string, Judgement]> {
  for (const to of ['todo', 'backlog', 'skip'] as const)
    for (const numbers of typed[to] ?? []) yield [String(numbers), { to }];
  for (const entries of typed.log ?? []) {
    // A comma after an id starts another entry, as in 4=4k7m,5=9x2c.
    const text = normalized(String(entries), 'NFKC').trim();
    for (const entry of text.replace(/(=[^,=]*),/g, '$1\n').split('\n')) {
      const [numbers, task, more] = entry.split('=').map((part) => part.trim());
      if (!numbers || !task || more !== undefined) {
        const remedy = remedyOf`Give ${inputTerm('--log', 'log')} <item number>=<task id>, such as 4=4k7m.`;
        throw new Refusal('E_USAGE', `${quote(entry)} does not name an item and a task.`, remedy);
      }
      yield [numbers, { to: 'log', task }];
    }
  }
}

const asFlag = (judgement: Judgement): string =>
  `--${judgement.to}${judgement.to === 'log' ? ` ${judgement.task}` : ''}`;

/** The judgements on a plan of `count` items, by item number. */
export function parseJudgements(typed: TypedJudgements, count: number): Map<number, Judgement> {
  const judgements = new Map<number, Judgement>();
  for (const [numbers, judgement] of entriesOf(typed)) {
    for (const number of numbersIn(numbers, judgement.to, count)) {
      const earlier = asFlag(judgements.get(number) ?? judgement);
      const later = asFlag(judgement);
      if (earlier !== later) {
        const cause = `Item ${number} is given to both ${earlier} and ${later}.`;
        throw new Refusal('E_USAGE', cause, 'Take it out of one of them.');
      }
      judgements.set(number, judgement);
    }
  }
  return judgements;
}
