import { toolCall, type Json } from './stream.ts';
import type { FailureKind, Turn, Verdict } from './turn.ts';

const ANSWER_TOOL = 'StructuredOutput';

function failureKindOf(cause: string, status: number): FailureKind {
  if (status === 401 || cause === 'authentication_failed') return 'not-signed-in';
  return status === 429 || cause === 'rate_limit' ? 'rate-limited' : 'failed';
}

/** Reads Claude Code's events into a turn. */
export class ClaudeEvents {
  readonly #turn: Turn;
  readonly #cwd: string;
  #lastMessage = '';
  #lastText = '';
  #cause = '';
  #answerCall = '';
  #lastWasAnswer = false;

  constructor(turn: Turn, cwd: string) {
    this.#turn = turn;
    this.#cwd = cwd;
  }

  read(event: Json): void {
    const type = event.text('type');
    if (type === 'assistant') this.#message(event);
    else if (type === 'user') this.#toolResults(event.at('message'));
    else if (type === 'result') this.#result(event);
    else if (event.text('subtype') === 'api_retry') this.#retry(event);
  }

  #message(event: Json): void {
    const message = event.at('message');
    // An error of the API comes dressed as a message, and again in the result.
    this.#cause = event.text('error');
    if (message.text('model') === '<synthetic>') return;
    this.#turn.retrying = undefined;
    // Each block of a message is an event that repeats its usage. The result has the true totals.
    if (message.text('id') !== this.#lastMessage) {
      const usage = message.at('usage');
      this.#turn.count(
        usage.sum('input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'),
        usage.sum('output_tokens'),
      );
    }
    this.#lastMessage = message.text('id');
    for (const block of message.at('content').items()) {
      this.#lastWasAnswer = block.text('name') === ANSWER_TOOL;
      if (block.text('type') === 'text') {
        this.#lastText = block.text('text');
        this.#turn.say('text', this.#lastText);
      } else if (this.#lastWasAnswer) {
        this.#answerCall = block.text('id');
        this.#lastText = JSON.stringify(block.at('input').fields());
      } else if (block.text('type') === 'tool_use') {
        this.#turn.say('tool', toolCall(block.text('name'), block.at('input'), this.#cwd));
      }
    }
  }

  #toolResults(message: Json): void {
    for (const block of message.at('content').items()) {
      if (block.text('type') !== 'tool_result') continue;
      if (block.text('tool_use_id') === this.#answerCall && !block.at('is_error').value) continue;
      const parts = block.at('content').items();
      this.#turn.say(
        'output',
        block.text('content') || parts.map((part) => part.text('text')).join('\n'),
      );
    }
  }

  #retry(event: Json): void {
    const cause = event.text('error');
    const status = event.sum('error_status');
    const verdict = { is: failureKindOf(cause, status), text: `${status || ''} ${cause}`.trim() };
    if (verdict.is === 'not-signed-in') return this.#turn.conclude(verdict, 0);
    this.#turn.retrying = verdict;
    this.#turn.say('note', `The request to the model failed (${verdict.text}). Trying again.`);
  }

  #result(event: Json): void {
    const models = event.at('modelUsage').items();
    if (models.length > 0) this.#turn.spent = {};
    for (const usage of models) {
      this.#turn.count(
        usage.sum('inputTokens', 'cacheCreationInputTokens', 'cacheReadInputTokens'),
        usage.sum('outputTokens'),
      );
    }
    const cost = event.at('total_cost_usd').value;
    if (typeof cost === 'number') this.#turn.spent.costUsd = cost;
    this.#turn.conclude(this.#verdictOf(event));
  }

  #verdictOf(result: Json): Verdict {
    const subtype = result.text('subtype');
    const structured = result.at('structured_output').value;
    if (subtype === 'error_max_budget_usd') {
      // The reply that went over may be the answer, which is then paid for.
      return this.#lastWasAnswer ? { is: 'answer', text: this.#lastText } : { is: 'over-budget' };
    }
    if (
      result.at('is_error').value === false ||
      subtype === 'error_max_structured_output_retries'
    ) {
      const text = structured ? JSON.stringify(structured) : result.text('result');
      return { is: 'answer', text: text || this.#lastText };
    }
    const errors = Object.values(result.at('errors').fields()).join(' ');
    const text = result.text('result') || errors || subtype;
    return { is: failureKindOf(this.#cause, result.sum('api_error_status')), text };
  }
}
