/** The first key of each of Vibe's advisory locks: "Vibe" in ASCII. */
export const LOCK_NAMESPACE = 0x56696265;

/** The second key of each of Vibe's advisory locks, by purpose. */
export const LOCKS = { migrating: 1, noBoard: 2, makingQueue: 3, alone: 4 };
