import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { markEdits, tokenize, type HunkData, type HunkTokens } from 'react-diff-view';
import { refractor } from 'refractor/core';
import { SELF_REFRESHING } from '../api/refresh.ts';
import { grammarOf } from './grammars.ts';

// Past these, colouring would stall the page. The library walks every line before a hunk too.
const MAX_LINE_LENGTH = 1000;
const MAX_LINE_NUMBER = 20_000;
const MAX_LINES = 4000;
// Finding the changed words takes time with the square of their number.
const MAX_COMPARED_LINES = 300;

// react-diff-view was written for a refractor that gave the nodes without their root.
const highlighter = {
  highlight: (text: string, language: string) => refractor.highlight(text, language).children,
} as unknown as typeof refractor;

async function loadLanguage(path: string): Promise<string | null> {
  const grammar = (await grammarOf(path)?.())?.default;
  if (grammar) refractor.register(grammar);
  return grammar?.displayName ?? null;
}

function tokensOf(hunks: HunkData[], language: string | null | undefined): HunkTokens | null {
  const changes = hunks.flatMap((hunk) => hunk.changes);
  const costly =
    changes.length > MAX_LINES ||
    changes.some(({ content }) => content.length > MAX_LINE_LENGTH) ||
    hunks.some(({ oldStart, newStart }) => Math.max(oldStart, newStart) > MAX_LINE_NUMBER);
  if (costly) return null;
  const edited = changes.filter(({ type }) => type !== 'normal').length;
  const enhancers = edited > MAX_COMPARED_LINES ? [] : [markEdits(hunks, { type: 'block' })];
  return language
    ? tokenize(hunks, { enhancers, highlight: true, refractor: highlighter, language })
    : tokenize(hunks, { enhancers });
}

/** The hunks' changed words, and their syntax once the file's grammar has loaded. */
export function useTokens(path: string, hunks: HunkData[]): HunkTokens | null {
  const { data: language } = useQuery({
    queryKey: ['grammar', path],
    queryFn: () => loadLanguage(path),
    meta: SELF_REFRESHING,
    staleTime: 'static',
  });
  return useMemo(() => tokensOf(hunks, language), [hunks, language]);
}
