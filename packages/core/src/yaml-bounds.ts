// YAML that is small as a file can still take minutes to parse, or gigabytes once its aliases are followed.
import { CST, isAlias, isCollection, isPair, isScalar, Lexer, type Document } from 'yaml';
import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

/** About 10,000 keys with their values: twice what the longest workflow needs. */
const MOST_TOKENS = 50_000;
const MOST_ALIASES = 1000;

/** With every alias written out, in characters. Each key and value counts for a few more. */
const [MOST_WEIGHT, NODE_WEIGHT] = [4 * LIMITS.textBytes, 32];

const FREE = new Set(['space', 'newline', 'comment']);

function tooLarge(cause: string): Refusal {
  return new Refusal('E_TOO_LARGE', `The YAML ${cause}.`, 'Split it, or take out what repeats.');
}

function checkTokens(text: string): void {
  let tokens = 0;
  for (const token of text.length > MOST_TOKENS / 3 ? new Lexer().lex(text) : [])
    if (!FREE.has(CST.tokenType(token) ?? '') && (tokens += 1) > MOST_TOKENS)
      throw tooLarge('has too many keys and values');
}

function checkWeight({ contents }: Document): void {
  const anchors = new Map<string, number>();
  let [weight, aliases] = [0, 0];
  const add = (node: unknown, depth: number): void => {
    if (depth > LIMITS.nesting) throw tooLarge(`is nested more than ${LIMITS.nesting} deep`);
    if (isPair(node)) return [node.key, node.value].forEach((part) => add(part, depth));
    const [before, anchor] = [weight, (isScalar(node) || isCollection(node)) && node.anchor];
    // An alias within its own anchor would never end.
    if (anchor) anchors.set(anchor, Infinity);
    weight += NODE_WEIGHT + (isScalar(node) ? (node.source?.length ?? 0) : 0);
    if (isCollection(node)) for (const item of node.items) add(item, depth + 1);
    if (anchor) anchors.set(anchor, weight - before);
    if (!isAlias(node)) return;
    weight += anchors.get(node.source) ?? 0;
    if ((aliases += 1) > MOST_ALIASES || weight > MOST_WEIGHT)
      throw tooLarge(`has over ${MOST_ALIASES} aliases, or ones that would make it over 4 MiB`);
  };
  add(contents, 0);
}

/** What `parse` makes of a text, unless that would be out of all proportion. Its aliases are safe to follow. */
export function boundedYaml(text: string, parse: (text: string) => Document): Document {
  checkTokens(text);
  let document: Document;
  try {
    document = parse(text);
  } catch (error) {
    throw error instanceof RangeError
      ? tooLarge(`is nested more than ${LIMITS.nesting} deep`)
      : error;
  }
  checkWeight(document);
  return document;
}
