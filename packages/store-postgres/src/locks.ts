/** The first key of each of Vibe's advisory locks: "Vibe" in ASCII. */
export const OURS = 0x56696265;

/** The second key. */
export const LOCKS = { migrating: 1, noBoard: 2, makingQueue: 3, alone: 4 };
