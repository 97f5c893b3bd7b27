import { createContext } from 'react';

/** A design with several options, of which the first is the default. */
export interface Variant {
  name: string;
  options: readonly [string, ...string[]];
}

/** Lists a variant in the switcher, until the function it gives is called. Null with no provider. */
export const RegisterContext = createContext<((variant: Variant) => () => void) | null>(null);

/** One variant for each name, with the options of all its uses, in an order that does not jump. */
export function mergeVariants(uses: readonly Variant[]): Variant[] {
  const byName = new Map<string, Variant['options']>();
  for (const { name, options } of uses) {
    const known = byName.get(name) ?? options;
    byName.set(name, [...known, ...options.filter((option) => !known.includes(option))]);
  }
  return Array.from(byName, ([name, options]) => ({ name, options })).sort((a, b) =>
    a.name.localeCompare(b.name),
  );
}
