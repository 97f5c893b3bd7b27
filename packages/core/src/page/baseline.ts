import * as z from 'zod/mini';
import { once } from '../once.ts';

/** The attachments in which an annotated task keeps what its element was, and what it is now. */
export const PAGE_FILES = {
  baseline: 'baseline.json',
  before: 'before.png',
  after: 'after.png',
} as const;

/** Joins the parts of a selector where it steps into an open shadow root or a same-origin frame. */
export const SELECTOR_BOUNDARY = ' >>> ';

/** The tools that inspect a task's element, beyond the verification itself. */
export const VERIFY_TOOLS = [
  'element_info',
  'style_query',
  'style_diff',
  'html_query',
  'html_diff',
] as const;
export type VerifyTool = (typeof VERIFY_TOOLS)[number];

/** The schemas of what is recorded about a page. */
export const pageSchemas = once(() => {
  const text = z.string();
  const number = z.number();
  const box = z.object({ x: number, y: number, width: number, height: number });

  const baseline = z.object({
    /** Computed styles, by property. */
    styles: z.record(text, text),
    /** In CSS pixels from the top left of the page. */
    box,
    /** Its outer HTML, with no input's value in it. */
    html: text,
    /** Whether `html` was cut. */
    truncated: z.optional(z.boolean()),
    consoleErrors: z.array(text),
    /** The colour scheme that the browser asked for. */
    scheme: z.optional(z.enum(['light', 'dark'])),
  });

  const verification = z.object({
    url: text,
    /** The tree of the code that the page was served from, as far as that is known. */
    tree: z.optional(text),
    /** Whether the selector finds exactly one element. */
    resolves: z.boolean(),
    matches: number,
    newConsoleErrors: z.array(text),
    changedStyles: z.array(z.object({ property: text, before: text, after: text })),
    htmlChanged: z.optional(z.boolean()),
    box: z.optional(box),
    /** Whether `after.png` was taken by this verification. */
    pictured: z.optional(z.boolean()),
    findings: z.array(z.object({ code: text, message: text, remedy: text })),
    truncated: z.optional(z.boolean()),
    warning: z.optional(text),
  });

  return { baseline, verification };
});

/** An element as it was at one moment. */
export type Baseline = z.infer<ReturnType<typeof pageSchemas>['baseline']>;

/** The result of inspecting a task's element in a browser once. It is evidence, and no verdict. */
export type Verification = z.infer<ReturnType<typeof pageSchemas>['verification']>;
