"""Measures a raster, a strip at a time so that memory does not grow with its size."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import gdal

from .crs import crs_of

STRIP_CELLS = 1 << 19
MAX_DISTINCT = 64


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


def _statistics(band: Any) -> dict[str, Any]:
    low, high, total, valid, not_finite = math.inf, -math.inf, 0.0, 0, 0
    whole, alike, pairs = True, 0, 0
    distinct: set[float] | None = set()
    bytes_seen = np.zeros(256, bool) if band.DataType in (gdal.GDT_Byte, gdal.GDT_UInt16) else None
    fits_float32 = True
    for strip, holds_data in strips(band):
        values = strip.ravel() if holds_data.all() else strip[holds_data]
        with np.errstate(over="ignore", invalid="ignore"):
            subtotal = float(values.sum(dtype="float64"))
        if not math.isfinite(subtotal):
            finite = np.isfinite(values)
            not_finite += values.size - int(finite.sum())
            values = values[finite]
            subtotal = float(values.sum(dtype="float64"))
        if values.size == 0:
            continue
        low, high = min(low, values.min().item()), max(high, values.max().item())
        total, valid = total + subtotal, valid + values.size
        whole = whole and (values.dtype.kind != "f" or bool((values == np.rint(values)).all()))
        bytes_seen = bytes_seen if high < 256 else None
        if bytes_seen is not None and not bytes_seen.all():
            bytes_seen[values] = True
        if fits_float32 and values.dtype.itemsize > 2 and values.dtype != "float32":
            with np.errstate(over="ignore"):
                fits_float32 = bool((values.astype("float32") == values).all())
        if whole and distinct is not None:
            distinct.update(np.unique(values)[: MAX_DISTINCT + 1].tolist())
            alike += int((strip[:, 1:] == strip[:, :-1]).sum() + (strip[1:] == strip[:-1]).sum())
            pairs += strip[:, 1:].size + strip[1:].size
        if not whole or (distinct and len(distinct) > MAX_DISTINCT):
            distinct = None
    return {
        "min": low,
        "max": high,
        "mean": total / valid if valid else None,
        "valid": valid,
        "not_finite": not_finite,
        "whole": whole,
        "fits_float32": fits_float32,
        "unused_bytes": None if bytes_seen is None else np.flatnonzero(~bytes_seen).tolist(),
        "distinct": None if distinct is None else sorted(distinct),
        "alike_neighbours": alike / pairs if pairs else 0,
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
        **_statistics(band),
    }


def inspect_raster(dataset: Any) -> dict[str, Any]:
    transform = dataset.GetGeoTransform()
    width, height = dataset.RasterXSize, dataset.RasterYSize
    xs, ys = zip(*(gdal.ApplyGeoTransform(transform, x, y) for x in (0, width) for y in (0, height)))
    return {
        "type": "raster",
        "width": width,
        "height": height,
        "transform": transform,
        "crs": crs_of(dataset.GetSpatialRef()),
        "extent": [min(xs), min(ys), max(xs), max(ys)],
        "bands": [_band(dataset.GetRasterBand(number + 1)) for number in range(dataset.RasterCount)],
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
