"""Reads a column or a band in bulk, and says how its values are spread."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import QgsClassificationJenks

from ..vectors import opened

STRIP_CELLS = 4_000_000
#: Above this many values, QGIS's natural breaks would take a sample at random.
JENKS_VALUES = 3000
#: Values this close, as a share of their size, differ only by rounding, as the areas of equal shapes do.
NOISE = 1e-9


def column_batches(source: dict[str, Any], columns: Sequence[str], with_shape: bool = False) -> Iterator[list[Any]]:
    """The columns as masked arrays, some rows at a time; `with_shape` leaves out the rows that have none."""
    with opened(source) as (_, layer):
        unread = [field.GetName() for field in layer.schema if field.GetName() not in columns]
        layer.SetIgnoredFields(unread if with_shape else [*unread, "OGR_GEOMETRY"])
        shape = layer.GetGeometryColumn() or "wkb_geometry"
        for batch in layer.GetArrowStreamAsNumPy():
            kept = np.not_equal(np.ma.filled(batch[shape], None), None) if with_shape else slice(None)
            yield [np.ma.array(batch[name], copy=True)[kept] for name in columns]


def band_strips(path: str, number: int = 1) -> Iterator[Any]:
    dataset = gdal.Open(path)
    band = dataset.GetRasterBand(number)
    rows = max(1, STRIP_CELLS // band.XSize)
    for top in range(0, band.YSize, rows):
        window = (0, top, band.XSize, min(rows, band.YSize - top))
        yield np.ma.array(band.ReadAsArray(*window), mask=band.GetMaskBand().ReadAsArray(*window) == 0).ravel()


def _batches(values: dict[str, Any]) -> Iterator[Any]:
    if values.get("column"):
        return (column for (column,) in column_batches(values, [values["column"]], with_shape=True))
    return band_strips(values["path"])


def present(batch: Any) -> Any:
    """Which values are data: not null, blank or infinite."""
    known = ~np.ma.getmaskarray(batch)
    data = np.ma.getdata(batch)
    if data.dtype.kind in "OS":
        return known & (data != b"") & np.not_equal(data, None)
    return known & np.isfinite(data) if data.dtype.kind in "fM" else known


def _numbers(batch: Any) -> Any:
    return np.ma.getdata(batch)[present(batch)].astype(float)


def _distinct(ordered: Any) -> Any:
    """The highest of each run of values that differ only by rounding."""
    values = np.unique(ordered)
    return values[np.append(np.diff(values) > np.minimum(NOISE * np.abs(values[1:]), 0.5), True)]


def _breaks(ordered: Any, distinct: Any, method: str | None, classes: int) -> Any:
    low, high = ordered[[0, -1]]
    if method == "equal":
        return np.linspace(low, high, classes + 1)[1:-1]
    if not method or len(distinct) <= classes:
        return distinct[:-1] if method else []
    if method == "quantile":
        breaks = np.quantile(ordered, np.arange(1, classes) / classes)
        # Where the highest value fills several classes, it still gets one to itself.
        return np.where(breaks < ordered[ordered > distinct[-2]][0], breaks, distinct[-2])
    sample = ordered[np.linspace(0, len(ordered) - 1, min(len(ordered), JENKS_VALUES)).round().astype(int)]
    return [found.upperBound() for found in QgsClassificationJenks().classes(sample.tolist(), classes)[:-1]]


def survey_numbers(values: dict[str, Any], method: str | None = None, classes: int = 1) -> dict[str, Any] | None:
    """None if there are no numbers, or only true and false. Breaks among millions of cells come from a sample."""
    kept: list[Any] = []
    rows, count, stride, low, high, whole = 0, 0, 1, np.inf, -np.inf, True
    for batch in _batches(values):
        if batch.dtype.kind == "b":
            return None
        numbers = _numbers(batch)
        rows, count = rows + len(batch), count + len(numbers)
        low, high = numbers.min(initial=low), numbers.max(initial=high)
        whole = whole and bool((numbers % 1 == 0).all())
        kept.append(np.sort(numbers)[stride // 2 :: stride].copy())
        if count > stride * 2 * STRIP_CELLS:
            kept, stride = [some[::2].copy() for some in kept], stride * 2
    if not count:
        return None
    ordered = np.sort(np.concatenate(kept))
    ordered[[0, -1]] = low, high
    distinct = _distinct(ordered)
    drawn = np.clip(_breaks(ordered, distinct, method, classes), low, high)
    tops = distinct[np.searchsorted(distinct, ordered[np.searchsorted(ordered, drawn, side="right") - 1])]
    breaks = [at for at in np.unique(np.maximum(drawn, tops)) if at < high]
    places = np.searchsorted(ordered, breaks, side="right")
    return {
        "count": count,
        "missing": rows - count,
        "min": low,
        "max": high,
        "usual": np.percentile(ordered, [2, 98]).tolist(),
        "whole": whole,
        "varies": len(distinct) > 1,
        "cuts": [{"at": at, "below": ordered[place - 1], "above": ordered[place]} for at, place in zip(breaks, places)],
    }


def count_classes(values: dict[str, Any], limits: list[float]) -> list[int]:
    counts = np.zeros(len(limits) + 1, int)
    for batch in _batches(values):
        counts += np.bincount(np.searchsorted(limits, _numbers(batch)), minlength=len(counts))
    return counts.tolist()


def as_text(value: Any) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def survey_categories(values: dict[str, Any], most: int) -> dict[str, Any]:
    """Times are taken by their day."""
    counts: Counter[Any] = Counter()
    rows = 0
    for batch in _batches(values):
        rows += len(batch)
        data = np.ma.getdata(batch)[present(batch)]
        kinds, numbers = np.unique(data.astype("datetime64[D]") if data.dtype.kind == "M" else data, return_counts=True)
        counts.update(dict(zip(kinds.tolist(), numbers.tolist())))
    count = sum(counts.values())
    commonest = [[as_text(value), number] for value, number in counts.most_common(most)]
    return {"commonest": commonest, "kinds": len(counts), "count": count, "missing": rows - count}
