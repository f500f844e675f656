"""What a forest learns from: the rasters' values under labelled shapes, in blocks of ground."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..blocks import Window, layout_of
from ..earth.ellipsoid import LONLAT, in_space, mover
from ..rasters import read_window
from ..session import report_progress
from .cells_under import cells_under, within
from .remarks import note

MOST_SAMPLES = 50_000
VALUES_AT_ONCE = 1 << 20
BLOCKS_ACROSS = 5


class Predictors:
    """One-band rasters on one grid."""

    def __init__(self, paths: list[str]) -> None:
        self.rasters = [gdal.Open(path) for path in paths]
        self.grid = self.rasters[0]
        stems = [os.path.splitext(os.path.basename(path))[0] for path in paths]
        seen: Counter[str] = Counter()
        self.names = []
        for stem in stems:
            seen[stem] += 1
            self.names.append(f"{stem} {seen[stem]}" if stems.count(stem) > 1 else stem)

    def windows(self, progress: tuple[int, int]) -> Iterator[Window]:
        with layout_of(self.grid).reading(VALUES_AT_ONCE // len(self.rasters)) as windows:
            for done, window in enumerate(windows):
                report_progress(round(np.interp(done, (0, len(windows)), progress)))
                yield window

    def read(self, window: Window) -> Any:
        """Cells by rasters, with NaN for a gap. The trees compare in Float32."""
        bands = [read_window(raster.GetRasterBand(1), window) for raster in self.rasters]
        return np.column_stack([np.where(valid, cells.astype("float32"), np.nan).ravel() for cells, valid in bands])


def _cells_of(predictors: Predictors, shapes: list[Any], random: Any) -> list[Any]:
    """Of a polygon, the cells that it mostly covers, or else the one that it covers most."""
    under = cells_under(predictors.grid, [ogr.CreateGeometryFromWkb(shape.wkb) for shape in shapes])
    owned = []
    for cells, shares in under:
        inside = cells[shares > 0.501]
        inside = inside if inside.size or not cells.size else cells[[shares.round(2).argmax()]]
        owned.append(random.choice(inside, MOST_SAMPLES, replace=False) if inside.size > MOST_SAMPLES else inside)
    sizes = np.array([len(cells) for cells in owned])
    most = sizes.max()
    while most > 1 and np.minimum(sizes, most).sum() > MOST_SAMPLES:
        most = most * 9 // 10
    if most < sizes.max() or most == MOST_SAMPLES:
        note(f"At most {most:,} cells of each polygon were used, drawn at random.")
    return [random.choice(cells, most, replace=False) if len(cells) > most else cells for cells in owned]


def samples(predictors: Predictors, shapes: list[Any], seed: int) -> tuple[Any, Any, Any]:
    """For each cell under a shape in which every raster has a value: those values, the shape's index and the cell."""
    owned = _cells_of(predictors, shapes, np.random.default_rng(seed))
    cells, owners = np.concatenate(owned), np.repeat(np.arange(len(owned)), [len(one) for one in owned])
    order = np.argsort(cells, kind="stable")
    cells, owners = cells[order], owners[order]
    values = np.full((len(cells), len(predictors.rasters)), np.nan, "float32")
    for window in predictors.windows((0, 10)):
        taken, at = within(window, predictors.grid, cells)
        if taken.size:
            values[taken] = predictors.read(window)[at]
    complete = np.isfinite(values).all(1)
    return values[complete], owners[complete], cells[complete]


def blocks(grid: Any, owners: Any, cells: Any, side: float | None) -> tuple[Any, float]:
    """Each sample's square of ground, and the squares' side in metres. A shape goes whole, by its middle."""
    x0, a, b, y0, c, d = grid.GetGeoTransform()
    row, column = np.array(np.divmod(cells, grid.RasterXSize)) + 0.5
    to_lonlat = mover(grid.GetSpatialRef().ExportToWkt(["FORMAT=WKT2"]), LONLAT)
    lon, lat = to_lonlat(x0 + a * column + b * row, y0 + c * column + d * row)
    x, y, z = in_space(lon, lat).mean(0)
    centre = f"+lon_0={np.degrees(np.arctan2(y, x))} +lat_0={np.degrees(np.arctan2(z, np.hypot(x, y)))}"
    ground = np.array(mover(LONLAT, f"+proj=laea {centre} +datum=WGS84")(lon, lat))
    shape = np.unique(owners, return_inverse=True)[1]
    middles = np.column_stack([np.bincount(shape, along) / np.bincount(shape) for along in ground])
    side = side or max(1e-3, np.ptp(middles, axis=0).max() * 1.007 / BLOCKS_ACROSS)
    squares = np.floor((middles - middles.min(0)) / side + 0.003)
    return np.unique(squares, axis=0, return_inverse=True)[1].ravel()[shape], side
