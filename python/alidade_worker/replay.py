"""Whether a repeated result is the recorded one, however each is stored."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from osgeo import gdal, ogr
from qgis.core import QgsGeometry, QgsWkbTypes

from .vectors import opened

Source = dict[str, Any]
MILLIMETRE = 1e-3
MILLIMETRE_IN_DEGREES = 1e-8
SINGLE_PRECISION = float(np.finfo(np.float32).eps)
# The same sum, taken in another order, differs in its last digits.
ROUNDING = 1e-9
CELLS_AT_ONCE = 1_000_000


def _tolerance(crs: Any) -> float:
    """A millimetre in the units of a CRS, which are taken for degrees if they are not known."""
    return MILLIMETRE / crs.GetLinearUnits() if crs is not None and crs.IsProjected() else MILLIMETRE_IN_DEGREES


def _corners(grid: Any) -> list[list[float]]:
    spots = [(0, 0), (grid.RasterXSize, 0), (0, grid.RasterYSize)]
    return [gdal.ApplyGeoTransform(grid.GetGeoTransform(), *spot) for spot in spots]


def _cells(band: Any, top: int, rows: int) -> Any:
    """What the cells mean: scaled, and NaN where they hold nothing."""
    window = (0, top, band.XSize, min(rows, band.YSize - top))
    values = band.ReadAsArray(*window) * np.float64(band.GetScale() or 1) + (band.GetOffset() or 0)
    return np.where(band.GetMaskBand().ReadAsArray(*window) > 0, values, np.nan)


def _precision(bands: list[Any]) -> float:
    if any(band.DataType == gdal.GDT_Float32 for band in bands):
        return SINGLE_PRECISION
    whole = all(band.DataType != gdal.GDT_Float64 and (band.GetScale() or 1) == 1 for band in bands)
    return 0 if whole else ROUNDING


def _raster_difference(old: Any, new: Any) -> str | None:
    sizes = [(grid.RasterXSize, grid.RasterYSize, grid.RasterCount) for grid in (old, new)]
    tolerance = _tolerance(old.GetSpatialRef())
    if sizes[0] != sizes[1] or not np.allclose(_corners(old), _corners(new), rtol=0, atol=tolerance):
        return "the grids differ"
    rows = max(1, CELLS_AT_ONCE // old.RasterXSize)
    for top in range(0, old.RasterYSize, rows):
        for number in range(1, old.RasterCount + 1):
            bands = [grid.GetRasterBand(number) for grid in (old, new)]
            before, after = (_cells(band, top, rows) for band in bands)
            same = np.isclose(before, after, rtol=_precision(bands), atol=0, equal_nan=True).all(axis=1)
            if not same.all():
                return f"cells differ in row {top + int(same.argmin()) + 1}"
    return None


def _same_values(old: Any, new: Any) -> bool:
    before, after = old.items(), new.items()

    def close(name: str) -> bool:
        pair = before[name], after[name]
        if not all(isinstance(value, (int, float)) for value in pair) or all(isinstance(value, int) for value in pair):
            return False
        single = any(row.GetFieldDefnRef(name).GetSubType() == ogr.OFSTFloat32 for row in (old, new))
        return math.isclose(*pair, rel_tol=SINGLE_PRECISION if single else ROUNDING)

    return before.keys() == after.keys() and all(before[name] == after[name] or close(name) for name in before)


def _shape(wkb: bytes) -> Any:
    shape = QgsGeometry()
    shape.fromWkb(wkb)
    # Which way a ring runs is a matter of the format.
    return shape.forceRHR() if shape.type() == QgsWkbTypes.GeometryType.PolygonGeometry else shape


def _same_shape(old: Any, new: Any, tolerance: float) -> bool:
    stored = [bytes(row.GetGeometryRef().ExportToIsoWkb()) if row.GetGeometryRef() else b"" for row in (old, new)]
    if stored[0] == stored[1] or not all(stored):
        return stored[0] == stored[1]
    shapes = [_shape(wkb) for wkb in stored]
    if len({(shape.type(), shape.constGet().partCount()) for shape in shapes}) > 1:
        return False
    before, after = (np.array([(v.x(), v.y(), v.z(), v.m()) for v in shape.vertices()]) for shape in shapes)
    if not (before.size and after.size):
        return before.size == after.size
    limits = np.array([tolerance, tolerance, MILLIMETRE, MILLIMETRE])

    def near(a: Any, b: Any) -> bool:
        return bool(np.isclose(a, b, rtol=0, atol=limits, equal_nan=True).all())

    if before.shape == after.shape:
        return near(before, after)
    # One has more vertices along the same edges. GEOS measures that on the map only, so neither may have heights.
    flat = np.isnan(before[:, 2:]).all() and np.isnan(after[:, 2:]).all()
    return bool(flat and near(before[0], after[0]) and 0 <= shapes[0].hausdorffDistance(shapes[1]) <= tolerance)


def first_difference(old: Source, new: Source, raster: bool) -> str | None:
    """Compares content, because two GeoPackages of the same rows differ in their timestamps."""
    if raster:
        return _raster_difference(gdal.Open(old["path"]), gdal.Open(new["path"]))
    with opened(old) as (_, before), opened(new) as (_, after):
        if before.GetFeatureCount() != after.GetFeatureCount():
            return f"{before.GetFeatureCount()} rows became {after.GetFeatureCount()}"
        tolerance = _tolerance(before.GetSpatialRef())
        for row, (was, now) in enumerate(zip(before, after), 1):
            if not _same_values(was, now):
                return f"values differ in row {row}"
            if not _same_shape(was, now, tolerance):
                return f"shapes differ in row {row}"
    return None


METHODS: list[Any] = [first_difference]
