import type { ReactNode } from 'react';
import { Logo } from '../badges.tsx';

/** A whole page with one thing in its middle. */
export function Centred({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="grid min-h-dvh grid-cols-1 place-items-center px-4 pt-8 pb-[14dvh]">
      <title>{title}</title>
      {children}
    </main>
  );
}

interface CardProps {
  title: string;
  lead?: ReactNode;
  /** Small print under the card. */
  note?: ReactNode;
  children: ReactNode;
}

/** A whole page that asks for one thing. */
export function Card({ title, lead, note, children }: CardProps): ReactNode {
  return (
    <Centred title={`${title} · Vibe`}>
      <div className="flex w-full max-w-sm animate-appear flex-col items-center text-center wrap-anywhere">
        <Logo large />
        <h1 className="mt-4 text-xl font-semibold tracking-tight">{title}</h1>
        {lead && <p className="mt-1 text-balance text-soft">{lead}</p>}
        <div className="mt-5 grid w-full gap-4 rounded-xl border bg-surface p-5 text-left shadow-card">
          {children}
        </div>
        {note && <p className="mt-4 text-xs leading-4.5 text-balance text-faint">{note}</p>}
      </div>
    </Centred>
  );
}

/** The way from a dead end to the team's pages. */
export function HomeLink({ children }: { children: ReactNode }): ReactNode {
  return (
    <a href="/team" className="font-medium text-link hover:underline">
      {children}
    </a>
  );
}
