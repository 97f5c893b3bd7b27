import { handlesOf } from '@vibe/core/internal';

const MAX_SUGGESTIONS = 6;
const PARTIAL_MENTION = /(?<![\w.@/-])@([\p{L}\p{N}_.+@-]*)$/u;

/** Someone who can be mentioned. */
export interface Mentionable {
  email: string;
  name: string;
}

/** What follows the `@` of a mention that is being typed at the end of this text, if one is. */
export function partialMention(text: string): string | undefined {
  return PARTIAL_MENTION.exec(text)?.[1];
}

/** The first few people whose address, or a word of whose name, starts with what was typed. */
export function peopleMatching(people: readonly Mentionable[], typed: string): Mentionable[] {
  const starts = (word: string): boolean => word.toLowerCase().startsWith(typed.toLowerCase());
  return people
    .filter(({ email, name }) => [email, ...name.split(/\s+/)].some(starts))
    .slice(0, MAX_SUGGESTIONS);
}

/** The shortest handle that mentions this person and nobody else. */
export function handleFor({ email }: Mentionable, people: readonly Mentionable[]): string {
  const taken = people.flatMap((other) => (other.email === email ? [] : handlesOf(other.email)));
  return handlesOf(email).findLast((handle) => !taken.includes(handle)) ?? email;
}
