import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const BASE_CLASSES =
  'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap transition-colors disabled:opacity-45';

const VARIANTS = {
  primary: 'bg-accent text-white enabled:hover:brightness-92',
  plain: 'border bg-surface shadow-card enabled:hover:border-edge',
  ghost: 'text-soft enabled:hover:bg-hover enabled:hover:text-ink',
};

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
}

/** A button with a text. */
export function Button({ variant = 'plain', className, ...rest }: ButtonProps): ReactNode {
  const classes = clsx(BASE_CLASSES, VARIANTS[variant], 'h-7 px-2.5 text-xs', className);
  return <button type="button" className={classes} {...rest} />;
}

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
}

/** A button that shows only an icon, and is named by `label`. */
export function IconButton({ icon: Icon, label, className, ...rest }: IconButtonProps): ReactNode {
  const classes = clsx(BASE_CLASSES, VARIANTS.ghost, 'size-7', className);
  return (
    <button type="button" aria-label={label} title={label} className={classes} {...rest}>
      <Icon />
    </button>
  );
}
