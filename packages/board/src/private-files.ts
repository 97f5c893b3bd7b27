/** What a machine keeps for one board and never shares: its schedule, its channels, what was sent. */
export interface PrivateFiles {
  read<T>(name: string): T | undefined;
  /** Changes a value, one process at a time. */
  update<T>(name: string, change: (old: T | undefined) => T): Promise<T>;
  /** Takes a lock that the kernel frees if we die. Returns a function that releases it, or null if it is held. */
  take(name: string, patienceMs?: number): Promise<(() => void) | null>;
  isTaken(name: string): boolean;
  /** Calls back when any process has changed a value. Returns a function that stops watching. */
  watch(name: string, onChange: () => void): () => void;
}
