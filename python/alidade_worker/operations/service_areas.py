"""The ground beside the streets that can be reached from each place, as polygons."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import ogr
from qgis.core import QgsFeatureRequest, QgsGeometry, QgsSpatialIndex

from ..session import report_progress
from .network import METRES, MINUTES, NO_ROUTE_CAUSES, Network, at_what_speed
from .new_rows import REAL, Row, read_places, write_rows
from .remarks import Refusal, plural, warn

SEGMENT = np.dtype([("order", "u1"), ("kind", "<u4"), ("count", "<u4"), ("ends", "<f8", 4)])
QUARTER_CIRCLE_SEGMENTS = 8
# A place that can reach less of the network than this, however far it goes, is on a stray piece.
STRAY_SHARE = 0.05


def _limits(parameters: dict[str, Any]) -> tuple[int, list[float]]:
    minutes, distances = parameters["MINUTES"], parameters["DISTANCES"]
    if bool(minutes) == bool(distances):
        fix = 'Give either MINUTES, such as [5, 10], or DISTANCES, such as "400 m, 800 m".'
        raise Refusal(fix, "INVALID_ARGUMENT" if minutes else "MISSING_ARGUMENT")
    limits = sorted(set(minutes or map(float, distances.split(","))))
    if limits[0] <= 0 or parameters["MARGIN"] <= 0:
        raise Refusal("MARGIN and each of MINUTES or DISTANCES must be above 0.", "INVALID_ARGUMENT")
    return MINUTES if minutes else METRES, limits


def _reached_lines(network: Network, costs: Any, measure: int, limit: float) -> Any:
    """Each segment as far along it as the limit allows."""
    starts, ends, lengths = network.edges
    begun = costs[starts] < limit
    starts, ends = starts[begun], ends[begun]
    shares = np.minimum(1, (limit - costs[starts]) / np.maximum(lengths[begun, measure], 1e-12))
    whole = np.unique(np.sort(np.c_[starts, ends][shares == 1]), axis=0)
    first, last = (network.vertices[at[shares < 1]] for at in (starts, ends))
    stubs = np.hstack([first, first + (last - first) * shares[shares < 1, None]])
    segments = np.array([(1, ogr.wkbLineString, 2, 0)], SEGMENT).repeat(len(whole) + len(stubs))
    segments["ends"] = np.vstack([network.vertices[whole].reshape(-1, 4), stubs])
    lines = QgsGeometry()
    lines.fromWkb(b"\1" + np.array([ogr.wkbMultiLineString, len(segments)], "<u4").tobytes() + segments.tobytes())
    return lines.mergeLines()


def _ground_beside(lines: Any, margin: float, streets: Any) -> Any:
    """A hole with no street in it is the inside of a block, and is filled. One with a street was not reached."""

    def holds_street(ring: Any) -> bool:
        hole = QgsGeometry.fromPolygonXY([ring])
        return any(hole.intersects(streets.geometry(line)) for line in streets.intersects(hole.boundingBox()))

    ground = QgsGeometry.unaryUnion(
        [one.buffer(margin, QUARTER_CIRCLE_SEGMENTS) for one in lines.asGeometryCollection()]
    )
    parts = (part.asPolygon() for part in ground.asGeometryCollection())
    return QgsGeometry.fromMultiPolygonXY([[shell, *filter(holds_street, holes)] for shell, *holes in parts])


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    measure, limits = _limits(parameters)
    places, margin = read_places(parameters, "INPUT"), parameters["MARGIN"]
    network = Network(parameters, places.xy, backwards=parameters["TOWARDS"])
    features = network.lines.getFeatures(QgsFeatureRequest().setNoAttributes())
    streets = QgsSpatialIndex(features, None, QgsSpatialIndex.Flag.FlagStoreFeatureGeometries)
    stranded, areas = [], []

    def each_place() -> Iterator[tuple[Any, Any]]:
        for done, (number, place, stop) in enumerate(zip(places.numbers, places.features, network.stops)):
            report_progress(100 * done // len(places.numbers))
            costs = network.costs_from(stop, measure)
            if np.isfinite(costs).sum() < max(2, STRAY_SHARE * costs.size):
                stranded.append(number)
            yield place, costs

    def merged() -> Iterator[tuple[Any, Any]]:
        least = np.full(len(network.vertices), np.inf)
        for _, costs in each_place():
            np.minimum(least, costs, out=least)
        yield None, least

    def rows() -> Iterator[Row]:
        for place, costs in merged() if parameters["MERGE"] else each_place():
            # The largest first, so that a map draws the smaller over it.
            for limit in reversed(limits):
                ground = _ground_beside(_reached_lines(network, costs, measure, limit), margin, streets)
                areas.append(ground.area() if ground else 0)
                shape = ogr.CreateGeometryFromWkb(bytes(ground.asWkb())) if areas[-1] else None
                yield place, shape, (limit, areas[-1])

    columns = {"minutes" if measure == MINUTES else "distance_m": REAL, "area_m2": REAL}
    carried = None if parameters["MERGE"] else places
    write_rows(parameters["OUTPUT"], columns, rows(), ogr.wkbMultiPolygon, places.crs, carried)
    if stranded:
        which = f"{len(stranded):,} of {plural(len(places.xy), 'place')} (the first in row {stranded[0]})"
        warn("NO_ROUTE", f"Under {STRAY_SHARE:.0%} of the network is connected to {which}. {NO_ROUTE_CAUSES}")
    budget = ", ".join(f"{limit:,.6g}" for limit in limits)
    budget += f" minutes {at_what_speed(parameters)}" if measure == MINUTES else " m"
    beside = f"the ground within {margin:.4g} m of the streets reached in {budget}"
    summary = f"Each area is {beside}, and the blocks that they enclose."
    return {"largest_area_m2": max(areas), "summary": summary}
