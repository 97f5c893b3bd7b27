// The findings and the document of an answer, in the forms that models give them.
import type { Finding } from '../engine/run.ts';
import { isRecord, listOf, textOf, type Fields } from './answer-values.ts';

/** A finding may begin with its id and its severity, as in "F3 P0: ", "[P1] " or "P2 ". */
const LABEL =
  /^(?:[[(*]*(?:P[0-3]\b|F\d+(?=[\])*]|\s*[:,]|\s+[[(]?P[0-3]\b))[\])*:,\s–—]*(?:- )?){1,2}/;

/** A severity stated outside a leading label: "Critical: ", "Severity: P0" or "(P0)". */
const SEVERITY_ELSEWHERE =
  /^[[(*]*(blocker|critical|high|major|medium|low|minor|nit)[\])*]*[:\]]|\bseverity\W{1,6}(p[0-3]|\w+)|[[(](p[0-3])[\])]/i;

const NO_FINDINGS =
  /^(none( found)?|no (findings?|issues?)( found)?|n\/a|nothing|0|无|没有)?[.。]?$/i;

function findingOf(value: unknown): Finding {
  const {
    severity: statedSeverity,
    id: citedId,
    ...rest
  } = isRecord(value) ? value : ({ text: value } as Fields);
  const fullText = Object.values(rest)
    .map((part) => textOf(part))
    .filter(Boolean)
    .join(': ');
  const [label = ''] = LABEL.exec(fullText) ?? [];
  const severity =
    (typeof statedSeverity === 'string' && statedSeverity) ||
    /P\d/.exec(label)?.[0] ||
    SEVERITY_ELSEWHERE.exec(fullText)?.slice(1).find(Boolean);
  const id = /F\d+/.exec(`${textOf(citedId)} ${label}`)?.[0];
  return {
    ...(id && { id }),
    text: textOf(fullText.slice(label.length) || fullText, 5000),
    ...(severity && { severity }),
  };
}

/** The findings that an answer lists, and the items of its Markdown that begin with a severity or an id. */
export function findingsIn(listed: unknown, markdown: string): Finding[] {
  const items = Array.from(
    markdown.matchAll(/^[ \t]*(?:[-*+]|\d+[.)])[ \t]+(.+)$/gm),
    ([, item = '']) => item,
  );
  return [...listOf(listed), ...items.filter((item) => LABEL.test(item))]
    .map(findingOf)
    .filter(({ text }) => !NO_FINDINGS.test(text));
}

/** Words that say where a document is, in place of it. */
const POINTER =
  /^[([]?((see|as|in) (the )?(above|below|attached|summary)[^\n]{0,40}|\S+\.md|<[^\n]*>|n\/a|none|[见同]上\S{0,6})[.)\]]*$/i;

/** A document's text, or none if the value only points at one. */
export function documentIn(value: unknown): string {
  const text = textOf(isRecord(value) ? (value.content ?? value.text ?? value) : value, 500_000);
  return POINTER.test(text) ? '' : text;
}
