import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Avatar } from '../task/people.tsx';
import { isComposing, isSend } from '../view/keys.ts';
import { begunMention, handleFor, peopleMatching, type Mentionable } from './mentioning.ts';
import { t } from './messages.ts';

/** What offers people in a text box. */
export interface MentionList {
  /** To spread on the box. */
  box: ComponentProps<'textarea'>;
  /** Gives whether the list had a use for the key. */
  takesKey: (event: KeyboardEvent) => boolean;
  /** To put under the box. Null while nobody is offered. */
  list: ReactNode;
}

function reveal(list: HTMLElement | null): void {
  list?.scrollIntoView({ block: 'nearest' });
}

/** Offers these people while a mention is being typed at the caret. */
export function useMentionList(
  people: readonly Mentionable[],
  text: string,
  onChange: (text: string) => void,
): MentionList {
  const id = useId();
  const [caret, setCaret] = useState<{ box: HTMLTextAreaElement; at: number; row: number }>();
  const typed = caret && begunMention(text.slice(0, caret.at));
  const offered = typed === undefined ? [] : peopleMatching(people, typed);
  const box: MentionList['box'] = {
    // React reports every move of the caret as a selection, those of typing too.
    onSelect: ({ currentTarget }) =>
      setCaret({ box: currentTarget, at: currentTarget.selectionStart, row: 0 }),
    onBlur: () => setCaret(undefined),
  };
  const chosen = caret && offered[caret.row];
  if (!chosen) return { box: people.length > 0 ? box : {}, takesKey: () => false, list: null };

  const pick = (person: Mentionable): void => {
    const head = `${text.slice(0, caret.at - (typed?.length ?? 0))}${handleFor(person, people)} `;
    flushSync(() => onChange(head + text.slice(caret.at).replace(/^ /, '')));
    caret.box.setSelectionRange(head.length, head.length);
    setCaret(undefined);
  };
  const step = (by: number): void =>
    setCaret({ ...caret, row: (caret.row + by + offered.length) % offered.length });
  const keys: Partial<Record<string, () => void>> = {
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
    Enter: () => pick(chosen),
    Tab: () => pick(chosen),
    Escape: () => setCaret(undefined),
  };
  const takesKey = (event: KeyboardEvent): boolean => {
    const act = keys[event.key];
    if (!act || isSend(event) || isComposing(event.nativeEvent)) return false;
    event.preventDefault();
    act();
    return true;
  };
  const list = (
    <div
      ref={reveal}
      id={id}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a select would take the focus
      role="listbox"
      aria-label={t('People to mention')}
      className="mx-1.5 mt-1 border-t pt-1"
    >
      {offered.map((person, row) => (
        <div
          key={person.email}
          id={`${id}-${row}`}
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it holds more than text
          role="option"
          tabIndex={-1}
          aria-selected={person === chosen}
          className="menu-item hover:bg-hover"
          onMouseDown={(event) => {
            // The box keeps the focus.
            event.preventDefault();
            pick(person);
          }}
        >
          <Avatar name={person.email} />
          <span className="truncate">{person.name}</span>{' '}
          <span className="truncate text-xs text-soft">{person.email}</span>
        </div>
      ))}
    </div>
  );
  const naming = { 'aria-controls': id, 'aria-activedescendant': `${id}-${caret.row}` };
  return { box: { ...box, ...naming, 'aria-autocomplete': 'list' }, takesKey, list };
}
