// What a person's answer means to a parked run.

/** Whether a person's answer is a plain yes. Anything else is feedback, and so a rejection. */
export function approves(answer: string): boolean {
  return /^(approved?|yes|y|ok|okay|lgtm|(looks|sounds) good( to me)?|go ahead|同意|批准|通过|可以|好的|没问题)[.!。！]*$|^approved?\s*:/i.test(
    answer.trim(),
  );
}

/** Whether a person's answer to a run that is stuck ends it. Anything else is advice for another try. */
export function givesUp(answer: string): boolean {
  return /^(give up|stop|abort|no|放弃|停止)[.!。！]*$|^give up\s*:/i.test(answer.trim());
}
