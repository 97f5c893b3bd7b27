// The public API, which the README describes. Vibe's own packages import the rest from `@vibe/store-fs/internal`.
export { FileStore, type FileStoreOptions } from './store.ts';
