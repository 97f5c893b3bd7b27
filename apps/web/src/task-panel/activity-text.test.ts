import { activityOf, decide, DEFAULT_CONFIG, fold, type TaskEvent } from '@vibe/core/internal';
import { expect, onTestFinished, test } from 'vitest';
import { language } from '../language/language.ts';
import { statusName } from '../task/names.ts';
import { activityText } from './activity-text.ts';

test("what core says of the usual events reads in Chinese, and a person's own words are kept", () => {
  const id = 'aaaaaaaaaa';
  const events: TaskEvent[] = [];
  const ask = (command: Parameters<typeof decide>[1]): void => {
    const decision = decide(fold(id, events), command, {
      actor: { name: 'dev', agent: false },
      config: DEFAULT_CONFIG,
      now: events.length,
      eventId: String(events.length).padStart(12, '0'),
    });
    if (decision.ok) events.push(...decision.events);
  };
  ask({ kind: 'create', id, change: { set: { title: 'A task' } } });
  const set = { title: 'a; created the task', description: 'b' };
  ask({ kind: 'edit', change: { set, add: { tags: ['c'] } } });
  ask({ kind: 'edit', change: { status: 'backlog' } });
  ask({ kind: 'edit', change: { discardReason: 'Slow; removed the cache instead' } });
  language.set('zh-CN');
  onTestFinished(() => language.set('en'));

  expect(activityOf(events).map(activityText)).toEqual([
    '创建了任务',
    '将标题设为 "a; created the task"；修改了描述；添加了标签 "c"',
    `将其从${statusName('todo')}移至${statusName('backlog')}`,
    `将其从${statusName('backlog')}移至${statusName('discarded')}：Slow; removed the cache instead`,
  ]);
});
