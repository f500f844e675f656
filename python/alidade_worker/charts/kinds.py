"""Each kind of chart."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from matplotlib import dates

from .axes import beyond, bulk, crowded, figure, lines, name_of, scale
from .band import Band
from .table import NO_DATA, Series, aggregated, in_order_met, is_known, split_by

MOST_NAMES, MOST_BINS, MOST_LISTED = 50, 60, 120
#: More points than this are one image inside a PDF or SVG.
MOST_VECTOR_POINTS = 20_000
INK = "#1c2128"


@dataclass
class Drawn:
    """What a kind has to say of what it drew."""

    by: str
    measure: str
    notes: list[str] = field(default_factory=list)
    marks: list[dict[str, Any]] = field(default_factory=list)
    #: If its names run down the side, how many lines of height they need.
    rows: float = 0


def _joined(series: list[Series], part: str) -> Any:
    return np.concatenate([getattr(one, part) for one in series])


def _keys(series: list[Series]) -> list[Any]:
    """Numbers and times in order; names in the table's order, with the missing last."""
    by = _joined(series, "by")
    if by.dtype.kind == "O":
        return sorted(in_order_met(by), key=lambda name: name == NO_DATA)
    return list(np.unique(by[np.isfinite(by)]))


def _repeats(series: list[Series]) -> bool:
    return any(len(part) > 1 for one in series for part in split_by(one).values())


def _combined(chart: dict[str, Any], series: list[Series]) -> Drawn:
    by, measure, how = chart["by"], chart.get("measure"), chart["aggregate"]
    if how == "count" or chart["raster"]:
        return Drawn(
            by, f"Number of {'cells' if chart['raster'] else 'rows'}" + (f" with {measure}" if measure else "")
        )
    if not _repeats(series):
        return Drawn(by, str(measure))
    note = f"Rows with the same {by} are combined: each mark is their {how}."
    return Drawn(by, f"{how.capitalize()} of {measure}", [note])


def _marks(series: list[Series], totals: list[dict[Any, float]]) -> list[dict[str, Any]]:
    if sum(map(len, totals)) > MOST_LISTED:
        return []
    return [
        {"group": one.name, "x": name_of(key), "y": y} for one, own in zip(series, totals) for key, y in own.items()
    ]


def _name_places(axes: Any, keys: list[Any], groups: int, drawn: Drawn) -> bool:
    """Names each place on an axis: under the chart if they fit, else down its side. Says whether it was the side."""
    labels = [name_of(key) for key in keys]
    sideways = crowded(labels, axes.figure.get_figwidth() * (0.85 if groups == 1 else 0.65))
    if sideways:
        labels = [lines(label, 34, 2) for label in labels]
        tallest = max(label.count("\n") + 1 for label in labels)
        drawn.rows = len(keys) * max(tallest + 0.3, min(groups, 6) * 0.6)
        axes.set_yticks(range(len(keys)), labels)
        axes.set_ylim(len(keys) - 0.4, -0.6)
    else:
        axes.set_xticks(range(len(keys)), [lines(label, 200) for label in labels])
        axes.set_xlim(-0.6, len(keys) - 0.4)
    axes.grid(False, axis="y" if sideways else "x")
    return sideways


def _largest(keys: list[Any], size: Callable[[Any], float], drawn: Drawn, what: str) -> list[Any]:
    if len(keys) <= MOST_NAMES:
        return keys
    drawn.notes.append(f"Of {len(keys):,} values of {drawn.by}, the {MOST_NAMES} {what} are shown.")
    return sorted(keys, key=lambda key: -size(key))[:MOST_NAMES]


def bar(axes: Any, chart: dict[str, Any], series: list[Series]) -> Drawn:
    drawn, keys, by = _combined(chart, series), _keys(series), _joined(series, "by")
    totals = [aggregated(one, chart["aggregate"]) for one in series]
    sideways = False

    def total(key: Any) -> float:
        return float(np.nansum([own.get(key, 0) for own in totals]))

    if by.dtype.kind == "M" or (by.dtype.kind == "f" and len(keys) > MOST_NAMES):
        places = dates.date2num(keys) if by.dtype.kind == "M" else np.array(keys)
        scale(axes.xaxis, by)
    else:
        keys = _largest(keys, lambda key: abs(total(key)), drawn, "largest")
        if by.dtype.kind == "O" and len(keys) > 12:
            keys.sort(key=lambda key: (key == NO_DATA, -total(key)))
        places = np.arange(len(keys))
        sideways = _name_places(axes, keys, len(series), drawn)
    width = 0.8 * (np.diff(places).min() if len(places) > 1 else 1) / len(series)
    heights = np.array([[own.get(key, np.nan) for key in keys] for own in totals])
    for at, (one, own) in enumerate(zip(series, heights)):
        centres = places + (at - (len(series) - 1) / 2) * width
        bars = (axes.barh if sideways else axes.bar)(centres, np.nan_to_num(own), width, color=one.colour)
        if len(series) == 1 and len(keys) <= (MOST_NAMES if sideways else 12):
            labels = [
                "no data" if np.isnan(y) else figure(round(y) if abs(y) > 999 else float(f"{y:.3g}")) for y in own
            ]
            axes.bar_label(bars, labels, padding=2, fontsize=7.5)
    axes.margins(**{"x" if sideways else "y": 0.12})
    scale(axes.xaxis if sideways else axes.yaxis, np.append(heights, 0))
    drawn.marks = _marks(series, totals)
    return drawn


