import { LRUCache } from "lru-cache";

/** Works a value out once for each of the `max` keys that were last asked for: `memo(key, { context: workOut })`. */
export const memoOf = <Value extends {}>(max: number): LRUCache<string, Value, () => Value> =>
  new LRUCache<string, Value, () => Value>({ max, memoMethod: (_key, _old, { context }) => context() });
