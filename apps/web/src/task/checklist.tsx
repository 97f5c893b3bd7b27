import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import type { ExtraProps } from 'react-markdown';
import { t } from './messages.ts';

/** The Markdown on show, and the way to change it. Without one, its checkboxes are read-only. */
export const ChecklistContext = createContext<{
  text: string;
  onChange: (text: string) => void;
} | null>(null);

// The parser gives a checkbox no position, so it takes that of its list item.
const ItemStart = createContext<number | undefined>(undefined);

/** An item of a Markdown list. */
export function ListItem({ node, ...rest }: ComponentProps<'li'> & ExtraProps): ReactNode {
  return (
    <ItemStart value={node?.position?.start.offset}>
      <li {...rest} />
    </ItemStart>
  );
}

/** The box of a `- [ ]` item. Ticking it rewrites that one character. */
export function Checkbox({ checked }: ComponentProps<'input'>): ReactNode {
  const source = use(ChecklistContext);
  const start = use(ItemStart);
  if (!source || start === undefined)
    return <input type="checkbox" aria-label={t('Done')} checked={checked} disabled />;
  const { text, onChange } = source;
  const tickOffset = text.indexOf('[', start) + 1;
  return (
    <input
      type="checkbox"
      aria-label={text.slice(tickOffset + 2).split('\n', 1)[0]}
      checked={checked}
      onChange={() =>
        onChange(text.slice(0, tickOffset) + (checked ? ' ' : 'x') + text.slice(tickOffset + 1))
      }
    />
  );
}
