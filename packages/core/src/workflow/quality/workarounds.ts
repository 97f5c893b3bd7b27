// Finds the changes in a diff that make a check pass without fixing anything.
import type { Finding } from '../engine/run.ts';

/** One file's part of a patch. */
interface FileChange {
  file: string;
  isNew: boolean;
  isDeleted: boolean;
  isEmpty: boolean;
  added: string[];
  removed: string[];
}

const MAX_FINDINGS = 20;

const TEST_FILE =
  /(^|\/)(tests?|specs?|e2e|__tests__)\/|(^|[/._-])(tests?|specs?)[._-][^/]*$|Tests?\.\w+$|\.rs$/;

/** The start of a test in JavaScript, Ruby, Python, Go, Rust, Java, C# and PHP, with its name. */
const TEST_STARTS = [
  /(?:^|[\s;({])(?:t\.)?[xf]?(?:it|test|specify)(?:\.\w+)*[( ]\s*(?<quote>['"`])(?<name>.+?)\k<quote>/,
  /\b(?:def|func|function|void|fn|fun)\s+(?<name>[tT]est\w*)/,
];

/** Where a test is marked on a line of its own, or its name is on the next, it can only be counted. */
const TEST_MARK =
  /^\s*(#\[(\w+::)?test\b|@Test\b|\[(Fact|Test|TestMethod)\]|(await )?(it|test)\($)/;

const SKIP =
  /\b(it|test|describe|suite|context|t|this|ctx)\.(skip|skipIf|todo|fixme|fails|failing|only)\b|\b[xf](it|test|describe)[( ]|\b(skip|todo|only):\s*(true|['"`])|@(pytest\.mark|unittest)\.(skip|xfail|expectedFailure)|\b(pytest\.(skip|xfail)|skipTest|markTestSkipped)\(|\b[tb]\.Skip(f|Now)?\(|#\[ignore\b|@(Disabled|Ignore)\b|\[Ignore\b|^\s*(skip|pending)( ['"]|$)/;

const COMMENT = /^\s*(\/\/+|#(?!\[)|\/\*+|\*(?!\/))\s*/;
const ASSERTION = /\b(assert\w*|expect|should)\b/;
const MEANT_EMPTY = /(^|\/)(\.(git)?keep|__init__\.py|py\.typed|\.nojekyll)$/;

function changesIn(patch: string): FileChange[] {
  return patch
    .split(/^diff --git /m)
    .slice(1)
    .map((part) => {
      const lines = part.split(/\r?\n/);
      const hunkStart = lines.findIndex((line) => line.startsWith('@@'));
      const [head, body] =
        hunkStart < 0 ? [lines, []] : [lines.slice(0, hunkStart), lines.slice(hunkStart)];
      const linesWith = (sign: string): string[] =>
        body.filter((line) => line.startsWith(sign)).map((line) => line.slice(1, 500));
      const has = (start: string): boolean => head.some((line) => line.startsWith(start));
      return {
        file: / "?b\/(.*?)"?$/.exec(head[0] ?? '')?.[1] ?? '',
        isNew: has('new file'),
        isDeleted: has('deleted file'),
        isEmpty: !has('Binary') && linesWith('+').every((line) => !line.trim()),
        added: linesWith('+'),
        removed: linesWith('-'),
      };
    });
}

const uncommented = (lines: string[]): string[] => lines.filter((line) => !COMMENT.test(line));

function testNames(lines: string[]): string[] {
  return uncommented(lines).flatMap((line) =>
    TEST_STARTS.flatMap((start) => start.exec(line)?.groups?.name ?? []),
  );
}

const countMarks = (lines: string[]): number => lines.filter((line) => TEST_MARK.test(line)).length;

/** An import of an assertion library asserts nothing. */
const hasAssertion = (lines: string[]): boolean =>
  uncommented(lines).some(
    (line) => ASSERTION.test(line) && !/^\s*(import|from|use)\b|\brequire\(/.test(line),
  );

const TEST_NAME = /(^|[._-])(tests?|specs?)[._-]|Tests?\.\w+$/;

/** What a test runner goes by: the top folder, whether the name is a test's, and the language. */
function testLocationOf(file: string): string {
  const [name = '', ...folders] = file.split('/').toReversed();
  const extension = name.replace(/.*\./, '').replace(/^[cm]?[jt]sx?$/, 'js');
  return [folders.at(-1), TEST_NAME.test(name), extension].join();
}

/** A warning if a deleted test file's lines have moved to where the test runner may not look. */
function movedTestWarning(
  { file, isDeleted, removed }: FileChange,
  changes: FileChange[],
): string | undefined {
  const lines = isDeleted ? removed.filter((line) => line.trim()) : [];
  const destination = changes.find(
    ({ isNew, added }) => isNew && lines[0] && lines.every((line) => added.includes(line)),
  );
  if (!destination || testLocationOf(destination.file) === testLocationOf(file)) return undefined;
  return `${file}: it was moved to ${destination.file}, where its tests may not be run.`;
}

/**
 * Describes the workarounds in one test file's change. `kept` holds the lines added to test files
 * in the same location, as a test that has moved is no loss.
 */
function workaroundsOf({ file, isDeleted, added, removed }: FileChange, kept: string[]): string[] {
  const removedLines = new Set(removed.map((line) => line.trim()));
  const keptNames = testNames(kept);
  const commentedOut = added
    .filter((line) => COMMENT.test(line))
    .map((line) => line.replace(COMMENT, '').trim());
  const lost = testNames(removed)
    .filter((name) => !keptNames.includes(name))
    .map((name) => {
      const how = testNames(commentedOut).includes(name)
        ? 'commented out'
        : isDeleted
          ? 'deleted with its file'
          : 'deleted or renamed';
      return `the test "${name}" was ${how}.`;
    });
  const skips = uncommented(added)
    .filter((line) => SKIP.test(line) && !removedLines.has(line.trim()))
    .map((line) => `a test is skipped, or made to skip others: ${line.trim().slice(0, 120)}`);
  const commentsOutAssertion = commentedOut.some(
    (line) => removedLines.has(line) && ASSERTION.test(line),
  );
  const others = [
    countMarks(removed) > countMarks(kept) && 'a test was deleted or commented out.',
    commentsOutAssertion && 'an assertion was commented out.',
    !commentsOutAssertion &&
      !isDeleted &&
      hasAssertion(removed) &&
      !hasAssertion(kept) &&
      'assertions were removed, which may leave a test empty.',
    added.some((line) => line.trim() === '/*') &&
      added.some((line) => line.trim() === '*/') &&
      added.every((line) => ['', '/*', '*/'].includes(line.trim())) &&
      'a block was commented out.',
    isDeleted &&
      !file.endsWith('.rs') &&
      !removed.some((line) => line.trim() && kept.includes(line)) &&
      'a file of the tests was deleted.',
  ].filter((text) => text !== false);
  return [...skips, ...(lost.length > 0 ? lost : others)].map((text) => `${file}: ${text}`);
}

/** Whether a file's path is that of a test, by the usual conventions. */
export function isTestFile(file: string): boolean {
  return TEST_FILE.test(file);
}

/** The skipped, deleted, emptied and commented-out tests, and the new empty files, in any of these patches. */
export function workaroundsIn(patches: readonly string[]): Finding[] {
  const texts = patches.flatMap((patch) => {
    const changes = changesIn(patch);
    const tests = changes.filter(({ file }) => TEST_FILE.test(file));
    const keptFor = ({ file }: FileChange): string[] =>
      tests
        .filter((other) => testLocationOf(other.file) === testLocationOf(file))
        .flatMap(({ added }) => added);
    return [
      ...tests.flatMap(
        (change) => movedTestWarning(change, changes) ?? workaroundsOf(change, keptFor(change)),
      ),
      ...changes
        .filter(({ file, isNew, isEmpty }) => isNew && isEmpty && !MEANT_EMPTY.test(file))
        .map(({ file }) => `${file}: a new file is empty.`),
    ];
  });
  return [...new Set(texts)].slice(0, MAX_FINDINGS).map((text) => ({ text, severity: 'P1' }));
}
