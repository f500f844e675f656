"""Minutes and metres along a network, from each origin to each destination."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..session import report_progress
from .network import METRES, MINUTES, NO_ROUTE_CAUSES, Network, at_what_speed
from .new_rows import REAL, Row, read_places, write_rows
from .remarks import plural, warn


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    origins, destinations = read_places(parameters, "ORIGINS"), read_places(parameters, "DESTINATIONS")
    network = Network(parameters, np.vstack([origins.xy, destinations.xy]))
    starts, ends = np.split(network.stops, [len(origins.xy)])
    from_type, from_names = origins.names(parameters["ORIGIN_ID"])
    to_type, to_names = destinations.names(parameters["DESTINATION_ID"])
    measure, nearest = MINUTES if parameters["ROUTE"] == "fastest" else METRES, parameters["NEAREST"]
    cut_off: list[tuple[Any, Any]] = []
    counts = {"pairs": 0, "unreachable": 0}

    def rows() -> Iterator[Row]:
        for done, (origin, start) in enumerate(zip(from_names, starts)):
            report_progress(100 * done // len(starts))
            trips = network.trips_from(start, ends, measure)
            order = np.argsort(trips[:, measure].round(6), kind="stable")[:nearest] if nearest else np.arange(len(ends))
            lost = order[np.isnan(trips[order, measure])]
            cut_off.extend((origin, to_names[at]) for at in lost[: 3 - len(cut_off)])
            counts.update(pairs=counts["pairs"] + len(order), unreachable=counts["unreachable"] + len(lost))
            for at, (metres, minutes) in zip(order, trips[order].tolist()):
                yield None, None, (origin, to_names[at], minutes, metres)

    columns = {"origin": from_type, "destination": to_type, "minutes": REAL, "distance_m": REAL}
    write_rows(parameters["OUTPUT"], columns, rows())
    pairs, unreachable = plural(counts["pairs"], "pair"), counts["unreachable"]
    if unreachable:
        some = "; ".join(f"{origin} to {destination}" for origin, destination in cut_off)
        warn(
            "NO_ROUTE", f"No route joins {unreachable:,} of {pairs} (such as {some}), which are NULL. {NO_ROUTE_CAUSES}"
        )
    routed = f"The {parameters['ROUTE']} route was found for {counts['pairs'] - unreachable:,} of {pairs}"
    return {**counts, "summary": f"{routed}, timed {at_what_speed(parameters)} with no delay at junctions."}
