import type { Block } from './blocks.ts';
import { labelOf, type LabelKind } from './labels.ts';
import { wordingOf } from './wording.ts';

/** Blocks that follow each other under one label, or under none. */
export interface LabelledRun {
  label?: LabelKind;
  blocks: Block[];
}

const prose = (text: string): Block => ({ kind: 'prose', text, startsParagraph: true });

/** Whether a block is a bullet with a checkbox. */
export function isBoxed(block: Block): boolean {
  return block.kind === 'bullet' && wordingOf(block.text).boxed;
}

function labelIn(block: Block): ReturnType<typeof labelOf> {
  if (block.kind !== 'prose' && block.kind !== 'bullet') return undefined;
  const { boxed, text } = wordingOf(block.text);
  const label = labelOf(text);
  if (block.kind === 'prose' || !label) return label;
  // "- [ ] Background jobs" and "- Release notes" are work, whatever their words.
  const announces = /[:：]|^\*\*/.test(text) || block.blocks.length > 0;
  return announces && (!boxed || label.kind === 'criteria') ? label : undefined;
}

/**
 * Whether a block still belongs to a run. A label holds for the list that follows it, which
 * Markdown would join to the next list.
 */
function continues({ label, blocks }: LabelledRun, block: Block): boolean {
  const before = blocks.at(-2);
  const last = blocks.at(-1);
  if (!label || !last) return true;
  if (last.kind !== 'bullet')
    return block.kind === 'bullet' || (block.kind === 'prose' && !block.startsParagraph);
  if (block.kind !== 'bullet') return false;
  if (label === 'work') return true;
  const wasTight = before?.kind === 'bullet' && !last.afterBlankLine;
  if (wasTight && block.afterBlankLine) return false;
  return isBoxed(last) || !isBoxed(block) || wordingOf(block.text).ticked;
}

/** Cuts blocks where a label such as `Acceptance criteria:` starts or stops to hold. */
export function labelledRunsOf(blocks: readonly Block[]): LabelledRun[] {
  let run: LabelledRun = { blocks: [] };
  const runs = [run];
  const start = (next: LabelledRun): void => void runs.push((run = next));
  for (const block of blocks) {
    const inCriteria = run.label === 'criteria' && block.kind === 'bullet';
    const found = inCriteria ? undefined : labelIn(block);
    if (!found || (found.kind === 'work' && found.rest)) {
      if (!continues(run, block)) start({ blocks: [] });
      run.blocks.push(block);
      continue;
    }
    const { kind: label, rest } = found;
    const inner = block.kind === 'bullet' ? block.blocks : [];
    if (label === 'criteria') start({ label, blocks: rest ? [prose(rest), ...inner] : [...inner] });
    else if (block.kind === 'bullet' && rest) start({ label, blocks: [block] });
    else start({ label, blocks: [prose(block.text), ...inner] });
    if (rest || inner.length > 0) start({ blocks: [] });
  }
  return runs.filter((candidate) => candidate.blocks.length > 0);
}
