/** The part of a keyboard event that says which key it was. */
export type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key press as a binding spells it: `x`, `?`, `shift+arrowup`, `mod+k`. `mod` is Ctrl or ⌘. */
export function formatKeyPress({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  const name = key === ' ' ? 'space' : key.toLowerCase();
  // Which symbols need Shift or AltGr depends on the keyboard, so a symbol stands for itself.
  const isSymbol = name.length === 1 && !/\p{L}/u.test(name);
  if (isSymbol && !metaKey && ctrlKey === altKey) return name;
  const modifiers = [
    (ctrlKey || metaKey) && 'mod',
    altKey && 'alt',
    shiftKey && !isSymbol && 'shift',
  ];
  return [...modifiers.filter(Boolean), name].join('+');
}

const CAPS: Record<string, string> = {
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
  escape: 'Esc',
};

/** What is printed on each key of one press, such as `Ctrl` and `K`. */
export function keyLabelsOf(press: string, apple: boolean): string[] {
  return press.split(/\+(?=.)/).map((name) => {
    if (name === 'mod') return apple ? '⌘' : 'Ctrl';
    return CAPS[name] ?? name.charAt(0).toUpperCase() + name.slice(1);
  });
}
