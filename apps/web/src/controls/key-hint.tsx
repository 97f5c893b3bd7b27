import type { ReactNode } from 'react';
import { keyLabelsOf } from '../view/key-binding.ts';
import { t } from '../view/messages.ts';

/** A binding, such as `mod+k` or `g i`, drawn as keys. */
export function KeyHint({ binding }: { binding: string }): ReactNode {
  const apple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  const [first, second] = binding.split(' ').map((press) =>
    keyLabelsOf(press, apple).map((cap) => (
      <kbd key={cap} className="key">
        {cap === 'Space' ? t('Space') : cap}
      </kbd>
    )),
  );
  return (
    <span className="inline-flex shrink-0 items-center gap-1 text-[11px] text-faint">
      {second ? t.rich('{first} then {second}', { first, second }) : first}
    </span>
  );
}
