import type { Place } from "../../catalog/entry.js";
import { canServeAs, type DataKind, hasGeometry, kindsAgree } from "../../core/facets.js";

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

/** A place that names geometries has said which layers it takes, so its `table` does not let in the others. */
export function takes({ accepts }: Place, kind: DataKind): boolean {
  const suits = accepts.some(hasGeometry) ? kindsAgree : canServeAs;
  return accepts.some((wanted) => suits(kind, wanted));
}

/** A `table` listed after a geometry is a table of coordinates, standing for the points that it holds. */
export const takesCoordinates = ({ accepts }: Place): boolean =>
  hasGeometry(accepts[0] ?? "") && accepts.includes("table");

/** The places as they are most often filled: the required ones, each with the data itself. */
export function typicalPlaces(places: readonly Place[]): Place[] {
  return places
    .filter((place) => !place.optional)
    .map((place) =>
      takesCoordinates(place) ? { ...place, accepts: place.accepts.filter((kind) => kind !== "table") } : place,
    );
}

/**
 * Each dataset takes a place, and every required place is filled. The two can be checked apart: where each has a
 * matching, one matching does both (the Mendelsohn–Dulmage theorem).
 */
export function inputsMatch(held: readonly DataKind[], places: readonly Place[]): boolean {
  const required = places.filter((place) => !place.optional);
  const needOwnPlace = held.filter((kind) => !places.some((place) => place.many && takes(place, kind)));
  return eachGetsOne(required, held, takes) && eachGetsOne(needOwnPlace, places, (kind, place) => takes(place, kind));
}
