"""The rows that a chart shows, as arrays."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..cartography.values import as_text, column_batches, present
from ..operations.layers import source

NO_DATA = "No data"
ISO_DATE = re.compile(r"\d{4}-\d\d(-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?)?)?")


@dataclass
class Series:
    """One group's rows. `by` is text, numbers or times; a missing `measure` is NaN."""

    name: str | None
    colour: str
    by: Any
    measure: Any

    def batches(self) -> Iterator[Any]:
        """Every known measure, some at a time."""
        yield self.measure[np.isfinite(self.measure)]

    def tally(self) -> tuple[int, int]:
        """How many rows it stands for, and how many of those can be drawn."""
        return len(self.by), int((is_known(self.by) & is_known(self.measure)).sum())


def names(column: Any) -> Any:
    """Each value as text, with a name for the missing ones."""
    known = present(column)
    kinds, places = np.unique(np.ma.getdata(column)[known], return_inverse=True)
    texts = np.full(len(column), NO_DATA, object)
    texts[known] = np.array([as_text(kind) for kind in kinds.tolist()], object)[places]
    return texts


def _on_axis(column: Any) -> Any:
    """Numbers or times with NaN for the missing, if the column holds those; else names."""
    known, data = present(column), np.ma.getdata(column)
    if data.dtype.kind in "iuf":
        return np.where(known, data.astype(float), np.nan)
    if data.dtype.kind == "M":
        return np.where(known, data, np.datetime64("NaT", "D"))
    texts = names(column)
    if known.any() and all(ISO_DATE.fullmatch(text) for text in set(texts[known])):
        try:
            return np.where(known, texts, "NaT").astype(str).astype("datetime64[s]")
        except ValueError:
            # Such as the season 2019-20.
            return texts
    return texts


def in_order_met(values: Any) -> list[Any]:
    return list(dict.fromkeys(values.tolist()))


def _groups(column: Any, chart: dict[str, Any]) -> list[tuple[str, str, Any]]:
    """The largest groups by name, each with its colour and its rows; then the rest as one, and those with no name."""
    texts, known = names(column), present(column)
    kinds, first, counts = np.unique(np.ma.getdata(column)[known], return_index=True, return_counts=True)
    kept = texts[known][first[np.sort(np.argsort(-counts, kind="stable")[: len(chart["palettes"])])]]
    groups = [(name, colour, known & (texts == name)) for name, colour in zip(kept, chart["palettes"][len(kept) - 1])]
    groups.append((f"Other ({len(kinds) - len(kept):,})", chart["other"], known & ~np.isin(texts, kept)))
    groups.append((NO_DATA, chart["no_data"], ~known))
    return [group for group in groups if group[2].any()]


def read_series(uri: str, chart: dict[str, Any]) -> list[Series]:
    wanted = list(dict.fromkeys(chart[role] for role in ("by", "measure", "group") if chart.get(role)))
    batches = column_batches(source(uri), wanted)
    columns = dict(zip(wanted, map(np.ma.concatenate, zip(*batches))))
    rows = len(columns[wanted[0]])
    by = _on_axis(columns[chart["by"]]) if chart.get("by") else np.full(rows, "", object)
    measure = np.ones(rows)
    if chart.get("measure"):
        column = columns[chart["measure"]]
        measure = _on_axis(column.astype(float) if column.dtype.kind == "b" else column)
    if not chart.get("group"):
        return [Series(None, chart["palettes"][0][0], by, measure)]
    return [
        Series(name, colour, by[own], measure[own]) for name, colour, own in _groups(columns[chart["group"]], chart)
    ]


def is_known(values: Any) -> Any:
    return np.ones(len(values), bool) if values.dtype.kind == "O" else np.isfinite(values)


def split_by(series: Series) -> dict[Any, Any]:
    """The known measures at each value of `by`."""
    if series.by.dtype.kind == "O" and (series.by == series.by[0]).all():
        # Sorting millions of texts is slow.
        return {series.by[0]: series.measure[np.isfinite(series.measure)]}
    placed = is_known(series.by)
    keys, places, counts = np.unique(series.by[placed], return_inverse=True, return_counts=True)
    parts = np.split(series.measure[placed][np.argsort(places, kind="stable")], np.cumsum(counts)[:-1])
    return {key: part[np.isfinite(part)] for key, part in zip(keys, parts)}


def aggregated(series: Series, how: str) -> dict[Any, float]:
    """NaN where no row has a measure."""
    combine: Any = len if how == "count" else getattr(np, how)
    return {
        key: float(combine(part)) if len(part) or how == "count" else np.nan for key, part in split_by(series).items()
    }
