import type { PlanItem, PlanOrigin } from './plan.ts';

// Its end is checked first, as the two names could be split in any number of ways in vain.
const CITATION =
  /^From the plan (?=(?:.*["`] )?\(\d+ items? filed\)\.$)(?:"(.*)" )?(?:in `(.*)` )?\((\d+) items? filed\)\.$/;

function citationOf({ title, name, filed }: PlanOrigin): string {
  const count = `(${filed} item${filed === 1 ? '' : 's'} filed)`;
  return `From the plan ${title && `"${title}" `}${name && `in \`${name}\` `}${count}.`;
}

/** The plan that a description cites. It must read what any earlier version wrote. */
export function citedIn(description: string): PlanOrigin | undefined {
  const last = description.slice(description.lastIndexOf('\n') + 1);
  const [, title = '', name = '', filed] = CITATION.exec(last) ?? [];
  return filed ? { title, name, filed: Number(filed) } : undefined;
}

function checklist(heading: string, lines: string[]): string {
  return lines.length > 0 ? `## ${heading}\n\n${lines.join('\n').trim()}` : '';
}

/** The description of an item's task: its notes, its criteria, and where it came from. */
export function describeItem(item: PlanItem, origin: PlanOrigin): string {
  const parts = [
    item.notes,
    checklist('Acceptance criteria', item.criteria),
    checklist('Acceptance criteria shared with other tasks of the plan', item.sharedCriteria),
    `${item.section && `Under "${item.section}".\n`}${citationOf(origin)}`,
  ];
  return parts.filter(Boolean).join('\n\n');
}
