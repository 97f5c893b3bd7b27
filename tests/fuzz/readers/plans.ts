import assert from 'node:assert/strict';
import { planOf } from '../../../packages/core/src/plan/read.ts';
import { orRefused, showAll, withBoard } from '../board.ts';
import { apart } from '../samples.ts';

const CHECKLIST = `---
title: Checkout
---
# Checkout <!-- draft -->

## Background (why)

- a note, and
  its second line

## Tasks

- [ ] **Fix** [the cart](a.md) in \`cart.js\`
  - [x] ~~Sum~~ (done)
  - [ ] Tax

    \`\`\`js
    round(tax)
    \`\`\`
  Acceptance criteria:
  - Totals add up
1) Deploy ✅
> Quoted

Done when: it loads
`;

const STEPS = `# 计划
## Phase 1: Set up
### Step 1.2 – Schema
<!-- Not this -->
Notes on it.
**Done when**
- It migrates
## 第二步、接口
１、甲
　（1）乙
－［ｘ］丙
验收标准：通过
***
## Risks and mitigations
- None
`;

/** A Markdown plan, filed on a board. */
export const plans = {
  samples: apart({ 'checklist.md': CHECKLIST, 'steps.md': STEPS, 'plain.md': '- A\n  - B\n- C\n' }),
  read: ({ text }) => planOf(text),
  accepts: ({ items }) => items.length > 0,
  use: (_plan, { name, text }) =>
    withBoard({}, async (board) => {
      const filed = await orRefused(board.filePlan({ text, name }));
      assert.equal((await showAll(board)).length, filed?.added ?? 0);
      if (filed) assert.equal((await board.filePlan({ text, name })).added, 0, 'Filed twice');
    }),
};
