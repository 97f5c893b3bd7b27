import type { Annotation } from '@vibe/core/internal';

/** The source location of an element. */
export type Source = NonNullable<Annotation['source']>;

/** The editors that a source line opens in, by their URL schemes. Each JetBrains IDE has its own. */
export const EDITORS = {
  vscode: 'VS Code',
  cursor: 'Cursor',
  zed: 'Zed',
  webstorm: 'JetBrains WebStorm',
  idea: 'JetBrains IntelliJ IDEA',
} as const;
/** The URL scheme of a supported editor. */ export type Editor = keyof typeof EDITORS;

function positionOf({ line, col }: Source): number[] {
  if (!line) return [];
  return col ? [line, col] : [line];
}

/** A source as `file:line:col`, as far as that is known. */
export function sourceText(source: Source): string {
  return [source.file, ...positionOf(source)].join(':');
}

function absolutePath(file: string, root: string | null): string | null {
  // A page names the file, and opening a network share would send the reader's credentials to it.
  if (/^[\\/]{2}/.test(file)) return null;
  if (/^([a-z]:)?[\\/]/i.test(file)) return file;
  return root && `${root.replace(/[\\/]$/, '')}/${file}`;
}

/** The address that opens a source in an editor, or null if it has no whole path on this machine. */
export function editorLink(editor: Editor, source: Source, root: string | null): string | null {
  const fullPath = absolutePath(source.file, root);
  if (!fullPath) return null;
  // Half a surrogate pair would make the encoding throw.
  const path = fullPath.replaceAll('\\', '/').replace(/\p{Surrogate}/gu, '\uFFFD');
  const [line, col] = positionOf(source);
  if (editor === 'webstorm' || editor === 'idea') {
    const place = `${line ? `&line=${line}` : ''}${col ? `&column=${col}` : ''}`;
    return `${editor}://open?file=${encodeURIComponent(path)}${place}`;
  }
  const encoded = path
    .split('/')
    .map(encodeURIComponent)
    .join('/')
    .replace(/^([a-z])%3A/i, '/$1:');
  return [`${editor}://file${encoded}`, ...positionOf(source)].join(':');
}
