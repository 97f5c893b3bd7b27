import type { api } from '../api/client.ts';

/** What the server says of a task's work: its changes, and what can be done with them. */
export type Work = Awaited<ReturnType<typeof api.review.diff.query>>;

/** The files that a task changed, between two commits or trees. */
export type Changes = NonNullable<Work['diff']>;

/** A file that a task changed. */
export type ChangedFile = Changes['files'][number];

/** Why a file's diff starts collapsed. */
export type CollapseReason = 'binary' | 'generated' | 'large' | 'deleted';

const GENERATED = [
  /(^|\/)(pnpm-lock\.yaml|package-lock\.json|npm-shrinkwrap\.json|go\.sum)$/,
  /\.(lock|min\.js|min\.css|js\.map|css\.map|snap|pb\.go)$/,
  /[._](generated|gen|pb2)\.\w+$/,
  /(^|\/)(dist|node_modules|vendor|__generated__)\//,
];

/** Why a file's diff starts collapsed, or null if it starts open. */
export function collapseReasonOf(
  file: Pick<ChangedFile, 'path' | 'binary' | 'large' | 'change'>,
): CollapseReason | null {
  if (file.binary) return 'binary';
  if (GENERATED.some((pattern) => pattern.test(file.path))) return 'generated';
  if (file.large) return 'large';
  return file.change === 'deleted' ? 'deleted' : null;
}
