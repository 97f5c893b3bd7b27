import { gistOf, orderTasks, readAnswer, runSchemas } from '../../../packages/core/src/internal.ts';
import { Walk } from '../../../packages/core/testing/walk.ts';
import { CAREFUL, parse } from '../../../packages/core/testing/workflows.ts';
import { apart } from '../samples.ts';

const { workflow } = parse(CAREFUL);

const FULL = {
  decision: 'failed',
  summary: 'Two faults in cart.js:12.',
  findings: ['P0: lost', { id: 'F2', severity: 'high', file: 'a.js', text: 'Slow on line 4' }],
  question: 'Which?',
  options: ['A', 'B'],
  document: { content: '# Design\n\nAs above.' },
  request: 'redesign',
  tests: { passed: 3, failed: 1, skipped: 0 },
  tasks: [{ title: 'API', description: 'First' }, { title: 'UI', blockedBy: ['API'] }, 'Docs'],
};

const MARKDOWN = `# Handoff

<document>
# Plan
Decision: none yet
</document>

- [P1] F3: still slow (P2)
1. **P0** Severity: high, in a.js:3:4-5
- Request: \`redesign\`

## Final decision

**Decision:** \u001b[32mchanges requested\u001b[0m - not yet
`;

/** What a role answers, through to the run's next step. */
export const decisions = {
  samples: apart({
    'alone.json': JSON.stringify(FULL),
    'pointer.json': '{"decision": "passed", "document": "See above.", "findings": "none"}',
    'fenced.txt': `Done.\n\n\`\`\`json\n${JSON.stringify(FULL, null, 2)}\n\`\`\`\nBye`,
    'line.txt': '{"decision": "passed", "summary": "a \\"b\\""}\nDecision: passed\n',
    'markdown.txt': MARKDOWN,
  }),
  read: ({ text }) => readAnswer(text),
  accepts: ({ decision }) => decision,
  use({ decision, tasks = [], ...rest }) {
    const walk = new Walk(workflow).say('implemented');
    const split = orderTasks(walk.run, tasks, () => 'aaaaaaaaaa');
    walk.say(decision, { ...rest, ...split });
    runSchemas().handoff.parse(JSON.parse(JSON.stringify(walk.run.steps.at(-1))));
    gistOf(rest.summary);
  },
};
