"""gdal:proximity on the ellipsoid, for grids whose cells are not true squares. It takes the same parameters."""

from __future__ import annotations

from typing import Any

import numpy as np
from osgeo import gdal

from ..earth.ellipsoid import LONLAT, geod, in_space, mover
from ..grids.views import CREATION
from ..rasters import read_window

BLOCK, CANDIDATES = 64, 2048
IN_CELLS = 1


def _nearest(spots: Any, targets: Any) -> Any:
    """The index of each spot's nearest target. Only targets near enough to the spots' middle can be one."""
    middle = spots.mean(0)
    apart = np.linalg.norm(targets - middle, axis=1)
    near = np.flatnonzero(apart <= apart.min() + 2 * np.linalg.norm(spots - middle, axis=1).max())
    best, least = np.zeros(len(spots), int), np.full(len(spots), np.inf)
    for some in np.array_split(near, len(near) // CANDIDATES + 1):
        others = targets[some] - middle
        scores = (others**2).sum(1) - 2 * (spots - middle) @ others.T
        better = scores.min(1) < least
        best, least = np.where(better, some[scores.argmin(1)], best), np.minimum(least, scores.min(1))
    return best


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    raster = gdal.Open(parameters["INPUT"])
    width, height = raster.RasterXSize, raster.RasterYSize
    cells, valid = read_window(raster.GetRasterBand(parameters["BAND"]), (0, 0, width, height))
    listed = [float(value) for value in (parameters["VALUES"] or "").split(",") if value.strip()]
    is_target = valid & (np.isin(cells, listed) if listed else cells != 0)
    x0, across, _, y0, _, down = raster.GetGeoTransform()
    to_lonlat = mover(raster.GetSpatialRef().ExportToWkt(["FORMAT=WKT2"]), LONLAT)

    def places(rows: Any, columns: Any) -> Any:
        return np.array(to_lonlat(x0 + (columns + 0.5) * across, y0 + (rows + 0.5) * down))

    framed = np.pad(is_target, 1)
    enclosed = framed[:-2, 1:-1] & framed[2:, 1:-1] & framed[1:-1, :-2] & framed[1:-1, 2:]
    rims = np.nonzero(is_target & ~enclosed)
    in_cells = parameters["UNITS"] == IN_CELLS
    lonlat = places(*rims) if rims[0].size else np.empty((2, 0))
    targets = np.transpose(rims).astype(float) if in_cells else in_space(*lonlat)
    result = np.full(cells.shape, np.inf)
    for top, left in np.ndindex(-(-height // BLOCK), -(-width // BLOCK)) if len(targets) else []:
        window = np.s_[top * BLOCK : min(height, (top + 1) * BLOCK), left * BLOCK : min(width, (left + 1) * BLOCK)]
        rows, columns = (axis.ravel() for axis in np.mgrid[window])
        here = places(rows, columns)
        spots = np.stack([rows, columns], 1).astype(float) if in_cells else in_space(*here)
        nearest = _nearest(spots, targets)
        metres = geod().inv(*map(list, (*here, *lonlat[:, nearest])))[2]
        result[rows, columns] = np.linalg.norm(spots - targets[nearest], axis=1) if in_cells else metres
    beyond = result > (parameters["MAX_DISTANCE"] or np.finfo(float).max)
    result = np.where(beyond, parameters["NODATA"], parameters["REPLACE"] or result)
    result[is_target] = 0

    output = gdal.GetDriverByName("GTiff").Create(parameters["OUTPUT"], width, height, 1, gdal.GDT_Float64, CREATION)
    output.SetGeoTransform(raster.GetGeoTransform())
    output.SetSpatialRef(raster.GetSpatialRef())
    output.GetRasterBand(1).SetNoDataValue(parameters["NODATA"])
    output.GetRasterBand(1).WriteArray(result)
    output.FlushCache()
    return {}
