import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type Document,
} from 'yaml';
import { messageOf, type WorkflowProblem } from '../../refusal.ts';
import { findWord, wordFinder } from '../../task/vocabulary.ts';
import { boundedYaml } from '../../yaml-bounds.ts';

/** A place in a YAML file, by its keys from the top. */
export type Path = readonly string[];

/**
 * The most problems reported of each severity. A file of another kind can have thousands, and the
 * first say enough.
 */
const MAX_PROBLEMS = 100;

/** The longest list allowed, which equals the limit on steps. */
const MAX_LIST_ITEMS = 200;

/**
 * Advice for YAML that does not parse. The parser's errors don't mention pasted code fences or
 * unusual spaces.
 */
function remedyFor(text: string): string {
  if (/^```/m.test(text)) return 'Take out the lines of ``` around it.';
  if (/^ *([\w-]+:|-)?[\u00a0\u3000]/m.test(text))
    return 'Replace its no-break or full-width spaces with plain ones.';
  return 'Indent with spaces, and put quotes around a text that holds ": " or starts with a symbol.';
}

const BOOLEANS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

/** A file's text with no byte order mark, and one kind of line break. */
export function plainText(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** The offsets of duplicate keys. The parser's own check takes quadratic time. */
function repeatedKeys(document: Document): number[] {
  const offsets: number[] = [];
  visit(document, {
    Map(_key, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) offsets.push(key.range?.[0] ?? 0);
        seen.add(key.value);
      }
    },
  });
  return offsets;
}

