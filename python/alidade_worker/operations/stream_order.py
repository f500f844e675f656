"""A DEM's streams as lines from junction to junction, with their Strahler and Shreve orders."""

from __future__ import annotations

import os
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..drainage import NOWHERE, Drainage
from ..grids.areas import cell_areas
from .new_rows import REAL, WHOLE, line_through, write_rows
from .remarks import Refusal, figure, plural

DEFAULT_SHARE = 0.01
COLUMNS = {"reach": WHOLE, "next_reach": WHOLE, "strahler": WHOLE, "shreve": WHOLE, "length_m": REAL, "drains_m2": REAL}


@dataclass
class Reach:
    # Its last cell is the first of the next reach, if there is one.
    cells: list[int]
    strahler: int
    shreve: int


def _reaches(flow: Drainage, is_stream: Any) -> list[Reach]:
    """Each after those that feed it."""
    cells = np.concatenate([np.array([], int), *(wave[is_stream[wave]] for wave in flow.waves)])
    below = dict(zip(cells.tolist(), flow.receivers[cells].tolist()))
    feeders = np.bincount(flow.receivers[cells], minlength=is_stream.size)
    arriving: dict[int, list[Reach]] = defaultdict(list)
    reaches = []
    for start in cells[feeders[cells] != 1].tolist():
        path = [start, below[start]]
        while feeders[path[-1]] == 1 and flow.receivers[path[-1]] != NOWHERE:
            path.append(below[path[-1]])
        orders = [reach.strahler for reach in arriving[start]] or [1]
        strahler = max(orders) + (orders.count(max(orders)) > 1)
        reaches.append(Reach(path, strahler, sum(reach.shreve for reach in arriving[start]) or 1))
        arriving[path[-1]].append(reaches[-1])
    return reaches


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    flow = Drainage(parameters["DEM"], os.path.dirname(parameters["OUTPUT"]))
    height, width = flow.shape
    areas = cell_areas(flow.grid, (0, 0, width, height)).ravel() * flow.valid
    drained = flow.accumulated(areas)
    threshold = DEFAULT_SHARE * areas.sum() if parameters["THRESHOLD"] is None else parameters["THRESHOLD"]
    reaches = _reaches(flow, drained >= threshold * (1 - 1e-6))
    if not reaches:
        most = f"{figure(drained.max() / 1e4)} ha"
        raise Refusal(
            f"No stream drains {figure(threshold / 1e4)} ha; the most at any cell is {most}. Lower THRESHOLD."
        )
    numbers = {reach.cells[0]: number for number, reach in enumerate(reaches, 1)}
    transform, lengths = flow.grid.GetGeoTransform(), [flow.steps[one.cells[:-1]].sum(dtype=float) for one in reaches]
    rows = (
        (
            None,
            line_through(
                gdal.ApplyGeoTransform(transform, cell % width + 0.5, cell // width + 0.5) for cell in one.cells
            ),
            (number, numbers.get(one.cells[-1]), one.strahler, one.shreve, length, drained[one.cells[-2]]),
        )
        for number, (one, length) in enumerate(zip(reaches, lengths), 1)
    )
    write_rows(parameters["OUTPUT"], COLUMNS, rows, ogr.wkbLineString, flow.grid.GetSpatialRef())
    highest = max(reach.strahler for reach in reaches)
    return {
        "highest_order": highest,
        "total_length_m": sum(lengths),
        "threshold_m2": threshold,
        "summary": f"With streams starting where {figure(threshold / 1e4)} ha drain, {plural(len(reaches), 'line')} "
        f"reach Strahler order {highest}. Orders depend on that threshold, and count no stream beyond the DEM.",
    }
