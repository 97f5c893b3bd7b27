// YAML that is small as a file can still take minutes to parse, or gigabytes once its aliases are followed.
import { CST, isAlias, isCollection, isPair, isScalar, Lexer, type Document } from 'yaml';
import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

/** About 10,000 keys with their values: twice what the longest workflow needs. */
const MAX_TOKENS = 50_000;
const MAX_ALIASES = 1000;

/** The most characters that a document may have with every alias written out. */
const MAX_EXPANDED_SIZE = 4 * LIMITS.textBytes;
/** The characters that each key and value counts for, beyond its own text. */
const NODE_OVERHEAD = 32;

const UNCOUNTED_TOKENS = new Set(['space', 'newline', 'comment']);

function tooLarge(cause: string): Refusal {
  return new Refusal('E_TOO_LARGE', `The YAML ${cause}.`, 'Split it, or take out what repeats.');
}

function checkTokens(text: string): void {
  let tokens = 0;
  for (const token of text.length > MAX_TOKENS / 3 ? new Lexer().lex(text) : [])
    if (!UNCOUNTED_TOKENS.has(CST.tokenType(token) ?? '') && (tokens += 1) > MAX_TOKENS)
      throw tooLarge('has too many keys and values');
}

function checkExpandedSize({ contents }: Document): void {
  const anchors = new Map<string, number>();
  let size = 0;
  let aliases = 0;
  const add = (node: unknown, depth: number): void => {
    if (depth > LIMITS.nesting) throw tooLarge(`is nested more than ${LIMITS.nesting} deep`);
    if (isPair(node)) return [node.key, node.value].forEach((part) => add(part, depth));
    const before = size;
    const anchor = (isScalar(node) || isCollection(node)) && node.anchor;
    // An alias within its own anchor would never end.
    if (anchor) anchors.set(anchor, Infinity);
    size += NODE_OVERHEAD + (isScalar(node) ? (node.source?.length ?? 0) : 0);
    if (isCollection(node)) for (const item of node.items) add(item, depth + 1);
    if (anchor) anchors.set(anchor, size - before);
    if (!isAlias(node)) return;
    size += anchors.get(node.source) ?? 0;
    if ((aliases += 1) > MAX_ALIASES || size > MAX_EXPANDED_SIZE)
      throw tooLarge(`has over ${MAX_ALIASES} aliases, or ones that would make it over 4 MiB`);
  };
  add(contents, 0);
}

/**
 * Parses YAML with `parse`, and refuses a text with too many tokens, levels or aliases. The
 * result's aliases are safe to follow.
 */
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
  checkExpandedSize(document);
  return document;
}
