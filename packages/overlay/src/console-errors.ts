const MAX_ERRORS = 50;
const MAX_LENGTH = 2000;

const formatNested = (value: unknown): string =>
  value && typeof value === 'object' ? (value.constructor?.name ?? 'Object') : String(value);

/** Formats a console argument as the browser's tools do, as the page check reads errors through those. */
function formatArgument(value: unknown): string {
  if (value instanceof Error) return value.stack ?? String(value);
  if (Array.isArray(value)) return `[${value.map(formatNested).join(', ')}]`;
  if (!value || typeof value !== 'object') return String(value);
  const fields = Object.entries(value).slice(0, 5);
  return `{${fields.map(([name, field]) => `${name}: ${formatNested(field)}`).join(', ')}}`;
}

/** Gathers `console.error` calls and uncaught errors until `signal` aborts. Gives those so far. */
export function watchErrors(signal: AbortSignal): () => string[] {
  const errors = new Set<string>();
  const add = (format: () => string) => {
    try {
      if (errors.size < MAX_ERRORS) errors.add(format().slice(0, MAX_LENGTH));
    } catch {
      // A value that can't be formatted must not break the page's own logging.
    }
  };
  const original = console.error;
  const patched = (...values: unknown[]) => {
    add(() => values.map(formatArgument).join(' '));
    original.apply(console, values);
  };
  console.error = patched;
  addEventListener('error', (event) => add(() => String(event.error ?? event.message)), { signal });
  addEventListener('unhandledrejection', (event) => add(() => String(event.reason)), { signal });
  signal.addEventListener('abort', () => {
    if (console.error === patched) console.error = original;
  });
  return () => [...errors];
}
