import { describe, expect, test } from 'vitest';
import { planOf } from './read.ts';

/** The items, indented by depth, with `x` before a ticked one and their criteria after. */
function outline(text) {
  const { items } = planOf(text);
  const depth = ({ parent }) => (parent ? 1 + depth(items[parent - 1]) : 0);
  return items.map((item) =>
    [
      `${'  '.repeat(depth(item))}${item.ticked ? 'x ' : ''}${item.title}`,
      ...item.criteria,
      ...item.sharedCriteria.map((line) => `shared ${line}`),
    ].join(' | '),
  );
}

describe('what is an item', () => {
  test.each([
    ['plain bullets', '- A\n  - B\n- C', ['A', '  B', 'C']],
    ['numbers with a narrow indent', '1. A\n  - B\n10) C', ['A', '  B', 'C']],
    ['colour codes', '\u001b[32m- [ ] A\u001b[0m\n  - [x] B', ['A', '  x B']],
    ['tabs', '- A\n\t- B\n\t\t- C', ['A', '  B', '    C']],
    ['Chinese numbers', '1、甲\n　（1）乙\n２．丙\n3.丁', ['甲', '  乙', '丙', '丁']],
    ['full-width boxes', '－［　］甲\n－［ｘ］乙\n• 【】丙', ['甲', 'x 乙', '丙']],
    ['boxes with no space or bullet', '-[ ] A\n- [] B\n[ ] C\n☐ D', ['A', 'B', 'C', 'D']],
    ['boxes among notes', '- a note\n- [ ] A\n  - a detail\n  - [ ] B', ['A', '  B']],
    ['bullets that hold boxes', '1. API\n   - [ ] A\n2. Deploy', ['API', '  A', 'Deploy']],
    ['steps beside a checklist', '## Steps\n1. A\n## Testing\n- [ ] B', ['A', 'B']],
    ['a finished checklist', '- [x] A\n- [x] B\n## Ideas\n- a note', ['x A', 'x B']],
    ['a plain list with one tick', '- [x] A\n- B', ['x A', 'B']],
    ['steps', '- a note\n### Step 1: A\n- a detail\n- [ ] B\n### Step 2 – C', ['A', '  B', 'C']],
    ['Chinese steps', '## 任务 1：甲\n细节\n##第二步、乙', ['甲', '乙']],
    ['numbered headings', '# P\n## 1. Background\n## 2. A\nHow.\n## 3. B', ['A', 'B']],
    ['numbered headings under Tasks', '## Tasks\n### 1. A\n- a detail', ['A']],
    ['phases', '## Phase 1: Set up\n- A\n## Phase 2: Launch\nTell everyone.', ['A', 'Launch']],
    ['subtasks of a step', '## Step 1: A\nSubtasks:\n- B', ['A', '  B']],
    [
      'work that sounds like a label',
      '## Background jobs\n- Release notes\n- [x] Risks: list',
      ['Release notes', 'x Risks: list'],
    ],
    [
      'a wrapped line',
      '- [ ] Keep the query\n  when redirecting\n  See the log.',
      ['Keep the query when redirecting'],
    ],
    [
      'markup',
      '- [ ] **Step 2: Fix** [it](a.md) in `a/**/b/**` __init__.py',
      ['Fix it in `a/**/b/**` __init__.py'],
    ],
    ['a link first', '- [x](a.md) marks it', ['x marks it']],
    ['an empty box', '- [ ]\n- [ ] A', ['A']],
  ])('%s', (_, text, expected) => expect(outline(text)).toEqual(expected));

  test.each([
    '## Background\n- N',
    '## 2. Non-goals\n- [ ] N',
    '## ⚠️ Risks and mitigations\n### Data\n- N',
    '## 背景与目标\n- N',
    '## Goals\n- N',
    '**Notes:**\n- N',
    '- Note: N',
    '- Out of scope\n  - N',
    '```md\n- [ ] N\n## Step 1: N\n```',
    '<!--\n- [ ] N\n\n- [ ] N\n-->',
    '> - [ ] N',
    '* * *',
    '---\ntags:\n  - N\n- [ ] N\n---',
  ])('%j holds none', (text) => expect(outline(`${text}\n\n## Web\n- A`)).toEqual(['A']));

  test('bullets that were taken for notes are pointed out, unless their heading says so', () => {
    expect(planOf('- [ ] A\n- maybe\n## Risks\n- no').leftOut).toEqual([2]);
  });
});

