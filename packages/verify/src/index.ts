export { inspectPage, type Inspection } from './inspect.ts';
export { withLocalStorageCopied, parseState, signIn, type BrowserState } from './state.ts';
export { TOOLS } from './tools.ts';
