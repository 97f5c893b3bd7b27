// React 19 keeps the stack of the JSX that first made a fiber. After a hot reload, or once another
// branch with the same tag has rendered, that is the wrong line. This finds the JSX of the last render.
import { renderOf, type ReactNode } from '../component.ts';
import { jsxCalls, type JsxCall } from './jsx-calls.ts';

interface ReactElement {
  type?: unknown;
  props?: { children?: unknown };
  _debugStack?: Error;
  _owner?: ReactNode | null;
  /** What a server has streamed in. */
  _payload?: { value?: unknown };
}

const isObject = (value: unknown): value is ReactElement => typeof value === 'object' && !!value;

function ownerCode({ _debugOwner: owner }: ReactNode): string {
  const render = owner && renderOf(owner);
  return typeof render === 'function' ? String(render) : '';
}

function* elementsIn(value: unknown): Generator<ReactElement> {
  if (Array.isArray(value)) for (const item of value) yield* elementsIn(item);
  else if (isObject(value) && '$$typeof' in value) {
    const element: ReactElement = value;
    yield element;
    // A fragment has no fiber of its own to hold its children.
    if (typeof element.type === 'symbol') yield* elementsIn(element.props?.children);
    yield* elementsIn(element._payload?.value);
  }
}

/** The element of a fiber's last render, if an ancestor holds it. */
export function latestElement(fiber: ReactNode): ReactElement | null {
  for (let ancestor = fiber.return; ancestor; ancestor = ancestor.return) {
    for (const props of [ancestor.memoizedProps, ancestor.alternate?.memoizedProps]) {
      for (const element of elementsIn(isObject(props) && Object.values(props))) {
        if (element.props === fiber.memoizedProps) return element;
      }
    }
  }
  // A clone has props of its own, but stands for the one child that its owner was given.
  const clones = ownerCode(fiber).includes('cloneElement');
  const given = fiber._debugOwner?.memoizedProps;
  const child = clones && isObject(given) && 'children' in given ? given.children : null;
  return isObject(child) && child.type === fiber.type ? child : null;
}

/** The outermost JSX in the code of a fiber's owner that may have made it: one, if that is certain. */
export function returnedCalls(fiber: ReactNode): JsxCall[] {
  const render = fiber._debugOwner && renderOf(fiber._debugOwner);
  const caller = /^\s*at (\w+) \(/.exec(fiber._debugStack?.stack?.split('\n')[2] ?? '')?.[1];
  // The JSX is in some other function, which the component called.
  if (caller && caller !== render?.name) return [];
  const tag = typeof fiber.type === 'string' ? fiber.type : undefined;
  const calls = jsxCalls(ownerCode(fiber)).filter((call) => !call.nested && call.tag === tag);
  const props = new Map(isObject(fiber.memoizedProps) ? Object.entries(fiber.memoizedProps) : []);
  const possible = calls.filter((call) =>
    Array.from(call.own.matchAll(/\b(className|id|children): "([^"\\]*)"(?=,|\s*})/g)).every(
      ([, name = '', value]) => props.get(name) === value,
    ),
  );
  return possible.length > 0 ? possible : calls;
}
