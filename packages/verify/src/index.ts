export { lookAt, type Look } from './inspect.ts';
export { alsoFor, parseState, signIn, type BrowserState } from './state.ts';
export { TOOLS } from './tools.ts';
