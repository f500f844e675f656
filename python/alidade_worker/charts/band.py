"""A raster band as a chart's one series, without holding all its cells at once."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from osgeo import gdal

from ..cartography.values import band_strips, present
from .table import Series

MOST_HELD = 8_000_000


@dataclass
class Band(Series):
    """`measure` holds every `stride`-th value, and the extremes; or, for classes, the count of each."""

    path: str
    number: int
    cells: int
    known: int = 0
    stride: int = 1

    def batches(self) -> Iterator[Any]:
        for strip in band_strips(self.path, self.number):
            yield np.ma.getdata(strip)[present(strip)].astype(float)

    def tally(self) -> tuple[int, int]:
        return self.cells, self.known


def read_band(path: str, number: int, chart: dict[str, Any]) -> Band:
    raster = gdal.Open(path)
    band = Band(None, chart["palettes"][0][0], None, None, path, number, raster.RasterXSize * raster.RasterYSize)
    if chart.get("by"):
        codes, counts = map(np.concatenate, zip(*(np.unique(batch, return_counts=True) for batch in band.batches())))
        band.by, band.measure, band.known = codes, counts.astype(float), int(counts.sum())
        return band
    band.stride = -(-band.cells // MOST_HELD)
    held = [np.zeros(0)]
    for batch in filter(len, band.batches()):
        band.known += len(batch)
        held += [batch] if band.stride == 1 else [batch[:: band.stride].copy(), np.array([batch.min(), batch.max()])]
    band.measure = np.concatenate(held)
    band.by = np.full(len(band.measure), "", object)
    return band
