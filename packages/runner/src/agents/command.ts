import { quote } from '@vibe/core/internal';
import { decides } from './decides.ts';
import type { Driver } from './driver.ts';
import { wholeLines } from './stream.ts';

/** A program that has stated its decision, and is then silent this long, has finished. */
const SILENCE_MS = 5000;

/** A program whose decision has stood this long has finished, as a server that it started may never fall silent. */
const CHATTER_MS = 15_000;
const POLL_MS = 500;

/** Of more output than this, the end is the answer. */
const LONGEST_ANSWER = 2_000_000;

/** Any program: the prompt on stdin, the answer on stdout. */
export const command: Driver = {
  title: ({ name }) => `The agent ${quote(name)}`,
  remedies: { install: 'Check that the file exists and is executable.' },
  invoke(agent, request) {
    const model = request.model ?? agent.model;
    return {
      args: agent.args ?? [],
      input: request.prompt,
      ...(model && { env: { VIBE_MODEL: model } }),
    };
  },
  listen(turn, request) {
    let printed = '';
    const stdoutLines = wholeLines((lines) => turn.say('text', lines));
    const stderrLines = wholeLines((lines) => turn.say('output', lines));
    const answer = (): string => printed.slice(-LONGEST_ANSWER);
    let lastOutputAt = 0;
    let decidedAt = Infinity;
    let unread = false;
    const poll = (): void => {
      const now = performance.now();
      if (unread) decidedAt = decides(answer(), request) ? Math.min(decidedAt, now) : Infinity;
      unread = false;
      // From here on, running out of time takes this answer too.
      turn.verdict = decidedAt <= now ? { is: 'answer', text: answer() } : undefined;
      if (turn.verdict && (now - lastOutputAt > SILENCE_MS || now - decidedAt > CHATTER_MS))
        turn.conclude(turn.verdict, 0);
      else turn.after(POLL_MS, poll);
    };
    turn.after(POLL_MS, poll);
    return {
      stdout(text) {
        printed += text;
        if (printed.length > LONGEST_ANSWER * 2) printed = answer();
        stdoutLines.write(text);
        lastOutputAt = performance.now();
        unread = true;
      },
      stderr(text) {
        stderrLines.write(text);
        lastOutputAt = performance.now();
      },
      end(succeeded, stopped) {
        stdoutLines.end();
        stderrLines.end();
        if (succeeded) turn.conclude({ is: 'answer', text: answer() });
        else if (!stopped) turn.reopen();
      },
    };
  },
};
