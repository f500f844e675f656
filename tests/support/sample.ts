import fc from "fast-check";

/** `npm run test:all` runs everything. `npm test` takes seeded samples of what is slow. */
export const RUNS_ALL = process.env.ALIDADE_TEST_ALL === "1";

export const sampled = (items, count) =>
  RUNS_ALL
    ? items
    : fc.sample(fc.shuffledSubarray(items, { minLength: count, maxLength: count }), { seed: 1, numRuns: 1 })[0];
