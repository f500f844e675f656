"""Ticks, labels and limits."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import dates, ticker

from ..cartography.lettering import UNPRINTABLE
from ..cartography.values import as_text


def lines(text: str, width: int, most: int = 3) -> str:
    return textwrap.fill(UNPRINTABLE.sub(" ", text), width, max_lines=most, placeholder=" …")


def figure(value: float) -> str:
    plain = value == 0 or 1e-5 <= abs(value) < 1e15
    return (f"{float(f'{value:.12g}') + 0:,.12f}".rstrip("0").rstrip(".") if plain else f"{value:.4g}").replace(
        "-", "−", 1
    )


def name_of(key: Any) -> str:
    if isinstance(key, np.datetime64):
        return str(np.datetime_as_string(key, unit="auto")).replace("T", " ")
    return as_text(key if isinstance(key, str) else float(key))


def scale(axis: Any, values: Any) -> None:
    """Ticks that suit times, years, counts or any numbers."""
    if values.dtype.kind == "M":
        locator = dates.AutoDateLocator(minticks=3)
        axis.set_major_locator(locator)
        axis.set_major_formatter(dates.ConciseDateFormatter(locator))
        return
    known = values[np.isfinite(values)]
    whole = bool((known % 1 == 0).all())
    years = whole and len(known) > 0 and known.min() >= 1000 and known.max() <= 2200
    bins = 6 if axis.axis_name == "x" and np.abs(known).max(initial=0) >= 1e6 else "auto"
    axis.set_major_locator(ticker.MaxNLocator(bins, integer=whole, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda value, _: f"{value:g}" if years else figure(value))


def crowded(labels: Sequence[str], inches: float) -> bool:
    """Whether names would not fit side by side under a chart so wide."""
    return (max(map(len, labels)) + 2) * len(labels) > inches * 12


def bulk(values: Any) -> tuple[float, float]:
    """The range to show: all of it, unless a few far values would squeeze the rest into a corner."""
    low, high = np.percentile(values, [1, 99])
    near = values[(values >= 2 * low - high) & (values <= 2 * high - low)]
    squeezed = len(values) >= 50 and high > low and np.ptp(values) > 3 * np.ptp(near)
    return (near.min(), near.max()) if squeezed else (values.min(), values.max())


def beyond(values: Any, limits: tuple[float, float], name: str, where: str) -> list[str]:
    """Says which values are shown at the edge of the range, and not where they are."""
    sides = ((values[values < limits[0]], "down to", np.min), (values[values > limits[1]], "up to", np.max))
    return [
        f"Off the scale, {where}: {len(far):,} {name} value{'s' * (len(far) > 1)}, "
        f"{reach} {figure(float(f'{furthest(far):.6g}'))}."
        for far, reach, furthest in sides
        if len(far)
    ]
