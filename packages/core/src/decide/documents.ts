import type { Attachment, Parts } from '../events/event.ts';
import { quote, Refusal } from '../refusal.ts';
import { inputTerm, remedyOf } from '../remedy.ts';
import type { Task } from '../task/task.ts';
import { isUnfinished } from '../workflow/engine/run.ts';
import type { Change, Context } from './command.ts';

const DOCUMENTS = inputTerm('--document', 'documents');

/** Refuses an agent that would replace or remove a document which a person has judged, or is to. */
export function checkDocumentsKept(
  { run }: Task,
  { attach = [], detach = [] }: Change,
  { actor }: Context,
): void {
  if (!actor.agent || !isUnfinished(run)) return;
  const touched = [...attach.map(({ name }) => name), ...detach];
  const name = touched.find((other) => run.documents?.includes(other));
  if (name === undefined) return;
  throw new Refusal(
    'HUMAN_REQUIRED',
    `${name} is a document of the ${run.workflow} run. Only the role that writes it, or a person, changes it.`,
    remedyOf`Give it as your role's document${{ cli: '', mcp: ' in submit_step' }}, or attach it under another name.`,
  );
}

/** The edited documents to attach with a person's answer. Unchanged ones are left out. */
export function decideEditedDocuments(
  { question, attachments }: Task,
  documents: readonly Attachment[] = [],
  { actor }: Context,
): Pick<Parts, 'attach'> {
  if (documents.length > 0 && actor.agent) {
    const remedy = remedyOf`Leave out ${DOCUMENTS}.`;
    throw new Refusal(
      'HUMAN_REQUIRED',
      'Only a person may edit a document that is up for approval.',
      remedy,
    );
  }
  const judged = question?.documents ?? [];
  for (const [index, { name }] of documents.entries()) {
    if (!judged.includes(name)) {
      throw new Refusal(
        'E_USAGE',
        `The question is not about a document named ${quote(name)}.`,
        judged.length > 0
          ? remedyOf`Give ${DOCUMENTS} one of: ${judged.join(', ')}.`
          : remedyOf`Leave out ${DOCUMENTS}.`,
      );
    }
    if (documents.findIndex((other) => other.name === name) < index)
      throw new Refusal('E_USAGE', `${name} is given twice.`, 'Give each document once.');
  }
  const attach = documents.filter(
    ({ name, file }) => !attachments.some((other) => other.name === name && other.file === file),
  );
  return attach.length > 0 ? { attach } : {};
}
