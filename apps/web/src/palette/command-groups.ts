import type { Command } from '../view/commands.ts';

/** Groups commands by heading. Of two with the same title and heading, the later wins. */
export function groupCommands(commands: readonly Command[]): [string, Command[]][] {
  const groups = new Map<string, Map<string, Command>>();
  for (const command of commands) {
    const group = groups.get(command.group) ?? new Map<string, Command>();
    groups.set(command.group, group.set(command.title, command));
  }
  return [...groups].map(([heading, group]) => [heading, [...group.values()]]);
}

/** Whether a word of `text` begins with `start`. Chinese has no spaces, so its words may start anywhere. */
function hasWord(text: string, start: string): boolean {
  if (/^\p{sc=Han}/u.test(start)) return text.includes(start);
  return ` ${text.replaceAll('：', ' ')}`.includes(` ${start}`);
}

/** The commands with a word that starts like each typed one. Those that start like the text come first. */
export function matchCommands(commands: readonly Command[], search: string): Command[] {
  const query = search.toLowerCase();
  const words = query.split(/\s+/);
  const rank = ({ title }: Command): number => (title.toLowerCase().startsWith(query) ? 0 : 1);
  return commands
    .filter(({ group, title }) =>
      words.every((word) => hasWord(`${group} ${title}`.toLowerCase(), word)),
    )
    .toSorted((a, b) => rank(a) - rank(b));
}
