"""Measures a raster, a strip at a time so that memory does not grow with its size."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import gdal

from .crs import crs_of

STRIP_CELLS = 1 << 19
MAX_DISTINCT = 64


def _strips(band: Any) -> Iterator[Any]:
    block = band.GetBlockSize()[1]
    rows = max(block, STRIP_CELLS // band.XSize // block * block)
    for top in range(0, band.YSize, rows):
        yield band.ReadAsArray(0, top, band.XSize, min(rows, band.YSize - top))
        band.FlushCache()


def _valid(strip: Any, nodata: float | None) -> Any:
    if np.iscomplexobj(strip):
        strip = abs(strip)
    if nodata is None or math.isnan(nodata):
        return strip.ravel()
    with np.errstate(over="ignore"):
        gaps = strip == (strip.dtype.type(nodata) if strip.dtype.kind == "f" else nodata)
    return strip[~gaps] if gaps.any() else strip.ravel()


def _statistics(band: Any) -> dict[str, Any]:
    low, high, total, valid, not_finite = math.inf, -math.inf, 0.0, 0, 0
    whole, alike, pairs = True, 0, 0
    distinct: set[float] | None = set()
    for strip in _strips(band):
        values = _valid(strip, band.GetNoDataValue())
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
        "distinct": None if distinct is None else sorted(distinct),
        "alike_neighbours": alike / pairs if pairs else 0,
    }


def _band(band: Any) -> dict[str, Any]:
    nodata = band.GetNoDataValue()
    return {
        "type": gdal.GetDataTypeName(band.DataType),
        "nodata": nodata if nodata is None or math.isfinite(nodata) else str(nodata),
        "scale": band.GetScale() or 1,
        "offset": band.GetOffset() or 0,
        "unit": band.GetUnitType(),
        "classified": bool(band.GetColorTable() or band.GetCategoryNames()),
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
    for strip in _strips(source):
        values = _valid(strip, source.GetNoDataValue())
        others = _valid(values, value)
        count += values.size - others.size
        others = others[np.isfinite(others)]
        if others.size:
            low, high = min(low, others.min().item()), max(high, others.max().item())
    return {"count": count, "min": low, "max": high}


METHODS: list[Any] = [range_without]
