import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { blocksOf, type Block } from './blocks.ts';
import { dependencyReader } from './dependencies.ts';
import { flattened, markdownOf } from './notes.ts';
import { pathsIn } from './paths.ts';
import type { Plan } from './plan.ts';
import { Reader, type Draft } from './reader.ts';
import { outlineOf, type Section } from './sections.ts';
import { titleOf, wordingOf, wordsOf } from './wording.ts';

const MAX_ITEMS = 1000;
const MAX_DEPENDENCIES = 5000;
const MAX_LINES = 20_000;

function tooLarge(cause: string): Refusal {
  return new Refusal('E_TOO_LARGE', cause, 'Split it into smaller plans, and file each.');
}

function read(outline: Section, plain: boolean, label?: 'work'): Reader {
  const reader = new Reader();
  reader.section(outline, { owner: null, plain, label, section: '' });
  return reader;
}

/** Whether the plan marks its work, with checkboxes or steps, so that plain bullets are notes. */
function marksItsWork(drafts: readonly Draft[]): boolean {
  if (drafts.some(({ boxed, ticked, isStep }) => isStep || (boxed && !ticked))) return true;
  // With no open box, it is a finished checklist, or a plain list with a few items ticked off.
  const listOf = ({ parent, section }: Draft): Draft | string => parent ?? section;
  const boxed = drafts.filter((draft) => draft.boxed);
  const lists = new Set(boxed.map(listOf));
  return 2 * boxed.length > drafts.filter((draft) => lists.has(listOf(draft))).length;
}

function readerOf(outline: Section): Reader {
  const first = read(outline, true);
  if (marksItsWork(first.drafts)) return read(outline, false);
  // With no list of work anywhere, numbered headings are the steps.
  return first.drafts.length > 0 ? first : read(outline, true, 'work');
}

/** Ticks, in place, each item that has no checkbox of its own and whose parts are all ticked. */
function tickFinished(drafts: readonly Draft[]): void {
  const hasOpenPart = new Map<Draft | null, boolean>();
  for (const draft of drafts.toReversed()) {
    draft.ticked ||= !draft.boxed && hasOpenPart.get(draft) === false;
    hasOpenPart.set(draft.parent, hasOpenPart.get(draft.parent) === true || !draft.ticked);
  }
}

/** What a plan says about all of its work. `itemLines` are the lines on which its items begin. */
function backgroundOf(outline: Section, itemLines: ReadonlySet<number>): string {
  const holdsItem = (block: Block): boolean =>
    block.kind === 'bullet' && (itemLines.has(block.line) || block.blocks.some(holdsItem));
  const blocksIn = (section: Section): Block[] => {
    const { heading: text, line, level, label, sections } = section;
    if (itemLines.has(line)) return [];
    if (label !== 'aside' && label !== 'background') return sections.flatMap(blocksIn);
    const inner = flattened({
      ...section,
      sections: sections.filter((one) => !itemLines.has(one.line)),
    });
    return [{ kind: 'heading', text, line, level }, ...inner];
  };
  const blocks = [...outline.blocks, ...outline.sections.flatMap(blocksIn)];
  return markdownOf(blocks.filter((block) => !holdsItem(block)));
}

/** Finds the items of a Markdown plan. */
export function planOf(text: string): Plan {
  if (text.split(/\r\n?|\n/).length > MAX_LINES)
    throw tooLarge(`The plan has more than ${MAX_LINES} lines.`);
  const outline = outlineOf(blocksOf(text));
  const { drafts, leftOut } = readerOf(outline);
  if (drafts.length > MAX_ITEMS) throw tooLarge(`The plan has more than ${MAX_ITEMS} items.`);
  tickFinished(drafts);
  let copied = 0;
  const items = drafts.map((draft, index) => {
    const { line, title, ticked, parent, section } = draft;
    const sharedCriteria = draft.sharedCriteria.flat();
    copied += sharedCriteria.join('').length;
    if (copied > 4 * LIMITS.textBytes)
      throw tooLarge('The criteria that its items share would come to more than 4 MiB of copies.');
    return {
      number: index + 1,
      line,
      title,
      label: draft.label,
      words: wordsOf(title),
      ticked,
      parent: parent && drafts.indexOf(parent) + 1,
      section,
      notes: markdownOf(draft.notes),
      criteria: draft.criteria.flat(),
      sharedCriteria,
    };
  });
  const dependenciesOf = dependencyReader(items);
  let dependencyCount = 0;
  const lines = new Set(drafts.map(({ line }) => line));
  return {
    title: titleOf(wordingOf(outline.heading).text).title,
    background: backgroundOf(outline, lines),
    items: items.map((numbered) => {
      const { label: _label, ...item } = numbered;
      const files = pathsIn([item.title, item.notes, ...item.criteria].join('\n'));
      const { blockedBy, unresolved } = dependenciesOf(numbered);
      dependencyCount += blockedBy.length + unresolved.length;
      if (dependencyCount > MAX_DEPENDENCIES)
        throw tooLarge(`The plan's items have more than ${MAX_DEPENDENCIES} dependencies.`);
      return { ...item, blockedBy, unresolved, files };
    }),
    leftOut: [...leftOut].filter((line) => !lines.has(line)),
  };
}
