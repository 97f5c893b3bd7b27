import { createTwoFilesPatch } from 'diff';
import {
  changesOf,
  namedProperties,
  type Baseline,
  type PageObservation,
  type VerifyTool,
} from '@vibe/core/internal';

type InspectedElement = NonNullable<PageObservation['element']>;
type Result = Record<string, unknown>;

/** A tool's result goes into an agent's context, so its size is limited. */
const MAX_CHARACTERS = 8000;
const MAX_STYLES = 100;

/** What `style_query` gives when no property is named. */
const DEFAULT_PROPERTIES =
  /^(display|position|width|height|color|background-color|opacity|z-index|gap|text-align|line-height|font-(family|size|weight)|(margin|padding)-(top|right|bottom|left)|border-top-(width|color|left-radius))$/;

const truncationNotice = (warning: string): Result => ({ truncated: true, warning });

function truncateText(key: string, text: string, alreadyTruncated = false): Result {
  if (text.length <= MAX_CHARACTERS && !alreadyTruncated) return { [key]: text };
  return {
    [key]: text.slice(0, MAX_CHARACTERS),
    ...truncationNotice('This is only its start. Give selector a smaller element.'),
  };
}

function truncateList<T>(items: T[], shape: (shown: T[]) => Result): Result {
  const warning = `This is ${MAX_STYLES} of ${items.length}. Name the ones that you want in properties.`;
  return {
    ...shape(items.slice(0, MAX_STYLES)),
    ...(items.length > MAX_STYLES && truncationNotice(warning)),
  };
}

const oneTagPerLine = (html: string): string => `${html.replace(/>\s*</g, '>\n<')}\n`;

/**
 * Each verify tool's result for an inspected element. The two diff tools compare it with a
 * baseline.
 */
export const TOOLS: Record<
  VerifyTool,
  (element: InspectedElement, baseline: Baseline | null, properties?: string[]) => Result
> = {
  element_info: ({ tag, text, box, visible }) => ({
    tag,
    box,
    visible,
    ...truncateText('text', text),
  }),
  style_query({ styles }, _baseline, properties) {
    const named = properties && namedProperties(properties, Object.keys(styles));
    return truncateList(
      Object.entries(styles).filter(
        ([property]) => named?.has(property) ?? DEFAULT_PROPERTIES.test(property),
      ),
      (shown) => ({ styles: Object.fromEntries(shown) }),
    );
  },
  style_diff(element, baseline, properties = ['*']) {
    const named = namedProperties(properties, Object.keys(element.styles));
    const changes = changesOf(baseline ?? { styles: {} }, element).filter(({ property }) =>
      named.has(property),
    );
    return truncateList(changes, (shown) => ({ changes: shown }));
  },
  html_query: ({ html, truncated }) => truncateText('html', html, truncated),
  html_diff({ html, truncated }, baseline) {
    const before = oneTagPerLine(baseline?.html ?? '');
    const after = oneTagPerLine(html);
    const diff =
      before === after
        ? ''
        : createTwoFilesPatch('before', 'after', before, after, undefined, undefined, {
            context: 2,
          }).replace(/^=+\n/, '');
    return {
      changed: before !== after,
      ...truncateText('diff', diff, truncated || baseline?.truncated),
    };
  },
};
