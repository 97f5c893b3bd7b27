import { sameJson } from '../same-json.ts';

const MAX_FLAGS = 50;

const TEST_SETTINGS = [
  /^(jest|vitest|vite|playwright|cypress|karma|ava|wdio|eslint)\.(config|conf|workspace|setup)\./,
  /^\.(mocharc|nycrc|c8rc|eslintrc|eslintignore|oxlintrc|coveragerc|rspec|npmrc|flake8|golangci)\b/,
  /^(tsconfig.*\.json|biome\.jsonc?|conftest\.py|pytest\.ini|tox\.ini|noxfile\.py|setup\.cfg|pyproject\.toml)$/,
  /^(phpunit\.xml.*|pom\.xml|build\.gradle.*|(gnu)?makefile|justfile|rakefile)$/,
];

/** The keys of a package.json that say how the project is checked. */
const MANIFEST_KEYS = ['scripts', 'jest', 'mocha', 'ava', 'nyc', 'c8', 'eslintConfig'];

/** Points out the changed files that could turn a check green without mending anything. */
export function fileFlags(files: readonly string[], checks: Record<string, string>): string[] {
  const named = new Set(Object.values(checks).flatMap((line) => line.split(/[\s;&|'"]+/)));
  return files.flatMap((file) => {
    const name = file.slice(file.lastIndexOf('/') + 1).toLowerCase();
    if (/(^|\/)\.vibe\//.test(file)) return `${file}: Vibe's own settings changed.`;
    if (TEST_SETTINGS.some((pattern) => pattern.test(name)))
      return `${file}: test settings changed.`;
    return named.has(file) || named.has(`./${file}`)
      ? `${file}: a file that a check names changed.`
      : [];
  });
}

/** Points out changes to a package.json's scripts or test settings. A missing file is an empty text. */
export function manifestFlags(file: string, before: string, after: string): string[] {
  const read = (text: string): Record<string, unknown> => ({ ...JSON.parse(text.trim() || '{}') });
  try {
    const old = read(before);
    const current = read(after);
    const keys = MANIFEST_KEYS.filter((key) => !sameJson(old[key], current[key]));
    return keys.length > 0 ? [`${file}: ${keys.join(' and ')} changed.`] : [];
  } catch {
    return [`${file}: it changed, and is not valid JSON.`];
  }
}

/** A change to some files, with the way to read one of them before and after it. */
export interface ReadableChange {
  files: readonly string[];
  read: (file: string) => Promise<[before: string, after: string]>;
}

/** Points out the settings, scripts and test configuration that a change touches. */
export async function settingsFlags(
  { files, read }: ReadableChange,
  checks: Record<string, string>,
): Promise<string[]> {
  const flags = fileFlags(files, checks);
  for (const file of files.filter((path) => /(^|\/)package\.json$/.test(path)).slice(0, MAX_FLAGS))
    flags.push(...manifestFlags(file, ...(await read(file))));
  const more = flags.splice(MAX_FLAGS).length;
  return more > 0 ? [...flags, `${more} more.`] : flags;
}
