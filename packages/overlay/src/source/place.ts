import type { Annotation } from '@vibe/core/internal';

/** A file that is absolute or relative to the app's root, and a line and column from 1. */
export type Place = NonNullable<Annotation['source']>;

/** The place of an element whose line is not known. */
export const fileOnlyPlace = (file: string): Place => ({ file, line: null, col: null });

/** The path in a bundler's name for a source file. */
export function pathOf(source: string): string {
  const path = /^(https?|file):/.test(source)
    ? decodeURIComponent(new URL(source).pathname).replace(/^\/@fs(?=\/)/, 'file:')
    : source.replace(/\?.*/, '');
  if (source.startsWith('file:') || path.startsWith('file:')) {
    return path.replace(/^(file:)?(\/(?=[a-z]:))?/i, '');
  }
  if (/^https?:/.test(source)) return path.slice(1);
  return path
    .replace(/^(webpack|webpack-internal|turbopack):\/\/[^/]*\//, '')
    .replace(/^(\[project\]\/|(\([\w-]+\)\/)?\.\/)/, '');
}
