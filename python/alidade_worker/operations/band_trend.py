"""The least-squares line through each cell's values against time."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import stats

from .remarks import Refusal, note, plural
from .series import Series, Steps

LEAST = 3
YEARS = {"day": 1 / 365.25, "year": 1, "decade": 10}


def _fit(cube: Any, times: Any) -> list[Any]:
    """Slope, p-value and R squared. scipy's linregress goes cell by cell once there are gaps, which takes minutes."""
    present = np.isfinite(cube)
    count = present.sum(0)
    x = np.where(present, times[:, None] - times @ present / count, 0)
    y = np.where(present, cube - np.nanmean(cube, 0, "float64"), 0)
    xx, xy, yy = (np.einsum("ij,ij->j", a, b) for a, b in ((x, x), (x, y), (y, y)))
    # A constant cell's mean may be rounded, and must not show as a perfect fit.
    constant = np.fmin.reduce(cube) == np.fmax.reduce(cube)
    r_squared = np.where(constant, 0, np.minimum(1, xy**2 / (xx * yy)))
    p = stats.f.sf((count - 2) * r_squared / (1 - r_squared), 1, count - 2)
    enough = (count >= LEAST) & (xx > 1e-18)
    return [np.where(enough, values, np.nan) for values in (np.where(constant, 0, xy / xx), p, r_squared)]


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    series, tally = Series(parameters), np.zeros(4, int)
    count = len({step["time"] for step in series.periods[0]["steps"]})
    if count < LEAST:
        raise Refusal(f"Too few dates: a trend needs at least {LEAST}, and there are {count}. Widen FROM and TO.")
    if not series.dated and parameters["PER"]:
        raise Refusal("PER needs dates, and not every band has one. Give DATES.", "MISSING_ARGUMENT")
    unit = parameters["PER"] or ("year" if series.dated else "band")

    def fit(cube: Any, steps: Steps) -> list[Any]:
        times = np.array([step["time"] - steps[0]["time"] for step in steps]) / YEARS.get(unit, 1)
        slope, p, r_squared = _fit(cube, times)
        tally[:] += [np.sum(cells) for cells in (np.isfinite(slope), slope > 0, slope < 0, p < 0.05)]
        return [slope, p, r_squared]

    paths = [parameters[name] for name in ("OUTPUT", "P_VALUE", "R_SQUARED")]
    patchy = series.write_by_cell(paths, fit, series.cell_type)
    if patchy:
        note(f"In {plural(patchy, 'cell')}, some of the bands have no value; the line is fitted if {LEAST} remain.")
    if not series.dated:
        note("The bands have no dates, so they were taken to be evenly spaced, in the order given.")
    fitted, rising, falling, significant = tally.tolist()
    summary = (
        f"Linear trend per {unit} over {series.described}: of {plural(fitted, 'cell')}, {rising:,} rise and "
        f"{falling:,} fall; {significant:,} have p < 0.05, with no allowance for seasons, serial correlation or the "
        "number of tests."
    )
    counts = {"cells_fitted": fitted, "cells_rising": rising, "cells_falling": falling}
    return {**series.values(summary), "per": unit, **counts}
