import {
  boardOf,
  operations,
  runBesideStore,
  type OpenStore,
  type OperationName,
  type SettingsFile,
  type StoreAnswer,
} from '@vibe/board/internal';
import { parseConfig, quote, Refusal, TEAM_KEYS, teamConfig } from '@vibe/core/internal';
import type { SqlView, SqlWriter } from '@vibe/store-sql';
import { carriersFor } from './queue/carriers.ts';
import { relayOf } from './queue/relay.ts';
import { hashOf } from './receipts.ts';
import { lastFreshTrees } from './shared-work.ts';
import type { TeamRequest } from './request.ts';

const SETTINGS_NAME = "the board's settings";

/** The settings that a text states, with those that are in force by it. */
export function settingsOf(slug: string, text: string): TeamRequest['settings'] {
  return { text, config: teamConfig(slug, parseConfig(text, SETTINGS_NAME)) };
}

function settingsFile(visit: TeamRequest): SettingsFile {
  const { id, slug } = visit.visitor.board;
  return {
    name: SETTINGS_NAME,
    keys: TEAM_KEYS,
    read: () => visit.settings.text,
    async vet(values) {
      const [other] = Object.keys(values).filter((key) => !TEAM_KEYS.some((one) => one === key));
      if (!other) return;
      const cause = `${quote(other)} says how a machine works, and is not one of a team board's settings.`;
      throw new Refusal('E_USAGE', cause, "Put it in the repo's .vibe/config.json.");
    },
    async write(settings) {
      const where = { id, settings: visit.settings.text };
      const { count } = await visit.store.write(({ queries }) =>
        queries.board.updateMany({ where, data: { settings } }),
      );
      if (count === 0)
        throw new Refusal(
          'E_BACKEND_UNAVAILABLE',
          'Someone changed the settings at the same moment.',
          'Try again.',
          { retryable: true },
        );
      visit.settings = settingsOf(slug, settings);
      visit.store.announce();
    },
  };
}

/** A team's board as the operations see it in one call. */
export function openStoreOf(visit: TeamRequest): OpenStore {
  const { name, facts = {}, hasClone = false, ended } = visit.visitor;
  return {
    store: visit.store,
    config: () => visit.settings.config,
    person: async () => (visit.author.agent ? name : visit.author.name),
    mode: {
      kind: 'team',
      callerHasClone: hasClone,
      ...carriersFor(visit.visitor),
      lastSharedTrees: (view, task) => lastFreshTrees(view as SqlView, task),
      runner: async () =>
        relayOf(
          visit,
          boardOf(async (inner, input) => (await perform(visit, inner, input)).answer),
        ),
      settings: settingsFile(visit),
      consents: {
        has: async (terms, view) =>
          (await (view as SqlView).note('consent', hashOf(terms))) === true,
        give: (terms, writer) => (writer as SqlWriter).putNote('consent', hashOf(terms), true),
      },
      importer: async () => (await import('@vibe/importers')).importer,
      boardFlag: facts.boardFlag,
      runnerOf: (id) => (facts.goneRuns?.includes(id) ? 'gone' : 'elsewhere'),
      chat: () => Promise.resolve(visit.chat),
      hasSchedule: () => true,
      closing: ended,
    },
  };
}

/** Runs an operation as the call's author, without asking whether they may. */
export function perform(
  visit: TeamRequest,
  name: OperationName,
  input: unknown,
): Promise<StoreAnswer> {
  const { author, visitor } = visit;
  const who = author.agent ? { agent: author.name } : { person: author.name };
  return runBesideStore(openStoreOf(visit), operations[name], input, who, visitor.facts);
}
