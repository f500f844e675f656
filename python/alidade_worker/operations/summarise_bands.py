"""One statistic of each cell's values through the bands of a series."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from ..blocks import Window
from .remarks import note, plural
from .series import Series, Steps, warn_of_gaps


def _running(series: Series, statistic: str, window: Window, steps: Steps) -> list[Any]:
    """The statistics that can be carried from band to band."""
    size = window[2] * window[3]
    counts, total, low, high = np.zeros(size, "int32"), np.zeros(size), np.full(size, np.nan), np.full(size, np.nan)
    for cells, has_gaps in series.batches(window, steps):
        present = cells == cells if has_gaps else None
        counts += len(cells) if present is None else present.sum(0, dtype="int32")
        if statistic in ("mean", "sum"):
            cells = cells if present is None else np.where(present, cells, 0)
            total += cells[0] if len(cells) == 1 else cells.sum(0, dtype="float64")
        if statistic in ("min", "range"):
            np.fmin(low, np.fmin.reduce(cells), out=low)
        if statistic in ("max", "range"):
            np.fmax(high, np.fmax.reduce(cells), out=high)
    total[counts == 0] = np.nan
    found = {"count": counts, "sum": total, "mean": total / counts, "min": low, "max": high, "range": high - low}
    return [found[statistic], counts]


def _percentile(percent: float, cube: Any, _: Steps) -> list[Any]:
    """np.nanpercentile goes cell by cell, so cells with equally many values are given to np.percentile together."""
    ordered, counts = np.sort(cube.T), np.isfinite(cube).sum(0)
    found = np.full(len(counts), np.nan)
    for count in np.unique(counts[counts > 0]):
        found[counts == count] = np.percentile(ordered[counts == count, :count], percent, axis=1)
    return [found]


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    series, statistic, paths = Series(parameters), parameters["STATISTIC"], [parameters["OUTPUT"]]
    percent = 50 if statistic == "median" else parameters["PERCENTILE"]
    if statistic == "stdev":
        patchy = series.write_by_cell(paths, lambda cube, _: [np.nanstd(cube, 0, "float64")], series.cell_type)
    elif statistic in ("median", "percentile"):
        patchy = series.write_by_cell(paths, partial(_percentile, percent), series.cell_type)
    else:
        cell_type = "Float64" if statistic == "sum" else series.cell_type
        patchy = series.write(paths, partial(_running, series, statistic), cell_type)
    name = {"percentile": f"percentile {percent:g}", "stdev": "standard deviation"}.get(statistic, statistic)
    if statistic == "sum":
        warn_of_gaps(patchy, "the sum there is of the others only")
    elif patchy and statistic != "count":
        note(f"In {plural(patchy, 'cell')}, some of the bands have no value; the {name} there is of the others.")
    return series.values(f"Each cell's {name} over {series.described}{series.grouping()}.")
