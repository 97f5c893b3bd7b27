import { boardKey } from '../api/board.ts';
import { createSignal, type Signal } from '../view/signal.ts';
import { storedSignals } from '../view/stored.ts';

/** A person's text for a document, which has not been sent. */
export interface DocumentEdit {
  name: string;
  text: string;
  /** The `file` of the version that it was made from. */
  base: string;
}

/** False once the browser has refused to keep an edit, which then lasts only as long as the page. */
export const editsAreKept = createSignal(true);

const isEdit = (candidate: Partial<DocumentEdit> | null): candidate is DocumentEdit =>
  [candidate?.name, candidate?.text, candidate?.base].every((part) => typeof part === 'string');

const preventUnload = (event: Event): void => event.preventDefault();

const stored = storedSignals<DocumentEdit[]>({
  read: (text) => (JSON.parse(text ?? '[]') as DocumentEdit[]).filter(isEdit),
  write: (edits) => (edits.length > 0 ? JSON.stringify(edits) : null),
  onWrite(kept) {
    editsAreKept.set(kept);
    if (kept) removeEventListener('beforeunload', preventUnload);
    else addEventListener('beforeunload', preventUnload);
  },
});

/** A task's edits, which the browser keeps through a reload and shares between its tabs. */
export function editsOf(id: string): Signal<DocumentEdit[]> {
  return stored(boardKey(`vibe.documents.${id}`));
}

/** Sets the edit of one document. Null removes it. */
export function setEdit(id: string, name: string, edit: Omit<DocumentEdit, 'name'> | null): void {
  const others = editsOf(id)
    .get()
    .filter((candidate) => candidate.name !== name);
  editsOf(id).set(edit ? [...others, { ...edit, name }] : others);
}
