"""Which cells of a grid lie under points and polygons."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

import numpy as np
from exactextract import exact_extract
from exactextract.raster import GDALRasterSource
from osgeo import gdal, ogr

from .new_rasters import empty_grid


def _at_points(grid: Any, shape: Any) -> tuple[Any, Any]:
    to_cells = gdal.InvGeoTransform(grid.GetGeoTransform())
    points = list(shape) if shape.GetGeometryCount() else [shape]
    column, row = np.floor([gdal.ApplyGeoTransform(to_cells, *point.GetPoint_2D()) for point in points]).T
    inside = (column >= 0) & (column < grid.RasterXSize) & (row >= 0) & (row < grid.RasterYSize)
    return (row * grid.RasterXSize + column)[inside].astype("int64"), np.ones(inside.sum())


def cells_under(grid: Any, shapes: list[Any]) -> Iterator[tuple[Any, Any]]:
    """For each OGR shape: its cells, numbered row by row from 0, and the share of each that it covers."""
    # exactextract passes over the cells that are gaps, which other bands may not be.
    whole = empty_grid((grid.RasterXSize, grid.RasterYSize), grid.GetGeoTransform())
    cells = GDALRasterSource(whole)
    for shape in shapes:
        if shape is None or shape.IsEmpty():
            yield np.empty(0, "int64"), np.empty(0)
        elif ogr.GT_Flatten(shape.GetGeometryType()) in (ogr.wkbPoint, ogr.wkbMultiPoint):
            yield _at_points(grid, shape)
        else:
            flat = shape.GetLinearGeometry()
            flat.FlattenTo2D()
            zone = {"type": "Feature", "geometry": json.loads(flat.ExportToJson()), "properties": {}}
            found = exact_extract(cells, [zone], ["cell_id", "coverage"])[0]["properties"]
            yield np.asarray(found["cell_id"], "int64"), np.asarray(found["coverage"], float)


def within(window: tuple[int, int, int, int], grid: Any, cells: Any) -> tuple[Any, Any]:
    """Which of `cells`, which are in order, lie in a window; and their numbers in it."""
    left, top, width, height = window
    start, end = np.searchsorted(cells, [top * grid.RasterXSize, (top + height) * grid.RasterXSize])
    row, column = np.divmod(cells[start:end], grid.RasterXSize)
    inside = np.flatnonzero((column >= left) & (column < left + width))
    return start + inside, (row[inside] - top) * width + column[inside] - left
