"""The candidate sites that bring the most demand within reach, or the fewest that reach it all."""

from __future__ import annotations

from typing import Any

import numpy as np
import pulp
from scipy.spatial.distance import cdist
from spopt.locate import LSCP, MCLP

from .frames import positions, read_complete, write_columns
from .network import METRES, MINUTES, Network, at_what_speed
from .new_rows import REAL, read_places, write_rows
from .remarks import Refusal, figure, plural, refuse_over, warn

MOST_PAIRS, MOST_TERMS = 25_000_000, 2_000_000
FEWER = "Offer fewer candidates, or gather the demand into larger zones."


def _reach(parameters: dict[str, Any]) -> tuple[float, str]:
    """The limit, and the words for it."""
    minutes, distance, network = parameters["MINUTES"], parameters["DISTANCE"], parameters["NETWORK"]
    if bool(minutes) == bool(distance) or (minutes and not network):
        fix = 'Give either a DISTANCE, such as "2 km", or MINUTES with a NETWORK.'
        raise Refusal(fix, "INVALID_ARGUMENT" if minutes and distance else "MISSING_ARGUMENT")
    if minutes:
        return minutes, f"{minutes:g} minutes {at_what_speed(parameters)}"
    return distance, f"{distance:,.6g} m {'along the network' if network else 'in a straight line'}"


def _costs(parameters: dict[str, Any], demand: Any, sites: Any) -> Any:
    """A row for each place of demand, and a column for each site."""
    if not parameters["NETWORK"]:
        return cdist(demand, sites)
    network = Network(parameters, np.vstack([demand, sites]), backwards=parameters["TOWARDS"])
    ends, starts = np.split(network.stops, [len(demand)])
    return np.stack([network.costs_from(one, MINUTES if parameters["MINUTES"] else METRES)[ends] for one in starts], 1)


def _solved(model: Any, seconds: float) -> tuple[Any, bool]:
    """Which sites are open, and whether no other choice can be better."""
    model.problem.solve(pulp.HiGHS(msg=False, timeLimit=seconds, gapRel=0, gapAbs=1e-9))
    if model.problem.status != pulp.LpStatusOptimal:
        raise Refusal(f"No choice of sites was found in {seconds:g} s. Raise SECONDS. {FEWER}", "LIMIT_EXCEEDED")
    opened = np.array([(site.value() or 0) > 0.5 for site in model.fac_vars])
    return opened, model.problem.sol_status == pulp.LpSolutionOptimal


def _choose(within: Any, weights: Any, count: int | None, seconds: float) -> tuple[Any, bool]:
    # Places that the same sites reach are one place to the model, which is slow to build.
    _, first, group = np.unique(np.packbits(within, axis=1), axis=0, return_index=True, return_inverse=True)
    useful = np.flatnonzero(within.any(0))
    refuse_over(len(first) * len(useful), MOST_TERMS, "pairs of a candidate and a distinct group of demand", FEWER)
    reached = within[first][:, useful]
    costs, shares = (~reached).astype(float), np.bincount(group.ravel(), weights) / weights.mean()
    if count and count < len(useful):
        opened, proven = _solved(MCLP.from_cost_matrix(costs, shares, 0.5, count), seconds)
        if not reached[:, opened].any(1).all():
            return useful[opened], proven
    fewest, proven = _solved(LSCP.from_cost_matrix(costs, 0.5), seconds)
    return (useful[opened], True) if count and fewest.sum() > count else (useful[fewest], proven)


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    (limit, reach), column, count = _reach(parameters), parameters["WEIGHT"], parameters["COUNT"]
    candidates = read_places(parameters, "INPUT")
    existing = read_places(parameters, "EXISTING").xy if parameters["EXISTING"] else np.empty((0, 2))
    demand = read_complete(parameters["DEMAND"], [column] if column else [])
    weights = demand[column].to_numpy() if column else np.ones(len(demand))
    if (weights < 0).any() or not weights.any():
        raise Refusal(f"{column or 'DEMAND'} must hold some demand, and none below 0.")
    sites = np.vstack([candidates.xy, existing])
    refuse_over(len(demand) * len(sites), MOST_PAIRS, "pairs of a site and a place of demand", FEWER)
    costs = _costs(parameters, positions(demand), sites)
    within, by_existing = np.hsplit(costs <= limit * (1 + 1e-9), [len(candidates.xy)])
    already = by_existing.any(1)
    wanting = within.any(1) & ~already & (weights > 0)
    if not wanting.any():
        beyond = " that EXISTING does not cover" if already.any() else ""
        raise Refusal(f"No candidate is within {reach} of any demand{beyond}. Offer other sites, or a longer reach.")
    chosen, proven = _choose(within[wanting], weights[wanting], count, parameters["SECONDS"])

    gained = within[:, chosen].any(1) & ~already
    serves = np.bincount(costs[gained][:, chosen].argmin(1), weights[gained], len(chosen))
    features = [candidates.features[at] for at in chosen]
    rows = ((one, one.GetGeometryRef(), values) for one, *values in zip(features, weights @ within[:, chosen], serves))
    write_rows(
        parameters["OUTPUT"], {"covers": REAL, "serves": REAL}, rows, candidates.kind, candidates.crs, candidates
    )
    if parameters["OUTPUT_DEMAND"]:
        flags = (gained | already).astype(int)
        write_columns(parameters["DEMAND"], parameters["OUTPUT_DEMAND"], demand.index, {"covered": flags})

    total, covered = weights.sum(), weights[gained | already].sum()
    if not count and (stranded := ~within.any(1) & ~already & (weights > 0)).any():
        warn("NOT_COVERED", f"No site is within {reach} of {stranded.sum():,} of the {len(demand):,} rows of DEMAND.")
    if not proven:
        warn("WEAK_RESULT", "The search ran out of time, so a better choice may exist. Raise SECONDS.")
    sites_said = f"The {plural(len(chosen), 'site')} chosen{', with EXISTING,' if len(existing) else ''}"
    share = f"{figure(100 * covered / total)}% of {column or 'the demand'} ({figure(covered)} of {figure(total)})"
    claim = "No others as few cover more" if len(chosen) == count else "No fewer cover all that the candidates can"
    return {
        "sites": len(chosen),
        "covered": covered,
        "total": total,
        "proven_best": proven,
        "summary": f"{sites_said} can cover {share} within {reach}.{f' {claim}.' if proven else ''}",
    }
