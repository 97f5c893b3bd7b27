import { editConfig, parseConfig, Refusal, settingKeys } from '@vibe/core';
import * as z from 'zod/mini';
import type { Call } from '../call.ts';
import { operation } from '../operation.ts';
import type { SettingsFile } from '../parts.ts';

function fileOf({ parts }: Call): SettingsFile {
  if (parts.settings) return parts.settings;
  const cause = 'This board was opened with no file for its settings.';
  throw new Refusal('E_BACKEND_UNAVAILABLE', cause, 'Use the vibe command in the project.');
}

function settingsOf(call: Call) {
  const { name, read, keys } = fileOf(call);
  return {
    file: name,
    stated: parseConfig(read(), name),
    inForce: call.parts.config(),
    keys: settingKeys().filter(({ key }) => keys?.includes(key) ?? true),
  };
}

/** Gets the settings. */
export const getSettings = operation({
  description:
    'Get the settings as the file states them and as they are in force, and what each key takes.',
  input: () => z.strictObject({}),
  run: async (_input, call) => settingsOf(call),
});

/** Changes the settings. */
export const updateSettings = operation({
  description: 'Change some settings, and leave the others as they are.',
  input: () =>
    z.strictObject({
      values: z.record(z.string(), z.unknown()).check(z.describe('By key; null removes one')),
    }),
  async run({ values }, call) {
    if (call.agent) {
      const cause = 'Only a person changes the settings, as they hold the gates.';
      throw new Refusal(
        'HUMAN_REQUIRED',
        cause,
        'Ask for it with vibe ask (MCP: request_decision).',
      );
    }
    const { name, read, write, vet } = fileOf(call);
    await vet?.(parseConfig(JSON.stringify(values), name));
    await write(editConfig(read(), values, name));
    return settingsOf(call);
  },
});