describe('ticks', () => {
  test.each(['[X] A', '✅ A', '[ ] A ✅', '~~A~~', '[ ] ~~A~~ (dropped)', '[-] A', 'A（已完成）'])(
    '%s is ticked',
    (line) => expect(outline(`- ${line}`)).toEqual(['x A']),
  );

  test('a corrected or started item is open', () => {
    expect(outline('- [ ] ~~Redis~~ SQLite\n- [~] B')).toEqual(['~~Redis~~ SQLite', 'B']);
  });

  test('only a box of its own keeps a child of a ticked item open', () => {
    expect(outline('- [x] A\n  - [ ] B')).toEqual(['x A', '  B']);
    expect(outline('- ✅ A\n  - B\n- C')).toEqual(['x A', '  x B', 'C']);
  });

  test('a step is ticked once all its boxes are', () => {
    expect(outline('## Step 1: A\n- [x] B\n## Step 2: C ✅')).toEqual(['x A', '  x B', 'x C']);
  });
});

describe('acceptance criteria', () => {
  test.each([
    '- [ ] A\n  - Acceptance criteria\n    - one\n    - [x] two\n- [ ] B',
    '- [ ] A\n  - 验收标准：\n  - one\n  - [x] two\n- [ ] B',
    '- A\n  **Acceptance Criteria:**\n  - [ ] one\n  - [x] two\n- B',
    '- [ ] A\n  - Done when: one\n  - **AC**: ✅ two\n- [ ] B',
    '- [ ] A\n**Acceptance criteria**\n- one\n- ✅ two\n\n- [ ] B',
    '- [ ] A\n\nDone when:\n\n- [ ] one\n- [x] two\n\n- [ ] B',
    '- [ ] A\n\nAC: one\nAC: ✅ two\n\n- [ ] B',
    '## Step 1: A\n### Acceptance criteria\n1. one\n2. [x] two\n## Step 2: B',
    '## 任务 1：A\n**验收标准**：\n- one\n- [x] two\n## 任务 2：B',
    '## Step 1: A\n## Acceptance criteria\n- one\n- [x] two\n## Step 2: B',
    '## A\nWhy.\n### Acceptance criteria\n- [ ] one\n- [x] two\n## Later\n- B',
  ])('%j', (text) => expect(outline(text)).toEqual(['A | - [ ] one | - [x] two', 'B']));

  test('those of the whole plan go to each item at its top', () => {
    expect(outline('# P\n## Tasks\n- A\n  - B\n- C\n## Acceptance criteria\n- one')).toEqual([
      'A | shared - [ ] one',
      '  B',
      'C | shared - [ ] one',
    ]);
  });
});

test('notes keep their prose, lists and code', () => {
  const text = '- [ ] A\n  Why.\n  - one\n    - two\n\n  ```\n  1. kept\n    * so\n  ```';
  expect(planOf(text).items[0].notes).toBe('Why.\n\n- one\n  - two\n\n```\n1. kept\n  * so\n```');
});

test('a title over the limit is cut, and kept whole in the notes', () => {
  const [fits, over] = planOf(`- ${'字'.repeat(500)}\n- ${'字'.repeat(501)}`).items;
  expect(fits).toMatchObject({ title: '字'.repeat(500), notes: '' });
  expect(over).toMatchObject({ title: `${'字'.repeat(119)}…`, notes: '字'.repeat(501) });
});

test.each([
  ['too many lines', 'A\n'.repeat(20_001), 'more than 20000 lines'],
  [
    'too many dependencies',
    `## Phase 1\n${'- [ ] A\n'.repeat(80)}## Phase 2\n${'- [ ] B, after Phase 1\n'.repeat(80)}`,
    'more than 5000 dependencies',
  ],
  ['too many items', '- [ ] A\n'.repeat(1001), 'more than 1000 items'],
  ['nesting', Array.from({ length: 51 }, (_, at) => `${'  '.repeat(at)}- A`).join('\n'), 'Line 51'],
  ['nesting on one line', `${'- '.repeat(100_000)}A`, 'Line 1'],
  ['shared criteria', `${'- A\n'.repeat(900)}# Done when\n- ${'b'.repeat(9000)}`, '4 MiB'],
])('%s is refused', (_, text, cause) => expect(() => planOf(text)).toThrow(cause));
