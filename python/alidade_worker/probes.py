"""Observations by which `catalog verify` holds an entry's facets to a real run."""

from __future__ import annotations

from typing import Any

import numpy as np
from osgeo import gdal, ogr

from .vectors import opened

BOOKKEEPING = {"fid", "cat", "fid_", "cat_"}


def _outline(geometry: Any) -> tuple[Any, ...]:
    """What two copies of one shape share, whatever their vertex order or their being stored as multi-part."""
    if geometry is None or geometry.IsEmpty():
        return ()
    size = geometry.GetArea() if geometry.GetDimension() == 2 else geometry.Length() if geometry.GetDimension() else 0
    flat = ogr.GT_Flatten(geometry.GetGeometryType()) % 3
    return (flat, *(round(value, 3) for value in (size, *geometry.GetEnvelope3D())))


def _vertices(geometry: Any) -> tuple[Any, ...]:
    """Every vertex in order, with its Z and M."""
    if geometry is None:
        return ()
    if geometry.GetGeometryCount():
        return tuple(vertex for part in geometry for vertex in _vertices(part))
    points = (geometry.GetPointZM(index) for index in range(geometry.GetPointCount()))
    return tuple(tuple(round(value, 6) for value in point) for point in points)


def _rows(source: dict[str, Any]) -> list[tuple[Any, Any, dict[str, str]]]:
    def values(row: Any, key: str) -> dict[str, str]:
        # ogr2ogr makes a GeoJSON `id` the table's key, where it is no longer listed as a column.
        found = {**({key: row.GetFID()} if key else {}), **row.items()}
        return {
            name: f"{value:.8g}" if isinstance(value, (int, float)) else str(value)
            for name, value in found.items()
            if name not in BOOKKEEPING
        }

    with opened(source) as (_, layer):
        key = layer.GetFIDColumn()
        return [(_outline(row.GetGeometryRef()), _vertices(row.GetGeometryRef()), values(row, key)) for row in layer]


def row_changes(before: list[dict[str, Any]], after: dict[str, Any]) -> dict[str, bool]:
    """Whether the result holds an outline, a run of vertices or a set of attribute values that no input row has."""
    old, new = [row for source in before for row in _rows(source)], _rows(after)
    outlines, vertices, values = {row[0] for row in old}, {row[1] for row in old}, [row[2] for row in old]
    return {
        "outline": any(row[0] and row[0] not in outlines for row in new),
        "vertices": any(row[1] and row[1] not in vertices for row in new),
        "attributes": any(row[2] not in values for row in new),
    }


def nudge_cell(path: str, output: str) -> dict[str, float]:
    """Copies a raster with one cell near its middle changed to another value that the raster already holds."""
    copy = gdal.Translate(output, path, format="GTiff")
    band = copy.GetRasterBand(1)
    cells = band.ReadAsArray()
    valid = cells != band.GetNoDataValue()
    rows, columns = np.nonzero(valid)
    nearest = np.argmin(np.hypot(rows - cells.shape[0] * 0.45, columns - cells.shape[1] * 0.4))
    row, column = int(rows[nearest]), int(columns[nearest])
    values = np.unique(cells[valid])
    # The extremes stay as they were, or every operation that rescales by them would seem to reach far.
    choices = [value for value in np.quantile(values, [0.85, 0.15], method="nearest") if value != cells[row, column]]
    cells[row, column] = choices[0] if choices else band.GetNoDataValue() or 0
    band.WriteArray(cells)
    transform = copy.GetGeoTransform()
    copy.FlushCache()
    x, y = gdal.ApplyGeoTransform(transform, column + 0.5, row + 0.5)
    return {"x": x, "y": y, "cell": abs(transform[1])}


def moved_distance(old: str, new: str, x: float, y: float, cell: float) -> float | None:
    """In cells, the farthest from (x, y) that two results differ; None if they do not, or cannot be compared."""
    first, second = gdal.Open(old), gdal.Open(new)
    x0, width, _, y0, _, height = first.GetGeoTransform()
    inside = x0 <= x <= x0 + width * first.RasterXSize and y0 + height * first.RasterYSize <= y <= y0
    a, b = (grid.ReadAsArray().reshape(-1, grid.RasterYSize, grid.RasterXSize) for grid in (first, second))
    if a.shape != b.shape or not inside:
        return None
    rows, columns = np.nonzero((~np.isclose(a, b, rtol=1e-6, equal_nan=True)).any(axis=0))
    if rows.size == 0:
        return None
    across, down = abs(x0 + (columns + 0.5) * width - x), abs(y0 + (rows + 0.5) * height - y)
    return float(np.maximum(across, down).max() / max(cell, abs(width)))


METHODS: list[Any] = [moved_distance, nudge_cell, row_changes]
