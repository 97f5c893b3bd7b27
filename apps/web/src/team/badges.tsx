import { ROLES, type Role } from '@vibe/core/internal';
import { clsx } from 'clsx';
import { Kanban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Segments } from '../screen/segments.tsx';
import { t } from './messages.ts';

const ROLE_NAMES = { admin: 'Admin', member: 'Member', viewer: 'Viewer' } as const;

/** What an access level is called. */
export const nameOfRole = (role: Role): string => t(ROLE_NAMES[role]);

interface RoleChoiceProps {
  label: string;
  value: Role;
  onChange: (role: Role) => void;
}

/** A choice among the access levels. */
export function RoleChoice(props: RoleChoiceProps): ReactNode {
  return <Segments options={ROLES.map((role) => [role, nameOfRole(role)] as const)} {...props} />;
}

/** Vibe's mark. */
export function Logo({ large }: { large?: boolean }): ReactNode {
  const size = large ? 'size-9 rounded-xl' : 'size-5 rounded-md';
  return (
    <span className={clsx('grid shrink-0 place-items-center bg-accent text-white', size)}>
      <Kanban strokeWidth={3} className={clsx(large && 'size-5')} />
    </span>
  );
}
