/**
 * A browser opens six connections to a server, for all its tabs together. One carries the events and these take
 * four, so that one is always left for Cancel and for a search.
 */
const LANES = { slow: ["slow-1", "slow-2", "slow-3"], files: ["files"] };

/** Does `work` in the first of a kind's lanes that is free in every tab. */
export function inLane<Result>(kind: keyof typeof LANES, work: () => Promise<Result>): Promise<Result> {
  const taken = new AbortController();
  return new Promise((resolve, reject) => {
    const enter = async (): Promise<void> => {
      if (taken.signal.aborted) return;
      taken.abort();
      await work().then(resolve, reject);
    };
    for (const lane of LANES[kind]) navigator.locks.request(lane, { signal: taken.signal }, enter).catch(() => {});
  });
}

/** Wraps a refresh so that calls never overlap, and those that come during one share the next. */
export function inTurn(refresh: () => Promise<void>): () => Promise<void> {
  let current: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    next ??= current.then(() => {
      next = undefined;
      const done = refresh();
      current = done.catch(() => {});
      return done;
    });
    return next;
  };
}
