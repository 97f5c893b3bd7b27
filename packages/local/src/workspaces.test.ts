import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { locatePersonalBoard } from './locate.ts';
import { projectAt } from './workspaces.ts';

/** Makes a personal board and one project, each with the given text as its settings. */
function projectWith(personalSettings, projectSettings) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-workspace-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  vi.stubEnv('VIBE_HOME', path.join(folder, 'home'));
  const personal = locatePersonalBoard();
  const project = path.join(folder, 'shop');
  for (const [dir, text] of [
    [personal.dir, personalSettings],
    [path.join(project, '.vibe'), projectSettings],
  ]) {
    fs.mkdirSync(dir, { recursive: true });
    fs.writeFileSync(path.join(dir, 'config.json'), text);
  }
  return projectAt(personal, project);
}

test("a personal task takes its project's checks, and keeps the personal board's gates", () => {
  const { config } = projectWith(
    '{"humanDone": true}',
    '{"humanDone": false, "checks": {"test": "make"}}',
  );
  expect(config).toMatchObject({ humanDone: true, checks: { test: 'make' } });
});

test("a project whose settings can't be read is marked as broken", () => {
  expect(projectWith('{}', '{"checks": ').broken).toMatchObject({ code: 'E_USAGE' });
});
