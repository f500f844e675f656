"""Travel along lines, on QGIS's own graph, so that costs agree with those of its shortest paths."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
from qgis.analysis import (
    QgsGraphAnalyzer,
    QgsGraphBuilder,
    QgsNetworkDistanceStrategy,
    QgsNetworkSpeedStrategy,
    QgsVectorLayerDirector,
)
from qgis.core import QgsFeatureRequest, QgsPointXY

from ..datasets import read_only_layer
from .remarks import Refusal

METRES, MINUTES = 0, 1
METRES_A_MINUTE_AT_1_KMH = 1000 / 60
NO_ROUTE_CAUSES = (
    "Lines join only where they share a vertex: split them where they meet (native:splitwithlines), "
    "set TOLERANCE to bridge small gaps, and check one-way streets."
)


class Network:
    """The lines of NETWORK, with each of `places` (rows of x and y) moved to the nearest spot on them."""

    def __init__(self, parameters: dict[str, Any], places: Any, backwards: bool = False) -> None:
        self.lines = read_only_layer(parameters["NETWORK"])
        direction, speed = (
            self.lines.fields().lookupField(parameters[name] or "") for name in ("DIRECTION_FIELD", "SPEED_FIELD")
        )
        _require_speeds(self.lines, speed, parameters["DEFAULT_SPEED"])
        ways = [parameters["VALUE_FORWARD"] or "", parameters["VALUE_BACKWARD"] or ""]
        forward, backward = reversed(ways) if backwards else ways
        director = QgsVectorLayerDirector(
            self.lines, direction, forward, backward, "", QgsVectorLayerDirector.Direction.DirectionBoth
        )
        director.addStrategy(QgsNetworkDistanceStrategy())
        director.addStrategy(QgsNetworkSpeedStrategy(speed, parameters["DEFAULT_SPEED"], METRES_A_MINUTE_AT_1_KMH))
        builder = QgsGraphBuilder(self.lines.crs(), True, parameters["TOLERANCE"], "EPSG:7030")
        tied = director.makeGraph(builder, [QgsPointXY(x, y) for x, y in places])
        self.graph = builder.takeGraph()
        if not self.graph.edgeCount():
            raise Refusal("NETWORK has no line to travel along.")
        self.stops = np.array([self.graph.findVertex(point) for point in tied])

    @cached_property
    def edges(self) -> tuple[Any, Any, Any]:
        """For each way that a segment can be travelled: its first vertex, its last, and its metres and minutes."""
        found = map(self.graph.edge, range(self.graph.edgeCount()))
        rows = np.array([(one.fromVertex(), one.toVertex(), one.cost(METRES), one.cost(MINUTES)) for one in found])
        return rows[:, 0].astype(int), rows[:, 1].astype(int), rows[:, 2:]

    @cached_property
    def vertices(self) -> Any:
        return np.array([tuple(self.graph.vertex(index).point()) for index in range(self.graph.vertexCount())])

    def costs_from(self, stop: int, measure: int) -> Any:
        """The least cost to each vertex, which is infinite where no route leads."""
        return np.array(QgsGraphAnalyzer.dijkstra(self.graph, int(stop), measure)[1])

    def trips_from(self, stop: int, ends: Any, measure: int) -> Any:
        """Metres and minutes to each of `ends`, along the route that is least by `measure`; NaN where there is none."""
        arrivals = np.array(QgsGraphAnalyzer.dijkstra(self.graph, int(stop), measure)[0])
        starts, _, costs = self.edges
        totals, at = np.zeros((len(ends), 2)), np.array(ends)
        while (moving := np.flatnonzero(arrivals[at] >= 0)).size:
            edges = arrivals[at[moving]]
            totals[moving] += costs[edges]
            at[moving] = starts[edges]
        return np.where((at == stop)[:, None], totals, np.nan)


def _require_speeds(lines: Any, column: int, default: float) -> None:
    """QGIS would travel at the default speed on a line whose speed is 0, which more often means that it is closed."""
    if default <= 0:
        raise Refusal("DEFAULT_SPEED must be above 0 km/h.", "INVALID_ARGUMENT")
    if column < 0:
        return
    request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry).setSubsetOfAttributes([column])
    speeds = (line[column] for line in lines.getFeatures(request))
    if stopped := sum(isinstance(speed, (int, float)) and speed <= 0 for speed in speeds):
        raise Refusal(
            f"{lines.fields()[column].name()} is 0 or less in {stopped} of the lines. Leave out those that are closed "
            "(native:extractbyexpression), or give them a speed (native:fieldcalculator)."
        )


def at_what_speed(parameters: dict[str, Any]) -> str:
    column = parameters["SPEED_FIELD"]
    return f"at the speeds in {column}" if column else f"at {parameters['DEFAULT_SPEED']:g} km/h throughout"
