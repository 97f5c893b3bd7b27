/** The blocks that have combining marks in them. This is far quicker to look for than the marks. */
const MAY_BE_MARKS = /[\u0300-\u309a\ua66f-\uffff]{30}/;

/**
 * A text in one of Unicode's normal forms. Normalizing sorts each run of combining marks, in a time
 * that grows with the square of its length, so a run that no language has is cut as UAX 15 says.
 */
export function normalized(text: string, form: 'NFKC' | 'NFKD'): string {
  if (!MAY_BE_MARKS.test(text)) return text.normalize(form);
  return text.replace(/[\p{M}\uff9e\uff9f]{30}/gu, '$&\u034f').normalize(form);
}
