import { quote } from '@vibe/core/internal';
import { decides } from './decides.ts';
import type { Driver } from './driver.ts';
import { wholeLines } from './stream.ts';

/** A program that has stated its decision, and is then silent this long, has finished. */
const SILENCE_MS = 5000;

/** So has one whose decision has stood this long, as a server that it started may never fall silent. */
const CHATTER_MS = 15_000;
const LOOK_MS = 500;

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
    const said = wholeLines((lines) => turn.say('text', lines));
    const logged = wholeLines((lines) => turn.say('output', lines));
    const answer = (): string => printed.slice(-LONGEST_ANSWER);
    let [heardAt, decidedAt, unread] = [0, Infinity, false];
    const look = (): void => {
      const now = performance.now();
      if (unread) decidedAt = decides(answer(), request) ? Math.min(decidedAt, now) : Infinity;
      unread = false;
      // From here on, running out of time takes this answer too.
      turn.verdict = decidedAt <= now ? { is: 'answer', text: answer() } : undefined;
      if (turn.verdict && (now - heardAt > SILENCE_MS || now - decidedAt > CHATTER_MS))
        turn.conclude(turn.verdict, 0);
      else turn.after(LOOK_MS, look);
    };
    turn.after(LOOK_MS, look);
    return {
      stdout(text) {
        printed += text;
        if (printed.length > LONGEST_ANSWER * 2) printed = answer();
        said.write(text);
        [heardAt, unread] = [performance.now(), true];
      },
      stderr(text) {
        logged.write(text);
        heardAt = performance.now();
      },
      end(succeeded, stopped) {
        said.end();
        logged.end();
        if (succeeded) turn.conclude({ is: 'answer', text: answer() });
        else if (!stopped) turn.reopen();
      },
    };
  },
};
