import { Refusal } from '../refusal.ts';
import { inputTerm, remedyOf } from '../remedy.ts';

/**
 * Whether a typed name covers a CSS property. `border` covers every border property,
 * `border-radius` each corner's, and `*` all.
 */
function matchesProperty(name: string, property: string): boolean {
  if (name === '*' || property === name || property.startsWith(`${name}-`)) return true;
  if (name === 'gap') return property.endsWith('-gap');
  const [kind, aspect, more] = name.split('-');
  return !more && property.startsWith(`${kind}-`) && property.endsWith(`-${aspect}`);
}

/**
 * The `known` properties that `names` cover, in CSS's spelling or in camelCase. Refuses a name
 * that covers none.
 */
export function namedProperties(names: readonly string[], known: readonly string[]): Set<string> {
  return new Set(
    names.flatMap((typed) => {
      const name = typed
        .trim()
        .replace(/([a-z])([A-Z])/g, '$1-$2')
        .toLowerCase();
      const named = known.filter((property) => matchesProperty(name, property));
      if (named.length > 0) return named;
      throw new Refusal(
        'E_USAGE',
        `The element has no computed style named "${typed.slice(0, 100)}".`,
        remedyOf`Give ${inputTerm('--property', 'properties')} a standard CSS property such as background-color, or * for all.`,
      );
    }),
  );
}
