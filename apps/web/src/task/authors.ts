import { ownerOf, runName, sameName, shortId } from '@vibe/core/internal';
import { currentTeam } from '../team-board/team.ts';
import { t } from './messages.ts';

/** What to call an author. A team's board knows people by address, and agents by whose they are. */
export function nameOf(author: string): string {
  const people = currentTeam()?.people;
  if (!people) return author;
  if (author.startsWith(runName('')))
    return t('Run {id}', { id: shortId(author.slice(runName('').length)) });
  const owner = ownerOf(author);
  const name = people.find(({ email }) => sameName(email, owner))?.name || owner;
  return owner === author
    ? name
    : t('{agent} for {name}', { agent: author.slice(owner.length + 1), name });
}
