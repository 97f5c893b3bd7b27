import { Switch } from 'radix-ui';
import type { ReactNode } from 'react';

/** An on/off switch. The caller gives it an accessible name. */
export function Toggle({ className = '', ...rest }: Switch.SwitchProps): ReactNode {
  return (
    <Switch.Root
      className={`block h-4 w-7 shrink-0 rounded-full bg-edge p-0.5 transition-colors disabled:opacity-45 aria-checked:bg-accent ${className}`}
      {...rest}
    >
      <Switch.Thumb className="block size-3 rounded-full bg-white transition-transform data-[state=checked]:translate-x-3" />
    </Switch.Root>
  );
}
