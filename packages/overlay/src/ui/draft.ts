// Carries a note that is being written over a reload. The storage is the tab's, so tabs don't mix.

/** A note that is not filed yet. */
export interface Draft {
  text: string;
  caret: number;
  /** The element that the form is open on, if it is open. */
  on: { url: string; selector: string } | null;
}

const keyOf = (server: string) => `vibe-draft ${server}`;

/** Stores a draft for the tab's next page, in place of any before it. */
export function saveDraft(server: string, draft: Draft): void {
  try {
    if (draft.text || draft.on) sessionStorage.setItem(keyOf(server), JSON.stringify(draft));
    else sessionStorage.removeItem(keyOf(server));
  } catch {
    // Full, or switched off.
  }
}

/** Takes the stored draft out of storage. */
export function takeDraft(server: string): Draft | null {
  try {
    const draft: Draft | null = JSON.parse(sessionStorage.getItem(keyOf(server)) ?? 'null');
    sessionStorage.removeItem(keyOf(server));
    return typeof draft?.text === 'string' ? draft : null;
  } catch {
    // Switched off, or damaged by the page, which shares this storage.
    return null;
  }
}
