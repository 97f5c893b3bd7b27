import { findWord } from '../../task/vocabulary.ts';
import { STOP_RULES } from './schemas.ts';
import type { Loop, WorkflowStep } from './workflow.ts';
import type { Section } from './yaml-reader.ts';

const DEFAULT_ROUNDS = 5;

function addStepToLoop(loop: string, section: Section, typed: string, steps: WorkflowStep[]): void {
  const names = steps.map(({ name }) => name);
  const wanted = names.includes(typed) ? typed : findWord(names, typed);
  const step = steps.find(({ name }) => name === wanted);
  const refuse = (cause: string, remedy: string): void => section.report('steps', cause, remedy);
  if (!step)
    refuse(
      `The loop names "${typed}", which is no role or gate of this file.`,
      `Use some of: ${names.join(', ')}.`,
    );
  else if (step.kind === 'approval')
    refuse(
      `${typed} is an approval, and a rejection counts towards max_loops.`,
      'Take it out of the loop.',
    );
  else if (step.loop) refuse(`${typed} is in the loop ${step.loop} already.`, 'Name it just once.');
  else step.loop = loop;
}

/** Reads the loops, and marks each of their steps as being in one. */
export function readLoops(loops: Section, steps: WorkflowStep[]): Loop[] {
  return loops.sections().map(([name, section]) => {
    const members = section.list('steps') ?? [];
    if (members.length === 0)
      section.report(
        null,
        `The loop ${name} has no steps.`,
        'Add steps, with those whose failures it counts.',
      );
    for (const typed of members) addStepToLoop(name, section, typed, steps);
    const stopWhen = (section.list('stop_when') ?? []).flatMap((typed) => {
      const rule = findWord(STOP_RULES, typed);
      if (!rule)
        section.report(
          'stop_when',
          `There is no stop rule ${typed}.`,
          `Use some of: ${STOP_RULES.join(', ')}.`,
        );
      return rule ?? [];
    });
    const maxRounds = section.value('max_rounds', 'a whole number above 0', (text) =>
      /^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined,
    );
    section.warnOfUnknownKeys();
    return { name, maxRounds: maxRounds ?? DEFAULT_ROUNDS, stopWhen };
  });
}
