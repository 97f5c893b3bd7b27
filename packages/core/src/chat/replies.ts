import { normalized } from '../normalized.ts';
import { shortId } from '../task/id.ts';
import { nameOf, questionId, type Asking } from './messages.ts';

/** A reply is an answer to one task's question, or is sent back with what to write instead. */
export type Reading = { task: Asking; answer: string } | { problem: string };

/** What a reply is read against. */
export interface Conversation {
  open: readonly Asking[];
  /** The id of the last question that went to this channel. */
  lastAsked: string | undefined;
  /** Whether the reply's first word is the id of some task, waiting or not. */
  namesTask: boolean;
}

/** The chat service's clock and ours may differ by this much. */
const CLOCK_SLACK_MS = 60_000;
const MOST_NAMED = 5;

interface Lead {
  id: string;
  /** Whether it has a # before it. */
  marked: boolean;
  rest: string;
}

/** A reply's first word, if it could be a task's id, and the text after it. */
export function leadingId(text: string): Lead | null {
  const found = /^\s*([#＃]?)([0-9a-z]{4,10})(?:[\s:：,，]+|$|(?=\p{sc=Han}))/iu.exec(text);
  if (!found?.[2]) return null;
  return { id: found[2].toLowerCase(), marked: found[1] !== '', rest: text.slice(found[0].length) };
}

/** Whether a word that names no task was meant to. Taking it for the answer would settle the wrong thing. */
function isMeantAsId({ id, marked, rest }: Lead, open: readonly Asking[]): boolean {
  if (marked) return true;
  if (id.length !== 6 && id.length !== 10) return false;
  const isSlip = (other: Asking) =>
    Array.from(id).filter((one, at) => one !== other.id[at]).length < 2;
  const picks = id !== 'option' && /^\d+$/.test(rest.trim());
  return (/\d/.test(id) && /[a-z]/.test(id)) || picks || open.some(isSlip);
}

const NUMERALS = '一二三四五六七八九十';
const PICK = new RegExp(
  `^(?:option|no\\.?|#|选项?|选择|方案)?\\s*(?:第\\s*)?(\\d+|[${NUMERALS}])\\s*[个项]?[.)。、]?$`,
  'i',
);

/** The number that a reply picks, as a phone's keyboard may give it: `2`, `2️⃣`, `选2`, `第二个`. */
function pickOf(text: string): number | undefined {
  const [, number] = PICK.exec(normalized(text, 'NFKC').replace(/\ufe0f?\u20e3/g, '')) ?? [];
  return number === undefined ? undefined : NUMERALS.indexOf(number) + 1 || Number(number);
}

function answerTo(task: Asking, typed: string, at: number): Reading {
  const [text, id, options] = [typed.trim(), shortId(task.id), task.question?.options ?? []];
  if (at < Date.parse(task.movedAt) - CLOCK_SLACK_MS)
    return {
      problem: `That was written before the question that ${id} has now: ${task.question?.text}`,
    };
  // Where the options are numbers themselves, the one that was typed is meant.
  if (options.includes(text)) return { task, answer: text };
  if (!/[\p{L}\p{N}]/u.test(text))
    return { problem: `Put the answer after the id, in words: "${id} …".` };
  if (options.length === 0) return { task, answer: text };
  const [number, remedy] = [
    pickOf(text),
    `Reply with one number from 1 to ${options.length}, or in words.`,
  ];
  if (/^\d([\s,，、]+\d)+$/.test(text))
    return { problem: `That is more than one option. ${remedy}` };
  const answer = number === undefined ? text : options[number - 1];
  return answer === undefined
    ? { problem: `${id} has no option ${number}. ${remedy}` }
    : { task, answer };
}

/** What follows an id, less the rest of it if a keyboard has split that off. */
function afterId({ id, rest }: Lead, task: Asking): string {
  const [word = ''] = rest.split(/\s/, 1);
  const split = id + word.toLowerCase() === shortId(task.id) && rest.length > word.length;
  return split ? rest.slice(word.length) : rest;
}

/** What a reply, written at a time, says to the open questions. */
export function readReply(
  text: string,
  at: number,
  { open, lastAsked, namesTask }: Conversation,
): Reading {
  const [first] = open;
  const choices = open
    .slice(0, MOST_NAMED)
    .map((task) => `\n- ${nameOf(task)}`)
    .join('');
  const instead = (cause: string): Reading => ({
    problem: first
      ? `${cause} Start your reply with one of these ids, as in "${shortId(first.id)} …":${choices}`
      : `${cause} No question is open.`,
  });

  const lead = leadingId(text);
  const [named, another] = lead ? open.filter(({ id }) => id.startsWith(lead.id)) : [];
  if (lead && named)
    return another
      ? instead(`${lead.id} fits more than one task.`)
      : answerTo(named, afterId(lead, named), at);
  if (lead && namesTask && (lead.marked || lead.id.length >= 6))
    return instead(`${lead.id} is not waiting: its question has been settled.`);
  if (lead && isMeantAsId(lead, open)) return instead(`No task has the id ${lead.id}.`);
  if (!first) return instead('There is nothing to answer.');
  if (open.length > 1) return instead('More than one question is open.');
  if (questionId(first) !== lastAsked) return instead('The last question here has been settled.');
  return answerTo(first, text, at);
}