def _along(axes: Any, series: list[Series]) -> Callable[[Any], Any]:
    """Sets up the horizontal axis, and gives the places of values on it."""
    by = _joined(series, "by")
    if by.dtype.kind != "O":
        scale(axes.xaxis, by)
        return np.array
    keys = _keys(series)
    every = -(-len(keys) // 30)
    slanted = {"rotation": 40, "ha": "right"} if crowded(keys[::every], axes.figure.get_figwidth() * 0.7) else {}
    axes.set_xticks(range(0, len(keys), every), [lines(key, 30, 2) for key in keys[::every]], **slanted)
    places = {key: at for at, key in enumerate(keys)}
    return lambda values: np.array([places[value] for value in values])


def line(axes: Any, chart: dict[str, Any], series: list[Series]) -> Drawn:
    drawn, place = _combined(chart, series), _along(axes, series)
    totals = [aggregated(one, chart["aggregate"]) for one in series]
    for one, own in zip(series, totals):
        xs = place(list(own))
        order = np.argsort(xs)
        xs, ys = xs[order], np.array(list(own.values()))[order]
        # A value between two gaps has no line to be seen by.
        known = np.pad(np.isfinite(ys), 1)
        dotted = known[1:-1] & ((len(xs) <= 40) | ~(known[:-2] | known[2:]))
        axes.plot(
            xs,
            ys,
            "o-",
            color=one.colour,
            linewidth=1.5 if len(xs) < 200 else 0.8,
            markersize=3,
            markevery=dotted.tolist(),
        )
    scale(axes.yaxis, np.array([0.0, *(y for own in totals for y in own.values())]))
    drawn.marks = _marks(series, totals)
    return drawn


def scatter(axes: Any, chart: dict[str, Any], series: list[Series]) -> Drawn:
    drawn, place = Drawn(chart["by"], chart["measure"]), _along(axes, series)
    whole = [is_known(one.by) & is_known(one.measure) for one in series]
    points = [[place(one.by[own]), one.measure[own]] for one, own in zip(series, whole)]
    shown = [list(pair) for pair in points]
    for side, name in enumerate((drawn.by, drawn.measure)):
        values = np.concatenate([pair[side] for pair in points])
        if values.dtype.kind == "f":
            low, high = bulk(values)
            drawn.notes += beyond(values, (low, high), name, "marked ✕ at the edge")
            for pair in shown:
                pair[side] = pair[side].clip(low - (high - low) / 25, high + (high - low) / 25)
    count = sum(own.sum() for own in whole)
    size, opacity = (22, 0.85) if count < 300 else (8, 0.55) if count < 10_000 else (2, 0.3)
    for one, (xs, ys), (across, up) in zip(series, points, shown):
        far = (xs != across) | (ys != up)
        style = {"color": one.colour, "rasterized": count > MOST_VECTOR_POINTS}
        axes.scatter(across[~far], up[~far], size, alpha=opacity, linewidths=0, **style)
        axes.scatter(across[far], up[far], 30, marker="x", **style)
    scale(axes.yaxis, _joined(series, "measure"))
    return drawn


def _bin_edges(values: Any, low: float, high: float, bins: int | None, whole: bool) -> Any:
    """Unless a number is asked for, bins of a round width."""
    if bins or low == high:
        return np.histogram_bin_edges(values, bins or 1, (low, high))
    room = (high - low) / min(MOST_BINS, max(6, 3 * len(values) ** (1 / 3)))
    power = 10 ** np.floor(np.log10(room))
    width = max(int(whole), next(step * power for step in (1, 2, 5, 10) if step * power >= room))
    edges = np.array([float(f"{at * width:.12g}") for at in range(int(low // width) - 1, int(high // width) + 3)])
    edges = edges[np.searchsorted(edges, low, "right") - 1 : np.searchsorted(edges, high, "right") + 1]
    return edges - 0.5 if whole and width == 1 else edges


def histogram(axes: Any, chart: dict[str, Any], series: list[Series]) -> Drawn:
    drawn = Drawn(chart["measure"], f"Number of {'cells' if chart['raster'] else 'rows'}")
    timed = series[0].measure.dtype.kind == "M"
    as_numbers = dates.date2num if timed else np.asarray
    values = as_numbers(np.concatenate([one.measure[np.isfinite(one.measure)] for one in series]))
    low, high = (values.min(), values.max()) if timed or chart["bins"] else bulk(values)
    edges = _bin_edges(values, low, high, chart["bins"], not timed and bool((values % 1 == 0).all()))
    far = []
    for one in series:
        counts = np.zeros(len(edges) - 1, int)
        for batch in map(as_numbers, one.batches()):
            counts += np.histogram(batch.clip(edges[0], edges[-1]), edges)[0]
            far.append(batch[(batch < edges[0]) | (batch > edges[-1])])
        if len(series) == 1:
            axes.bar(
                edges[:-1],
                counts,
                np.diff(edges),
                align="edge",
                color=one.colour,
                edgecolor="white",
                linewidth=0.4 * (len(counts) < 100),
            )
        else:
            axes.stairs(counts, edges, color=one.colour, fill=True, alpha=0.15)
            axes.stairs(counts, edges, color=one.colour, linewidth=1.4)
        ends = [name_of(np.datetime64(round(edge * 86400), "s")) for edge in edges] if timed else edges.tolist()
        drawn.marks += [{"group": one.name, "from": a, "to": b, "count": n} for a, b, n in zip(ends, ends[1:], counts)]
    drawn.notes += beyond(np.concatenate(far), (edges[0], edges[-1]), drawn.by, "counted in the end bar")
    drawn.marks = drawn.marks if len(drawn.marks) <= MOST_LISTED else []
    scale(axes.xaxis, series[0].measure if timed else values)
    scale(axes.yaxis, np.zeros(1))
    axes.grid(False, axis="x")
    return drawn


def box(axes: Any, chart: dict[str, Any], series: list[Series]) -> Drawn:
    drawn = Drawn(chart.get("by") or "", chart["measure"])
    drawn.notes.append("Boxes span the middle half, with the median; whiskers reach at most 1.5 box lengths further.")
    if isinstance(series[0], Band) and series[0].stride > 1:
        drawn.notes.append(f"Drawn from one cell in {series[0].stride}.")
    parts = [split_by(one) for one in series]
    keys = _largest(_keys(series), lambda key: sum(len(own.get(key, ())) for own in parts), drawn, "commonest")
    sideways = _name_places(axes, keys, len(series), drawn)
    samples = [
        (at, place, own[key]) for at, own in enumerate(parts) for place, key in enumerate(keys) if len(own.get(key, ()))
    ]
    reaches = np.array([bulk(sample) for _, _, sample in samples])
    low, high = reaches.min(), reaches.max()
    drawn.notes += beyond(
        np.concatenate([sample for _, _, sample in samples]), (low, high), drawn.measure, "marked ✕ at the edge"
    )
    width = 0.7 / len(series)
    for at, place, sample in samples:
        centre, colour = place + (at - (len(series) - 1) / 2) * width, series[at].colour
        q1, median, q3 = np.percentile(sample, [25, 50, 75])
        near = (sample >= q1 - 1.5 * (q3 - q1)) & (sample <= q3 + 1.5 * (q3 - q1))
        across, up = (axes.vlines, axes.hlines) if sideways else (axes.hlines, axes.vlines)
        up([centre] * 2, [sample[near].min(), q3], [q1, sample[near].max()], INK, linewidth=0.8)
        (axes.barh if sideways else axes.bar)(
            centre, q3 - q1, width * 0.85, q1, color=f"{colour}99", edgecolor=INK, linewidth=0.8
        )
        across(median, centre - width * 0.425, centre + width * 0.425, INK, linewidth=1.6)
        outliers = np.unique(sample[~near])
        shown = outliers.clip(low - (high - low) / 25, high + (high - low) / 25)
        for marker, size, some in (("o", 2, shown[shown == outliers]), ("x", 5, shown[shown != outliers])):
            spots = (np.full(len(some), centre), some)[:: -1 if sideways else 1]
            axes.plot(*spots, marker, color=INK, markersize=size, alpha=0.6, rasterized=len(some) > 2000)
        summary = {"count": len(sample), "min": sample.min(), "q1": q1, "median": median, "q3": q3, "max": sample.max()}
        drawn.marks.append({"group": series[at].name, "x": name_of(keys[place]), **summary})
    drawn.marks = drawn.marks if len(drawn.marks) <= MOST_NAMES else []
    axes.use_sticky_edges = False
    scale(axes.xaxis if sideways else axes.yaxis, _joined(series, "measure"))
    return drawn


KINDS = {kind.__name__: kind for kind in (bar, line, scatter, histogram, box)}
