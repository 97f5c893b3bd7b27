import {
  changedGuards,
  checkKey,
  editConfig,
  parseConfig,
  quote,
  Refusal,
  settingKeys,
  type GuardValues,
} from '@vibe/core';
import * as z from 'zod/mini';
import type { Call } from '../call.ts';
import { operation } from '../operation.ts';
import type { SettingsFile } from '../parts.ts';
import { list, optional } from './inputs.ts';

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

function checkIsPerson({ agent }: Call): void {
  if (!agent) return;
  const cause = 'Only a person changes the settings, as they hold the gates.';
  throw new Refusal('HUMAN_REQUIRED', cause, 'Ask for it with vibe ask (MCP: request_decision).');
}

/** Writes a person's values. `alsoChosen` are those that the file has already, and the base does not. */
async function save(values: Record<string, unknown>, call: Call, alsoChosen: GuardValues = {}) {
  const { name, read, write, vet, noteChosen } = fileOf(call);
  await vet?.(parseConfig(JSON.stringify(values), name));
  const before = read();
  const after = editConfig(before, values, name);
  await write(after);
  const changed = changedGuards(parseConfig(before, name), parseConfig(after, name));
  const chosen = { ...changed, ...alsoChosen };
  if (Object.keys(chosen).length > 0) await noteChosen?.(chosen);
}

/** Changes the settings. */
export const updateSettings = operation({
  description: 'Change some settings, and leave the others as they are.',
  input: () =>
    z.strictObject({
      values: z.record(z.string(), z.unknown()).check(z.describe('By key; null removes one')),
    }),
  async run({ values }, call) {
    checkIsPerson(call);
    await save(values, call);
    return settingsOf(call);
  },
});

/** Changes or drops checks, also those that only the base branch has. With no input, it lists them. */
export const changeChecks = operation({
  description: 'Add, change or drop checks at once, and get those that are in force.',
  input: () =>
    z.strictObject({
      set: optional(z.record(z.string(), z.string()), 'Commands, by the name of their check'),
      drop: list('The names of checks to drop'),
    }),
  async run({ set = {}, drop = [] }, call) {
    const inForce = async (): Promise<Record<string, string>> => {
      const config = call.parts.config();
      return ((await call.parts.repo?.settingsFor(null, config)) ?? config).checks ?? {};
    };
    const choices = [...Object.entries(set), ...drop.map((name) => [name, null] as const)];
    if (choices.length === 0) return { checks: await inForce() };
    checkIsPerson(call);
    const known = await inForce();
    const unknown = drop.find((name) => !Object.hasOwn(known, name));
    if (unknown !== undefined) {
      const names = Object.keys(known).join(', ');
      const remedy = names ? `Name one of: ${names}.` : 'The project names no checks.';
      // A claim may still hold a check that the file has lost, and dropping it frees that.
      if (!call.parts.repo || call.parts.team)
        throw new Refusal('E_NOT_FOUND', `There is no check named ${quote(unknown)}.`, remedy);
      call.notify({
        code: 'NOTHING_CHANGED',
        message: `Neither the settings nor the base have a check named ${quote(unknown)}. ${remedy}`,
      });
    }
    const { name, read } = fileOf(call);
    const checks = Object.entries({ ...parseConfig(read(), name).checks, ...set });
    await save(
      { checks: Object.fromEntries(checks.filter(([check]) => !drop.includes(check))) },
      call,
      Object.fromEntries(choices.map(([check, command]) => [checkKey(check), command])),
    );
    return { checks: await inForce() };
  },
});
