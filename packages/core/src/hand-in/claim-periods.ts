// Tells one task's changes from another's, where several are worked on in one checkout.

/** A checkout at one moment. `at` is in milliseconds since 1970. */
interface Moment {
  at: number;
}

/** A period in which a task was claimed. With no `to`, it still is. */
export interface ClaimPeriod<State extends Moment> {
  from: State;
  to?: State;
}

/**
 * The times since a task's first claim in which it was not held, and another task was. What changed in
 * the checkout then is the other task's work. They are given oldest first, and `now` ends an open one.
 */
export function periodsOfOthers<State extends Moment>(
  own: readonly ClaimPeriod<State>[],
  others: readonly ClaimPeriod<State>[],
  now: State,
): Required<ClaimPeriod<State>>[] {
  const gaps = own.flatMap(({ to }, index) =>
    to ? [{ from: to, to: own[index + 1]?.from ?? now }] : [],
  );
  return gaps
    .flatMap((gap) =>
      others.map(({ from, to = now }) => ({
        from: from.at > gap.from.at ? from : gap.from,
        to: to.at < gap.to.at ? to : gap.to,
      })),
    )
    .filter(({ from, to }) => from.at < to.at)
    .toSorted((a, b) => a.from.at - b.from.at);
}
