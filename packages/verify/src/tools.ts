import { createTwoFilesPatch } from 'diff';
import {
  changesOf,
  namedProperties,
  type Baseline,
  type Sight,
  type VerifyTool,
} from '@vibe/core/internal';

type Seen = NonNullable<Sight['element']>;
type Result = Record<string, unknown>;

/** An answer goes into an agent's context, so it is cut here. */
const [MOST_CHARACTERS, MOST_STYLES] = [8000, 100];

/** What `style_query` gives when no property is named. */
const USUAL =
  /^(display|position|width|height|color|background-color|opacity|z-index|gap|text-align|line-height|font-(family|size|weight)|(margin|padding)-(top|right|bottom|left)|border-top-(width|color|left-radius))$/;

const cutBecause = (warning: string): Result => ({ truncated: true, warning });

function cutText(key: string, text: string, cutBefore = false): Result {
  if (text.length <= MOST_CHARACTERS && !cutBefore) return { [key]: text };
  return {
    [key]: text.slice(0, MOST_CHARACTERS),
    ...cutBecause('This is only its start. Give selector a smaller element.'),
  };
}

function cutList<T>(items: T[], shape: (some: T[]) => Result): Result {
  const warning = `This is ${MOST_STYLES} of ${items.length}. Name the ones that you want in properties.`;
  return {
    ...shape(items.slice(0, MOST_STYLES)),
    ...(items.length > MOST_STYLES && cutBecause(warning)),
  };
}

const tagALine = (html: string): string => `${html.replace(/>\s*</g, '>\n<')}\n`;

/** What each tool tells of an element. The two that compare are given a baseline. */
export const TOOLS: Record<
  VerifyTool,
  (seen: Seen, baseline: Baseline | null, properties?: string[]) => Result
> = {
  element_info: ({ tag, text, box, visible }) => ({ tag, box, visible, ...cutText('text', text) }),
  style_query({ styles }, _baseline, properties) {
    const named = properties && namedProperties(properties, Object.keys(styles));
    return cutList(
      Object.entries(styles).filter(([property]) => named?.has(property) ?? USUAL.test(property)),
      (some) => ({ styles: Object.fromEntries(some) }),
    );
  },
  style_diff(seen, baseline, properties = ['*']) {
    const named = namedProperties(properties, Object.keys(seen.styles));
    const changes = changesOf(baseline ?? { styles: {} }, seen).filter(({ property }) =>
      named.has(property),
    );
    return cutList(changes, (some) => ({ changes: some }));
  },
  html_query: ({ html, truncated }) => cutText('html', html, truncated),
  html_diff({ html, truncated }, baseline) {
    const [before, after] = [tagALine(baseline?.html ?? ''), tagALine(html)];
    const diff =
      before === after
        ? ''
        : createTwoFilesPatch('before', 'after', before, after, undefined, undefined, {
            context: 2,
          }).replace(/^=+\n/, '');
    return {
      changed: before !== after,
      ...cutText('diff', diff, truncated || baseline?.truncated),
    };
  },
};
