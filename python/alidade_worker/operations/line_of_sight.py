"""Whether each observer can see each target over a surface."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..rasters import read_window
from ..session import report_progress
from .new_rows import REAL, WHOLE, Places, Row, line_through, read_places, write_rows
from .remarks import Refusal, plural, refuse_over, warn

MOST_PAIRS = 1_000_000
EARTH_RADIUS = 6_371_000
# Ground that rises above the line by less than this many metres only grazes it.
GRAZING = 1e-3


class Surface:
    """The part of a DEM that holds some places. Positions on it are columns and rows, whole at cell centres."""

    def __init__(self, path: str, xy: Any) -> None:
        raster = gdal.Open(path)
        x0, across, _, y0, _, down = raster.GetGeoTransform()
        self.cell, size = np.array([across, down]), (raster.RasterXSize, raster.RasterYSize)
        spots = (xy - (x0, y0)) / self.cell
        first = np.clip(np.floor(spots.min(0)) - 1, 0, np.subtract(size, 1)).astype(int)
        self.size = np.clip(np.ceil(spots.max(0)) + 1, first + 1, size).astype(int) - first
        self.origin = (x0, y0) + (first + 0.5) * self.cell
        cells, valid = read_window(raster.GetRasterBand(1), (*first.tolist(), *self.size.tolist()))
        self.heights = np.where(valid, cells.astype("float32"), np.nan)

    def spots(self, xy: Any) -> Any:
        return (xy - self.origin) / self.cell

    def at(self, spots: Any) -> Any:
        """Bilinear, from those of the four cells round that have heights. NaN off the grid and in a gap."""
        held = np.clip(spots, 0, self.size - 1)
        low = np.floor(held).astype(int)
        corners = np.minimum(low + np.array([[0, 0], [1, 0], [0, 1], [1, 1]])[:, None], self.size - 1)
        x, y = (held - low).T
        heights = self.heights[corners[..., 1], corners[..., 0]]
        weights = np.array([(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y]) * np.isfinite(heights)
        column, row = np.rint(held).astype(int).T
        known = np.isfinite(self.heights[row, column]) & (abs(spots - held) <= 0.5 + 1e-6).all(1)
        return np.where(known, np.nansum(weights * heights, 0) / np.maximum(weights.sum(0), 1e-9), np.nan)


def _crossings(start: Any, end: Any) -> Any:
    """The shares of the way at which a line crosses a row or a column of cell centres."""
    shares = [(np.arange(math.ceil(min(a, b)), max(a, b)) - a) / (b - a) for a, b in zip(start, end) if a != b]
    found = np.sort(np.concatenate([[], *shares]))
    return found[(found > 1e-6) & (found < 1 - 1e-6)]


def _sight(surface: Surface, start: Any, end: Any, metres: float, refraction: float) -> tuple[Any, Any, Any]:
    """Between two (column, row, height): 1 if seen, metres to the first obstacle, and how far the end must rise."""
    if np.isnan(start[2] + end[2]):
        return None, None, None
    shares = _crossings(start[:2], end[:2])
    along = start + shares[:, None] * (end - start)
    bulge = shares * (1 - shares) * metres**2 * (1 - refraction) / (2 * EARTH_RADIUS)
    above = surface.at(along[:, :2]) + bulge - along[:, 2]
    blocking = above > GRAZING
    if blocking.any():
        return 0, shares[blocking][0] * metres, (above / shares)[blocking].max()
    return (None, None, None) if np.isnan(above).any() else (1, None, 0)


def _raised(surface: Surface, places: Places, height: float, column: str | None) -> Any:
    own = places.values(column) if column else [None] * len(places.xy)
    spots = surface.spots(places.xy)
    return np.c_[spots, surface.at(spots) + [height if one is None else one for one in own]]


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    observers, targets = read_places(parameters, "OBSERVERS"), read_places(parameters, "TARGETS")
    refuse_over(len(observers.xy) * len(targets.xy), MOST_PAIRS, "sight lines", "For many targets, use gdal:viewshed.")
    surface = Surface(parameters["DEM"], np.vstack([observers.xy, targets.xy]))
    eyes = _raised(surface, observers, parameters["OBSERVER_HEIGHT"], parameters["OBSERVER_HEIGHT_FIELD"])
    tops = _raised(surface, targets, parameters["TARGET_HEIGHT"], parameters["TARGET_HEIGHT_FIELD"])
    for name, ends in (("OBSERVERS", eyes), ("TARGETS", tops)):
        if np.isnan(ends[:, 2]).all():
            raise Refusal(f"No point of {name} lies on a cell of the DEM that has a height. Check their CRSs.")
    from_type, from_names = observers.names(parameters["OBSERVER_ID"])
    to_type, to_names = targets.names(parameters["TARGET_ID"])
    verdicts: Counter[int | None] = Counter()

    def rows() -> Iterator[Row]:
        for done, (observer, here, eye) in enumerate(zip(from_names, observers.xy, eyes)):
            report_progress(100 * done // len(eyes))
            for target, there, top in zip(to_names, targets.xy, tops):
                # A point and itself, as when one layer is given for both, make no line.
                if metres := math.dist(here, there):
                    visible, blocked_at, rise = _sight(surface, eye, top, metres, parameters["REFRACTION"])
                    verdicts[visible] += 1
                    yield None, line_through([here, there]), (observer, target, visible, metres, blocked_at, rise)

    measures = dict.fromkeys(["distance_m", "blocked_at_m", "raise_by_m"], REAL)
    columns = {"observer": from_type, "target": to_type, "visible": WHOLE, **measures}
    write_rows(parameters["OUTPUT"], columns, rows(), ogr.wkbLineString, observers.crs)
    lines = plural(sum(verdicts.values()), "sight line")
    if verdicts[None]:
        warn(
            "OFF_GRID", f"{verdicts[None]:,} of {lines} end off the DEM or cross a gap in it, so visible is NULL there."
        )
    summary = f"{verdicts[1]:,} of {lines} clear the surface. Trees and buildings count only if the DEM holds them."
    return {"visible": verdicts[1], "hidden": verdicts[0], "unknown": verdicts[None], "summary": summary}
