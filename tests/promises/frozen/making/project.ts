// A project's own files: settings, a workflow with its role and template, and an agent that plays it.
const WORKFLOW = `name: planned
roles:
  designer:
    uses: project/designer
    writes: design.md
    template: project/design
    splits: true
    pass_to: sign-off
  developer: { prompt: Build it., duty: developer, can_edit: true, each_task: true, pass_to: tester }
  tester: { prompt: Test it., duty: tester, judges: true, pass_to: done, fail_to: developer }
gates:
  sign-off: { kind: approval, reads: [design.md], pass_to: developer, fail_to: designer }
loops:
  repair: { steps: [tester], max_rounds: 3, stop_when: [same_findings] }
flow: { start: designer }
rules: { max_loops: 3, keep_documents: true, file_findings: true, max_cost_usd: 5 }
`;

const AGENT = `cat > /dev/null
case $VIBE_ROLE in
designer) echo '{"decision": "passed", "summary": "Designed", "document": "# Design", "tasks": [{"title": "The part", "description": "All of it"}]}' ;;
developer) echo "$VIBE_TASK" >> "work-$VIBE_TASK.txt"; echo '{"decision": "implemented", "summary": "Built"}' ;;
tester) if [ $(wc -l < "work-$VIBE_TASK.txt") = 1 ]
  then echo '{"decision": "failed", "summary": "Half done", "findings": ["P1: One line is too few"]}'
  else echo '{"decision": "passed", "summary": "Works", "findings": ["P3: No header"], "tests": {"passed": 2}}'; fi ;;
esac
`;

export function setUp(project) {
  project.write('agent.sh', AGENT);
  project.write('.vibe/workflows/planned.yaml', WORKFLOW);
  project.write('.vibe/roles/designer.md', '---\nduty: planner\n---\nDesign it.\n');
  project.write('.vibe/templates/design.md', '# Design\n');
  project.configure({
    format: 1,
    name: '商店 Shop',
    flow: 'open',
    humanDone: true,
    autoCommit: false,
    autoPush: false,
    createBranch: false,
    accept: 'merge',
    checks: { test: 'echo tested' },
    checkTimeout: '5m',
    stepTimeout: '10m',
    setup: 'true',
    agent: 'mine',
    agents: { mine: { command: ['sh', 'agent.sh'] }, fast: { driver: 'claude', model: 'haiku' } },
  });
  project.commit('Set up the board');
}
