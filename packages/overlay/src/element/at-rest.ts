import { selfAndAncestors, rootOf, type Root } from './tree.ts';

/** Matches a hover, active or focus pseudo-class, but not in a class name such as `md:hover:underline`. */
const STATE = /(?<!\\):(?:hover|active|focus(?:-within|-visible)?)(?![\w-])/g;
/** Matches nothing, and is as specific as a pseudo-class. */
const NEVER = '[data-vibe-never]';

function* styleRules(holder: CSSStyleSheet | CSSRule): Generator<CSSStyleRule> {
  let rules: CSSRuleList | undefined;
  try {
    rules = ((holder as CSSImportRule).styleSheet ?? (holder as CSSStyleSheet)).cssRules;
  } catch {
    // Another origin's sheet can't be read.
  }
  for (const rule of rules ?? []) {
    if ('selectorText' in rule) yield rule as CSSStyleRule;
    yield* styleRules(rule);
  }
}

function finishTransitions(roots: Root[]): void {
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    if ('transitionProperty' in animation) animation.finish();
  }
}

/**
 * Calls `read` with an element styled as if nothing had the pointer or the focus. A script can't
 * clear those states, so the rules that ask for them are switched off, and on again before a paint.
 */
export function withoutHoverOrFocus<T>(element: Element, read: () => T): T {
  const roots = [...new Set(selfAndAncestors(element).map(rootOf))];
  if (element.shadowRoot) roots.push(element.shadowRoot);
  const changed: [CSSStyleRule, string][] = [];
  for (const sheet of roots.flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets])) {
    for (const rule of styleRules(sheet)) {
      const original = rule.selectorText;
      const disabled = original.replace(STATE, NEVER);
      if (disabled === original) continue;
      changed.push([rule, original]);
      rule.selectorText = disabled;
    }
  }
  try {
    finishTransitions(roots);
    return read();
  } finally {
    for (const [rule, original] of changed) rule.selectorText = original;
    finishTransitions(roots);
  }
}
