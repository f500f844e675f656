"""Whether a repeated result is the recorded one."""

from __future__ import annotations

from typing import Any

import numpy as np
from osgeo import gdal

from .vectors import opened

Source = dict[str, Any]


def first_difference(old: Source, new: Source, raster: bool) -> str | None:
    """Compares content, because two GeoPackages of the same rows differ in their timestamps."""
    if raster:
        grids = [gdal.Open(source["path"]) for source in (old, new)]
        shapes = [(g.RasterXSize, g.RasterYSize, g.RasterCount, g.GetGeoTransform()) for g in grids]
        if shapes[0] != shapes[1]:
            return "the grids differ"
        for top in range(grids[0].RasterYSize):
            a, b = (grid.ReadAsArray(0, top, grid.RasterXSize, 1) for grid in grids)
            if not np.allclose(a, b, rtol=1e-9, atol=0, equal_nan=True):
                return f"cells differ in row {top + 1}"
        return None
    with opened(old) as (_, before), opened(new) as (_, after):
        if before.GetFeatureCount() != after.GetFeatureCount():
            return f"{before.GetFeatureCount()} rows became {after.GetFeatureCount()}"
        for row, pair in enumerate(zip(before, after), 1):
            if pair[0].items() != pair[1].items():
                return f"values differ in row {row}"
            if len({bytes(f.GetGeometryRef().ExportToIsoWkb()) if f.GetGeometryRef() else b"" for f in pair}) > 1:
                return f"shapes differ in row {row}"
    return None


METHODS: list[Any] = [first_difference]
