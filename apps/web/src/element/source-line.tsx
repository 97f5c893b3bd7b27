import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProject } from '../api/project.ts';
import { Button } from '../controls/button.tsx';
import { ChoicePicker, type Choice } from '../controls/picker.tsx';
import { createPreference } from '../view/preference.ts';
import { useSignal } from '../view/signal.ts';
import { editorLink, EDITORS, sourceText, type Editor, type Source } from './editor-link.ts';
import { t } from './messages.ts';

const SCHEMES = Object.keys(EDITORS) as Editor[];
const chosenEditor = createPreference('vibe.editor', SCHEMES);

/** Where an element is written, as a link to an editor, with the choice of editor. */
export function SourceLine({ source }: { source: Source | null }): ReactNode {
  const { root } = useProject();
  const editor = useSignal(chosenEditor) ?? 'vscode';
  if (!source) return <span className="text-faint">{t('Source not known')}</span>;
  const text = <code className="wrap-anywhere">{sourceText(source)}</code>;
  const href = editorLink(editor, source, root);
  if (!href) return text;
  const choices = SCHEMES.map((key): Choice => ({
    key,
    label: EDITORS[key],
    checked: key === editor,
    pick: () => chosenEditor.set(key),
  }));
  return (
    <span className="flex min-w-0 flex-1 basis-56 items-center justify-between gap-1">
      <a
        href={href}
        title={t('Open in {editor}', { editor: EDITORS[editor] })}
        className="text-link hover:underline"
      >
        {text}
      </a>
      <ChoicePicker label={t('Choose an editor')} choices={choices}>
        <Button variant="ghost" aria-label={t('Editor: {editor}', { editor: EDITORS[editor] })}>
          {EDITORS[editor].replace('JetBrains ', '')} <ChevronDown />
        </Button>
      </ChoicePicker>
    </span>
  );
}
