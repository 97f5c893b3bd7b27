/**
 * The signals that stop a command. On Windows, closing the console is SIGHUP and Ctrl+Break is
 * SIGBREAK.
 */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Calls back at the first signal to stop. A second one then ends the process at once. */
export function onStopSignal(callback: () => void): void {
  const stop = (): void => {
    for (const signal of SIGNALS) process.off(signal, stop);
    callback();
  };
  for (const signal of SIGNALS) process.on(signal, stop);
}
