import type { BoardParts, Repo, SettingsFile } from '@vibe/board';
import { parseConfig, quote, Refusal, TEAM_KEYS, teamConfig } from '@vibe/core';
import type { SqlView, SqlWriter } from '@vibe/store-sql';
import { carriersFor } from './queue/carriers.ts';
import { hashOf } from './receipts.ts';
import { lastFreshTrees } from './shared-work.ts';
import type { Visit } from './visit.ts';

const SETTINGS_NAME = "the board's settings";

/** The settings that a text states, with those that are in force by it. */
export function settingsOf(slug: string, text: string): Visit['settings'] {
  return { text, config: teamConfig(slug, parseConfig(text, SETTINGS_NAME)) };
}

function settingsFile(visit: Visit): SettingsFile {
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

/** Refuses what takes a clone. */
export function noCheckout(): never {
  throw new Refusal(
    'E_USAGE',
    "A team server has no checkout, and runs no repo's commands.",
    'Do that in a clone, with the vibe command or vibe mcp.',
  );
}

/** All that the server knows of git is what its callers have told it. */
function repoOf(visit: Visit, gated: boolean): Repo {
  const { facts = {} } = visit.visitor;
  const moveOf = (task: { id: string } | null) => (task ? facts.moves?.[task.id] : undefined);
  return {
    key: facts.worktree,
    findWork: async (task) => moveOf(task)?.work ?? null,
    // An agent may have edited since the checks ran, so it has to say what its code is now.
    freshTrees: async (task) =>
      moveOf(task)?.freshTrees ??
      facts.freshTrees ??
      (gated && visit.author.agent ? [] : lastFreshTrees(task, visit)),
    settingsFor: async (task, config) => {
      const checks = config.checks ?? moveOf(task)?.checks;
      return checks ? { ...config, checks } : config;
    },
    sinceHandIn: async () => null,
    keepHandIn: async () => {},
    trackClaim: async () => {},
    changedSince: async () => facts.changed ?? [],
    markedCommits: async () => [],
    findFile: async () => null,
    checkout: noCheckout,
    worktreePlanner: noCheckout,
  };
}

/** What the operations work with in one call. With `writes`, it may come before a gate. */
export function partsOf(visit: Visit, writes: boolean): BoardParts {
  const { name, facts = {}, ownGit = false, ended } = visit.visitor;
  return {
    store: visit.store,
    config: () => visit.settings.config,
    settings: settingsFile(visit),
    person: async () => (visit.author.agent ? name : visit.author.name),
    repo: repoOf(visit, writes),
    team: { ownGit, ...carriersFor(visit.visitor) },
    consents: {
      has: async (terms, view) => (await (view as SqlView).note('consent', hashOf(terms))) === true,
      give: (terms, writer) => (writer as SqlWriter).putNote('consent', hashOf(terms), true),
    },
    importer: async () => (await import('@vibe/importers')).importer,
    boardFlag: facts.boardFlag,
    runnerOf: (id) => (facts.goneRuns?.includes(id) ? 'gone' : 'elsewhere'),
    chat: () => Promise.resolve(visit.chat),
    hasSchedule: () => true,
    closing: ended,
  };
}
