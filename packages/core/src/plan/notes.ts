import type { Block, Bullet } from './blocks.ts';
import type { Section } from './sections.ts';
import { wordingOf } from './wording.ts';

const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');

function nestedMarkdown({ blocks }: Bullet): string {
  return blocks.length > 0 ? `\n${indented(markdownOf(blocks))}` : '';
}

/** Renders blocks back to Markdown. */
export function markdownOf(blocks: readonly Block[]): string {
  const pieces = blocks.map((block, index) => {
    if (block.kind === 'heading') return `\n\n**${block.text}**`;
    if (block.kind === 'bullet')
      return `${blocks[index - 1]?.kind === 'bullet' ? '\n' : '\n\n'}- ${block.text}${nestedMarkdown(block)}`;
    return `${block.kind === 'prose' && !block.startsParagraph ? '\n' : '\n\n'}${block.text}`;
  });
  return pieces.join('').trim();
}

/** Acceptance criteria as the lines of a checklist. */
export function checklistOf(blocks: readonly Block[]): string[] {
  const listed = blocks.some(({ kind }) => kind === 'bullet');
  return blocks.map((block) => {
    if (block.kind === 'verbatim') return `\n${block.text}\n`;
    if (block.kind !== 'bullet' && listed) return `\n${block.text}\n`;
    const { ticked, text } = wordingOf(block.text);
    return `- [${ticked ? 'x' : ' '}] ${text}${block.kind === 'bullet' ? nestedMarkdown(block) : ''}`;
  });
}

/** The blocks of a section and of those within it, with their headings. */
export function flattened({ blocks, sections }: Section): Block[] {
  return [
    ...blocks,
    ...sections.flatMap((section): Block[] => [
      { kind: 'heading', text: section.heading, line: section.line, level: section.level },
      ...flattened(section),
    ]),
  ];
}