/** Reads values out of a YAML file, and gathers every problem with its line rather than stopping. */
export class YamlReader {
  readonly problems: WorkflowProblem[] = [];
  /** The top-level mapping. Undefined if the text is too broken to have one. */
  readonly root: Section | undefined;
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(text: string) {
    const options = {
      lineCounter: this.#lines,
      merge: true,
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: 'error',
    } as const;
    this.#document = boundedYaml(plainText(text), (plain) => parseDocument(plain, options));
    const { errors } = this.#document;
    const invalid = (offset: number, why: string, remedy: string): void => {
      const { line } = this.#lines.linePos(offset);
      const message = `This is not valid YAML: ${why}.`;
      this.problems.push({ severity: 'error', line, path: '', message, remedy });
    };
    for (const { message, pos } of errors.slice(0, MAX_PROBLEMS))
      invalid(pos[0], message, remedyFor(text));
    for (const offset of repeatedKeys(this.#document).slice(0, MAX_PROBLEMS))
      invalid(offset, 'Map keys must be unique', 'Remove or rename one of the two.');
    if (errors.length > 0) return;
    try {
      this.root = new Section(this, [], this.#document.toJS({ maxAliasCount: -1, mapAsMap: true }));
    } catch (error) {
      this.report(
        [],
        `Its aliases can't be followed: ${messageOf(error)}.`,
        'Write the values out.',
      );
    }
  }

  report(
    path: Path,
    message: string,
    remedy: string,
    severity: WorkflowProblem['severity'] = 'error',
  ): void {
    if (this.problems.filter((problem) => problem.severity === severity).length >= MAX_PROBLEMS)
      return;
    this.problems.push({
      severity,
      line: this.#lineOf(path),
      path: path.join('.'),
      message,
      remedy,
    });
  }

  /** The line of the last key on the path that is written in the file. */
  #lineOf(path: Path): number {
    let node: unknown = this.#document.contents;
    let offset = 0;
    for (const name of path) {
      if (isAlias(node) || !isMap(node)) break;
      const pairs = node.items.map((pair) => ({
        pair,
        key: isScalar(pair.key) ? String(pair.key.value) : '',
      }));
      const { pair } =
        pairs.find(({ key }) => key === name) ??
        pairs.find(({ key }) => findWord([name], key)) ??
        {};
      if (!isNode(pair?.key)) break;
      node = pair.value;
      offset = pair.key.range?.[0] ?? offset;
    }
    return Math.max(1, this.#lines.linePos(offset).line);
  }
}

/** One mapping in the file. Its keys are found in any letter case, and a wrong value is reported. */
export class Section {
  readonly path: Path;
  readonly #reader: YamlReader;
  readonly #values = new Map<string, unknown>();
  readonly #knownKeys = new Set<string>();
  readonly #keyFor: (word: string) => string | undefined;

  constructor(reader: YamlReader, path: Path, value: unknown) {
    this.#reader = reader;
    this.path = path;
    if (value instanceof Map) for (const [key, item] of value) this.#values.set(String(key), item);
    else if (value !== undefined && value !== null) {
      reader.report(
        path,
        `${path.at(-1) ?? 'The file'} must hold keys with values.`,
        'Write one "key: value" a line.',
      );
    }
    this.#keyFor = wordFinder(this.keys);
  }

  report(
    key: string | null,
    message: string,
    remedy: string,
    severity?: WorkflowProblem['severity'],
  ): void {
    this.#reader.report(key === null ? this.path : [...this.path, key], message, remedy, severity);
  }

  has(key: string): boolean {
    return this.#get(key) !== undefined;
  }

  section(key: string): Section {
    return new Section(this.#reader, [...this.path, key], this.#get(key));
  }

  /** The mappings under this one, where the keys are the user's own names. */
  sections(): [name: string, Section][] {
    return [...this.#values].map(([key, value]) => [
      key,
      new Section(this.#reader, [...this.path, key], value),
    ]);
  }

  /**
   * Reads `key` with `parse`. If that returns undefined or throws, reports that the value should
   * be `expected`.
   */
  value<T>(key: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const value = this.#get(key);
    if (value === undefined) return undefined;
    const text = ['string', 'number', 'boolean'].includes(typeof value)
      ? `${value as string}`.trim()
      : null;
    try {
      const parsed = text === null ? undefined : parse(text);
      if (parsed !== undefined) return parsed;
    } catch {
      // It is reported below, in this file's terms.
    }
    const shown = text === null ? 'a list or a mapping' : `"${text.slice(0, 80)}"`;
    this.report(key, `${key} can't be ${shown}.`, `Set it to ${expected}.`);
    return undefined;
  }

  text(key: string): string | undefined {
    return this.value(key, 'a text', (text) => text);
  }

  flag(key: string): boolean {
    return this.value(key, 'true or false', (text) => BOOLEANS.get(text.toLowerCase())) ?? false;
  }

  /** The words under `key`, which holds a text or a list of texts. */
  words(key: string): string[] {
    return [this.#get(key) ?? []]
      .flat()
      .flatMap((item) => (typeof item === 'string' ? item.split(/[\s,]+/) : []));
  }

  /** A list of texts, or one text with commas between them. Undefined if the key is left out. */
  list(key: string): string[] | undefined {
    const value = this.#get(key);
    if (value === undefined) return undefined;
    const items: unknown[] = typeof value === 'string' ? value.split(',') : [value].flat();
    if (
      items.length <= MAX_LIST_ITEMS &&
      items.every((item) => typeof item === 'string' || typeof item === 'number')
    )
      return items.map((item) => String(item).trim()).filter(Boolean);
    this.report(
      key,
      `${key} must be a list of up to ${MAX_LIST_ITEMS} names.`,
      `Write it as "${key}: [one, two]".`,
    );
    return undefined;
  }

  /** The keys of this mapping, where they are the user's own names. */
  get keys(): string[] {
    return [...this.#values.keys()];
  }

  /** Warns of each key in this mapping that has not been read. */
  warnOfUnknownKeys(): void {
    const findKnownKey = wordFinder([...this.#knownKeys]);
    for (const key of this.#values.keys()) {
      if (findKnownKey(key)) continue;
      const remedy = `Remove it, or use one of: ${[...this.#knownKeys].join(', ')}.`;
      this.report(key, `The key "${key}" is unknown, and has no effect.`, remedy, 'warning');
    }
  }

  #get(key: string): unknown {
    this.#knownKeys.add(key);
    const value = this.#values.get(this.#keyFor(key) ?? key) ?? undefined;
    return typeof value === 'string' && !value.trim() ? undefined : value;
  }
}
