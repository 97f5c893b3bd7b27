import type { Board, Card } from '@vibe/board/internal';
import { printResult } from '../output/print.ts';
import { oneLine } from '../output/terminal.ts';
import { writtenText } from '../tasks/modes.ts';
import { ask } from './ask.ts';
import { editInEditor } from './documents.ts';

const picked = (typed: string, choices: readonly string[]): string | undefined =>
  /^\d+$/.test(typed) ? choices[Number(typed) - 1] : undefined;

async function whichOf(names: readonly string[]): Promise<string | undefined> {
  if (names.length === 1) return names[0];
  const typed = await ask(
    `${names.map((name, at) => `${at + 1}. ${oneLine(name)}`).join('  ')}  Which? `,
  );
  return picked(typed, names) ?? names.find((name) => name === typed);
}

/** What can be done about a question. `edits` holds the edited documents until they go with the answer. */
export function answerChoices(
  board: Board,
  { id, question, movedAt }: Pick<Card, 'id' | 'question' | 'movedAt'>,
  edits: Map<string, string>,
): Record<string, () => Promise<boolean>> {
  const { options = [], documents: names = [] } = question ?? {};
  const answer = async (): Promise<boolean> => {
    const typed = await ask(options[0] ? 'Your answer, or its number: ' : 'Your answer: ');
    const documents = [...edits].map(([name, text]) => ({ name, text }));
    const given = { id, answer: picked(typed, options) ?? typed, documents, askedAt: movedAt };
    await printResult(await board.answerQuestion(given), false, writtenText);
    return true;
  };
  const edit = async (): Promise<boolean> => {
    const name = await whichOf(names);
    if (!name) return false;
    const { text: stored } = await board.readDocument({ id, file: name });
    const text = editInEditor({ name, text: edits.get(name) ?? stored });
    if (text === stored) edits.delete(name);
    else edits.set(name, text);
    const told = edits.has(name) ? 'will go with your answer, as you edited it' : 'is unchanged';
    process.stdout.write(`${oneLine(name)} ${told}.\n`);
    return false;
  };
  return names.length > 0 ? { answer, 'edit a document': edit } : { answer };
}
