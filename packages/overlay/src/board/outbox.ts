import type { Note } from '@vibe/core/internal';

/** The notes that the board does not have yet. Each has its own key, so tabs can't undo each other. */
export class Outbox {
  private readonly prefix: string;
  /** What storage had no room for, or the whole of what it took only part of. */
  private readonly inMemory = new Map<string, Note>();

  constructor(server: string) {
    this.prefix = `vibe-note ${server} `;
  }

  /** Stores a note. If storage is nearly full, only a copy without the screenshot or baseline outlasts the page. */
  save(note: Note): void {
    const { screenshotB64: _screenshot, ...withoutScreenshot } = note;
    const { baseline: _baseline, ...withoutBaseline } = withoutScreenshot;
    this.inMemory.set(note.noteId, note);
    for (const version of [note, withoutScreenshot, withoutBaseline]) {
      try {
        localStorage.setItem(this.prefix + note.noteId, JSON.stringify(version));
        if (version === note) this.inMemory.delete(note.noteId);
        return;
      } catch {
        // Full, or switched off.
      }
    }
  }

  drop(noteId: string): void {
    this.inMemory.delete(noteId);
    try {
      localStorage.removeItem(this.prefix + noteId);
    } catch {
      // Switched off, so it holds nothing.
    }
  }

  all(): Note[] {
    const notes = new Map<string, Note>();
    for (const key of this.keys()) {
      try {
        const note: Note = JSON.parse(localStorage.getItem(key) ?? '');
        if (note.text && note.annotation.url) notes.set(note.noteId, note);
      } catch {
        // The page shares this storage, and one damaged entry must not hold up the rest.
      }
    }
    return [...new Map([...notes, ...this.inMemory]).values()];
  }

  private keys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    } catch {
      return [];
    }
  }
}
