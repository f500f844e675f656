import type { Place } from "../../catalog/entry.js";
import { canServeAs, type DataKind } from "../../core/facets.js";

/** Whether each of `wanting` can have one of `offered` to itself: bipartite matching by augmenting paths. */
function eachGetsOne<A, B>(wanting: readonly A[], offered: readonly B[], suits: (a: A, b: B) => boolean): boolean {
  if (wanting.length > offered.length) return false;
  const holders = new Map<number, A>();
  const assign = (one: A, tried: Set<number>): boolean =>
    offered.some((other, at) => {
      if (tried.has(at) || !suits(one, other)) return false;
      tried.add(at);
      const holder = holders.get(at);
      if (holder !== undefined && !assign(holder, tried)) return false;
      holders.set(at, one);
      return true;
    });
  return wanting.every((one) => assign(one, new Set()));
}

export const takes = (place: Place, kind: DataKind): boolean =>
  place.accepts.some((wanted) => canServeAs(kind, wanted));

/**
 * Each dataset takes a place, and every required place is filled. The two can be checked apart: where each has a
 * matching, one matching does both (the Mendelsohn–Dulmage theorem).
 */
export function inputsMatch(held: readonly DataKind[], places: readonly Place[]): boolean {
  const required = places.filter((place) => !place.optional);
  const needOwnPlace = held.filter((kind) => !places.some((place) => place.many && takes(place, kind)));
  return eachGetsOne(required, held, takes) && eachGetsOne(needOwnPlace, places, (kind, place) => takes(place, kind));
}
