"""Makes a year of daily grids, or takes each cell's mean with GDAL and numpy alone. Each line of input is one job."""

from __future__ import annotations

import json
import sys

import numpy as np
from osgeo import gdal

gdal.UseExceptions()
SIDE, NODATA = 1000, -9999


def make(path: str, bands: int, options: list[str]) -> None:
    random = np.random.default_rng(1)
    ground = np.add.outer(np.arange(SIDE), np.arange(SIDE)) / 100
    with gdal.GetDriverByName("GTiff").Create(path, SIDE, SIDE, bands, gdal.GDT_Float32, options) as raster:
        raster.SetGeoTransform((500_000, 30, 0, 5_030_000, 0, -30))
        raster.SetProjection("EPSG:32633")
        for number in range(bands):
            raster.GetRasterBand(number + 1).SetNoDataValue(NODATA)
            raster.GetRasterBand(number + 1).SetDescription(str(np.datetime64("2021-01-01") + number))
        for top in range(0, SIDE, 50):
            cells = (ground[top : top + 50] + random.random((bands, 50, SIDE), "float32")).round(1)
            cells[:, :, :100] = NODATA
            raster.WriteArray(cells, 0, top)


def mean(path: str, output: str) -> None:
    """Band after band; or, where the file holds each cell's bands together, some rows of them all at a time."""
    with gdal.Open(path) as raster:
        total, count = np.zeros((2, SIDE, SIDE))
        if raster.GetMetadataItem("INTERLEAVE", "IMAGE_STRUCTURE") == "PIXEL":
            for top in range(0, SIDE, 10):
                cells = raster.ReadAsArray(0, top, SIDE, 10)
                valid = cells != NODATA
                total[top : top + 10], count[top : top + 10] = np.where(valid, cells, 0).sum(0, "float64"), valid.sum(0)
        else:
            for number in range(raster.RasterCount):
                cells = raster.GetRasterBand(number + 1).ReadAsArray()
                valid = cells != NODATA
                total += np.where(valid, cells, 0)
                count += valid
    with gdal.GetDriverByName("GTiff").Create(output, SIDE, SIDE, 1, gdal.GDT_Float32) as result:
        result.WriteArray(np.where(count > 0, total / np.maximum(count, 1), NODATA))


def differ(first: str, second: str) -> float:
    a, b = (gdal.Open(path).ReadAsArray()[:, 100:] for path in (first, second))
    return float(abs(a - b).max())


for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(globals()[name](*arguments)), flush=True)
