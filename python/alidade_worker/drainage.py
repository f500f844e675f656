"""Where each cell's water goes, as GRASS routes it, and what adds up along the way."""

from __future__ import annotations

import os
from typing import Any

import numpy as np
from osgeo import gdal

from .algorithms import run_algorithm
from .grids.areas import TRUE_WITHIN, cell_steps

# r.watershed's directions 1 to 8 run anticlockwise from north-east, here as (row, column) steps.
STEPS = [(-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1)]
NOWHERE = -1


def _true_to_shape(dem: str, path: str) -> None:
    """r.watershed compares slopes by a cell's sides in the CRS, so cells get the shape that they have on the ground."""
    raster = gdal.Open(dem)
    middle = (raster.RasterXSize // 2, raster.RasterYSize // 2, 1, 1)
    across, down = (cell_steps(raster, middle, *step).item() for step in ((0, 1), (1, 0)))
    width = 1 if abs(across / down - 1) <= TRUE_WITHIN else across / down
    bounds = [0, raster.RasterYSize, width * raster.RasterXSize, 0]
    gdal.Translate(path, raster, format="VRT", outputBounds=bounds, outputSRS="EPSG:3857")


def route(dem: str, folder: str) -> tuple[Any, Any]:
    """Each cell's direction, and how many cells drain through it."""
    paths = {name: os.path.join(folder, f"routing_{name}.tif") for name in ("drainage", "accumulation")}
    # GRASS gets the path in a shell script, so it is given a view of the DEM under a plain name.
    view = os.path.join(folder, "routing_dem.vrt")
    _true_to_shape(dem, view)
    outcome = run_algorithm("grass:r.watershed", {"elevation": view, "-s": True, "-a": False, **paths})
    if outcome["failure"] or not all(map(os.path.exists, paths.values())):
        raise RuntimeError(outcome["failure"] or " ".join(outcome["errors"][-3:]))
    directions, flow = (gdal.Open(path).ReadAsArray() for path in paths.values())
    return directions, np.nan_to_num(abs(flow))


class Drainage:
    """Cells are numbered row by row. Each has one receiver, or NOWHERE if its water leaves the DEM."""

    def __init__(self, dem: str, folder: str) -> None:
        self.grid = gdal.Open(dem)
        codes = route(dem, folder)[0].ravel()
        height, width = self.shape = self.grid.RasterYSize, self.grid.RasterXSize
        has_height = self.grid.GetRasterBand(1).GetMaskBand().ReadAsArray() > 0
        self.valid, framed = has_height.ravel(), np.pad(has_height, 1)
        self.receivers = np.full(codes.size, NOWHERE)
        self.steps = np.zeros(codes.size, "float32")
        for code, (down, across) in enumerate(STEPS, 1):
            lands = framed[1 + down : 1 + down + height, 1 + across : 1 + across + width].ravel()
            cells = np.flatnonzero((codes == code) & self.valid & lands)
            self.receivers[cells] = cells + down * width + across
            self.steps[cells] = cell_steps(self.grid, (0, 0, width, height), down, across).ravel()[cells]
        self.waves = self._waves()

    def _waves(self) -> list[Any]:
        """The cells that have a receiver, in groups that each come after all the cells upstream of them."""
        passes_on = self.receivers != NOWHERE
        waiting = np.bincount(self.receivers[passes_on], minlength=self.receivers.size)
        waves, wave = [], np.flatnonzero(passes_on & (waiting == 0))
        while wave.size:
            waves.append(wave)
            fed, times = np.unique(self.receivers[wave], return_counts=True)
            waiting[fed] -= times
            wave = fed[(waiting[fed] == 0) & passes_on[fed]]
        return waves

    def accumulated(self, amounts: Any) -> Any:
        """Each cell's amount, with those of all the cells upstream."""
        totals = np.array(amounts, float)
        for wave in self.waves:
            np.add.at(totals, self.receivers[wave], totals[wave])
        return totals

    def metres_downstream(self) -> Any:
        metres = np.zeros(self.receivers.size)
        for wave in reversed(self.waves):
            metres[wave] = metres[self.receivers[wave]] + self.steps[wave]
        return metres

    def metres_upstream(self) -> Any:
        metres = np.zeros(self.receivers.size)
        for wave in self.waves:
            np.maximum.at(metres, self.receivers[wave], metres[wave] + self.steps[wave])
        return metres
