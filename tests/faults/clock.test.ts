import { describe, expect } from 'vitest';
import { test } from '../support/test.ts';
import { clockOf, DAY } from './clock.ts';

describe('after the clock was set back', () => {
  test('a later write still wins, and a lease still holds', async ({ project, sandbox }) => {
    const setClock = clockOf(sandbox);
    const id = await project.add('First');
    await project.vibe('tasks', '--next', '--lease', '1h', '--as', 'one');
    setClock(-DAY);
    const { task } = await project.edit(id, '--title', 'Second', '--as', 'one');
    expect([task.title, task.updatedAt < task.createdAt]).toEqual(['Second', true]);
    setClock(0);
    expect((await project.vibe('tasks', '--next', '--as', 'two')).task).toBeNull();
  });

  test("a check's output is not the one that makes room", async ({ project, sandbox }) => {
    project.configure({ checks: { test: 'echo Went wrong; false' } });
    const id = await project.add('One');
    for (let log = 0; log < 500; log += 1)
      project.write(`.vibe/local/checks/${Date.now().toString(36)}${log}.log`, '');
    clockOf(sandbox)(-DAY);
    expect((await project.refused('check', id)).checks[0].output).toContain('Went wrong');
  });
});
