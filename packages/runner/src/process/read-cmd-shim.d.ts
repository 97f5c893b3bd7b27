declare module 'read-cmd-shim' {
  /** The program that an npm shim starts, from the shim's folder. It throws for any other file. */
  export function sync(file: string): string;
}
