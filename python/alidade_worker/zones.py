"""How polygons lie on a raster's cells."""

from __future__ import annotations

from typing import Any

import numpy as np

from .earth.paths import paths_of, rectangle
from .vectors import geometries, opened

Source = dict[str, Any]


def _misassigned(zone: Any, transform: list[float]) -> float:
    """The share of a zone's area that goes astray when every cell must count as wholly in or wholly out."""
    x0, width, _, y0, _, height = transform
    edges = np.concatenate([np.hstack([path[:-1], path[1:]]) for path in paths_of(zone)])
    starts, ends = ((edges[:, at : at + 2] - (x0, y0)) / (width, height) for at in (0, 2))
    lengths = np.hypot(*(ends - starts).T)
    # An edge along a row or a column leaves a strip as wide as its distance from the nearest cell border; any other
    # leaves a quarter of a cell, on average, for each cell that it runs.
    level = abs(ends - starts) < 1e-3
    off_border = abs(starts - np.round(starts))
    widths = np.where(level[:, 0], off_border[:, 0], np.where(level[:, 1], off_border[:, 1], 1 / 4))
    return min(1, float(lengths @ widths) * abs(width * height) / zone.GetArea())


def zone_coverage(zones: Source, transform: list[float], extent: list[float], whole_cells: bool) -> list[Any]:
    """For each zone: the share inside the raster, and the share that whole cells would misassign."""
    frame = rectangle(*extent)

    def inside(zone: Any) -> float:
        west, east, south, north = zone.GetEnvelope()
        if extent[0] <= west and extent[1] <= south and east <= extent[2] and north <= extent[3]:
            return 1
        return zone.Intersection(frame).GetArea() / zone.GetArea() if zone.Intersects(frame) else 0

    with opened(zones) as (_, layer):
        return [
            {"inside": inside(zone), "misassigned": _misassigned(zone, transform) if whole_cells else 0}
            for zone in geometries(layer)
            if zone.GetDimension() == 2 and zone.GetArea() > 0
        ]


METHODS: list[Any] = [zone_coverage]
