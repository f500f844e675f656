"""Measures a raster, a strip at a time so that memory does not grow with its size."""

from __future__ import annotations

import itertools
import math
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import gdal

from .band_labels import labels_of
from .blocks import layout_of
from .crs import crs_of

STRIP_CELLS = 1 << 19
MAX_DISTINCT = 64
FEW_BANDS, TOGETHER_CELLS = 4, 1 << 23


def read_window(band: Any, window: tuple[int, int, int, int]) -> tuple[Any, Any]:
    """The cells of a window (column, row, width, height), and which of them hold data."""
    cells, nodata = band.ReadAsArray(*window), band.GetNoDataValue()
    cells = abs(cells) if np.iscomplexobj(cells) else cells
    valid = ~np.isnan(cells) if nodata is not None and math.isnan(nodata) else _differs(cells, nodata)
    if band.GetMaskFlags() & gdal.GMF_PER_DATASET:
        valid &= band.GetMaskBand().ReadAsArray(*window) > 0
    return cells, valid


def _differs(cells: Any, value: float | None) -> Any:
    if value is None:
        return np.ones(cells.shape, bool)
    with np.errstate(over="ignore"):
        return cells != (cells.dtype.type(value) if cells.dtype.kind == "f" else value)


def strips(band: Any) -> Iterator[tuple[Any, Any]]:
    block = band.GetBlockSize()[1]
    rows = max(block, STRIP_CELLS // band.XSize // block * block)
    for top in range(0, band.YSize, rows):
        yield read_window(band, (0, top, band.XSize, min(rows, band.YSize - top)))
        band.FlushCache()


class _Survey:
    """What one band's cells have shown so far."""

    def __init__(self, band: Any) -> None:
        self.low, self.high, self.total, self.valid, self.not_finite = math.inf, -math.inf, 0.0, 0, 0
        self.whole, self.fits_float32, self.alike, self.pairs = True, True, 0, 0
        self.distinct: set[float] | None = set()
        self.bytes_seen = np.zeros(256, bool) if band.DataType in (gdal.GDT_Byte, gdal.GDT_UInt16) else None

    def add(self, strip: Any, holds_data: Any) -> None:
        values = strip.ravel() if holds_data.all() else strip[holds_data]
        with np.errstate(over="ignore", invalid="ignore"):
            subtotal = float(values.sum(dtype="float64"))
        if not math.isfinite(subtotal):
            finite = np.isfinite(values)
            self.not_finite += values.size - int(finite.sum())
            values = values[finite]
            subtotal = float(values.sum(dtype="float64"))
        if values.size == 0:
            return
        self.low, self.high = min(self.low, values.min().item()), max(self.high, values.max().item())
        self.total, self.valid = self.total + subtotal, self.valid + values.size
        self.whole = self.whole and (values.dtype.kind != "f" or bool((values == np.rint(values)).all()))
        self.bytes_seen = self.bytes_seen if self.high < 256 else None
        if self.bytes_seen is not None and not self.bytes_seen.all():
            self.bytes_seen[values] = True
        if self.fits_float32 and values.dtype.itemsize > 2 and values.dtype != "float32":
            with np.errstate(over="ignore"):
                self.fits_float32 = bool((values.astype("float32") == values).all())
        if self.whole and self.distinct is not None:
            self.distinct.update(np.unique(values)[: MAX_DISTINCT + 1].tolist())
            self.alike += int((strip[:, 1:] == strip[:, :-1]).sum() + (strip[1:] == strip[:-1]).sum())
            self.pairs += strip[:, 1:].size + strip[1:].size
        if not self.whole or (self.distinct and len(self.distinct) > MAX_DISTINCT):
            self.distinct = None

    def facts(self) -> dict[str, Any]:
        return {
            "min": self.low,
            "max": self.high,
            "mean": self.total / self.valid if self.valid else None,
            "valid": self.valid,
            "not_finite": self.not_finite,
            "whole": self.whole,
            "fits_float32": self.fits_float32,
            "unused_bytes": None if self.bytes_seen is None else np.flatnonzero(~self.bytes_seen).tolist(),
            "distinct": None if self.distinct is None else sorted(self.distinct),
            "alike_neighbours": self.alike / self.pairs if self.pairs else 0,
        }


def _surveyed(dataset: Any, bands: list[Any]) -> list[dict[str, Any]]:
    surveys = [_Survey(band) for band in bands]
    layout = layout_of(dataset) if len(bands) > FEW_BANDS else None
    if layout and layout.bands > 1:
        # Band after band, the whole file would be read for each.
        with layout.reading(TOGETHER_CELLS) as windows:
            for window, (band, survey) in itertools.product(windows, zip(bands, surveys)):
                survey.add(*read_window(band, window))
    else:
        for band, survey in zip(bands, surveys):
            for strip in strips(band):
                survey.add(*strip)
    return [survey.facts() for survey in surveys]


def _unread(band: Any) -> dict[str, Any]:
    nothing_known = {"whole": False, "fits_float32": band.DataType == gdal.GDT_Float32, "unused_bytes": None}
    return {
        **_Survey(band).facts(),
        **nothing_known,
        "distinct": None,
        "valid": band.XSize * band.YSize,
        "unread": True,
    }


def _palette(table: Any) -> int | None:
    """A checksum of the colours, by which two tables can be told apart."""
    if table is None:
        return None
    return zlib.crc32(repr([table.GetColorEntry(index) for index in range(table.GetCount())]).encode())


def _band(band: Any) -> dict[str, Any]:
    nodata = band.GetNoDataValue()
    return {
        "type": gdal.GetDataTypeName(band.DataType),
        "nodata": nodata if nodata is None or math.isfinite(nodata) else str(nodata),
        "scale": band.GetScale() or 1,
        "offset": band.GetOffset() or 0,
        "unit": band.GetUnitType(),
        "classified": bool(band.GetColorTable() or band.GetCategoryNames()),
        "palette": _palette(band.GetColorTable()),
        "masked": bool(band.GetMaskFlags() & gdal.GMF_PER_DATASET),
        "is_alpha": band.GetColorInterpretation() == gdal.GCI_AlphaBand,
    }


def inspect_raster(dataset: Any, header_only: bool = False) -> dict[str, Any]:
    transform = dataset.GetGeoTransform()
    width, height = dataset.RasterXSize, dataset.RasterYSize
    xs, ys = zip(*(gdal.ApplyGeoTransform(transform, x, y) for x in (0, width) for y in (0, height)))
    bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
    cells = [_unread(band) for band in bands] if header_only else _surveyed(dataset, bands)
    return {
        "type": "raster",
        "width": width,
        "height": height,
        "transform": transform,
        "crs": crs_of(dataset.GetSpatialRef()),
        "extent": [min(xs), min(ys), max(xs), max(ys)],
        "bands": [{**_band(band), **own, "label": label} for band, own, label in zip(bands, cells, labels_of(dataset))],
    }


def range_without(path: str, band: int, value: float) -> dict[str, Any]:
    """How many cells hold `value`, and the range of the others."""
    dataset = gdal.Open(path)
    source = dataset.GetRasterBand(band)
    low, high, count = math.inf, -math.inf, 0
    for strip, holds_data in strips(source):
        values = strip[holds_data]
        others = values[_differs(values, value)]
        count += values.size - others.size
        others = others[np.isfinite(others)]
        if others.size:
            low, high = min(low, others.min().item()), max(high, others.max().item())
    return {"count": count, "min": low, "max": high}


METHODS: list[Any] = [range_without]
