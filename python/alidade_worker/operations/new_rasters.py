"""Writes a result's cells, a window at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from osgeo import gdal

from ..blocks import Window
from ..gdal_calls import close
from ..grids.views import CREATION

# No mean, sum or estimate can be this by chance, as it can be -9999.
NO_VALUE = float(np.finfo("float32").min)


class NewRaster:
    def __init__(
        self, path: str, grid: Any, names: Sequence[str] = ("",), cell_type: str = "Float32", nodata: float = NO_VALUE
    ) -> None:
        """`grid` is a dataset whose size, place and CRS it takes. It has a band for each of `names`."""
        size, code = (grid.RasterXSize, grid.RasterYSize, len(names)), gdal.GetDataTypeByName(cell_type)
        self.dataset = gdal.GetDriverByName("GTiff").Create(path, *size, code, [*CREATION, "INTERLEAVE=BAND"])
        if grid.GetGeoTransform(can_return_null=True):
            self.dataset.SetGeoTransform(grid.GetGeoTransform())
        if grid.GetSpatialRef():
            self.dataset.SetSpatialRef(grid.GetSpatialRef())
        self.nodata = nodata
        self.bands = [self.dataset.GetRasterBand(number + 1) for number in range(len(names))]
        for band, name in zip(self.bands, names):
            band.SetDescription(name)
            band.SetNoDataValue(nodata)

    def write(self, window: Window, values: Any, index: int = 0) -> None:
        """NaN is a gap."""
        cells = np.where(np.isfinite(values), values, self.nodata).reshape(window[3], window[2])
        self.bands[index].WriteArray(cells, *window[:2])

    def close(self) -> None:
        close(self.dataset)


def empty_grid(size: Sequence[int], transform: Sequence[float], crs: Any = None) -> Any:
    """A grid that takes no memory, and has no gaps."""
    grid = gdal.GetDriverByName("VRT").Create("", *size, 1, gdal.GDT_Byte)
    grid.SetGeoTransform(transform)
    if crs:
        grid.SetSpatialRef(crs)
    return grid
