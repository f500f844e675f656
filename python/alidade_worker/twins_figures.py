"""Lays a twin's result beside the base result, as figures that should agree."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from osgeo import gdal

from .twins_frame import Frame, placed, wrapped
from .twins_read import SHAPE, Grid, Report, Table

RELATIVE = 0.002
METRES = 0.3
TIED_CELLS = 0.02
KEYS = re.compile(r"(\w+_)?fid(_\d*)?|cat_?|twin_key", re.IGNORECASE)
NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?")
# What differs between any two runs: folders, a twin's file format, ids and the time of day.
INCIDENTAL = re.compile(
    r"(?<![^\s\"'<>=])[^\s\"'<>=]*(?:twins|runs)/[^/\s]+/"
    r"|\.geojson|\.gpkg(?:\|layername=\w+)?|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
)
CLOCK = re.compile(r"\d\d:\d\d:\d\d(?:\.\d+)?")


@dataclass
class Figure:
    """Each of `found` should be within `allowed` of `expected`, or missing where it is; `spare` of them need not."""

    expected: Any
    found: Any
    allowed: Any = 0
    spare: float = 0


@dataclass
class Terms:
    frame: Frame
    coordinate_columns: list[str]
    # The geotransforms of the rasters that the base run read.
    grids: list[Any]
    random: bool


Figures = dict[str, Figure]


def _numbers(expected: Any, found: Any, terms: Terms, least: Any = 1e-6, moved: bool = False) -> Figure:
    """A number that is a coordinate of the site may come in the twin's CRS; if `moved`, it must."""
    expected, found, frame = np.array(expected, float), np.array(found, float), terms.frame
    allowed = np.abs(expected) * RELATIVE + least
    choices = [np.where(np.abs(np.abs(found - expected) - 360) < 0.5, found - 360 * np.sign(found - expected), found)]
    if frame["shift"]:
        choices.append(np.where(np.abs(np.abs(found) - 180) < 0.1, wrapped(found - frame["shift"]), found))
    for site, origin, scale in zip(frame["site"], frame["origin"], frame["scale"]):
        on_site = np.abs(expected - site) < 2000
        back = site + (wrapped(found - origin) if frame["shift"] else found - origin) / scale
        choices = [np.where(on_site & moved, back, choice) for choice in choices]
        choices.append(np.where(on_site, back, choices[0]))
        allowed = np.where(on_site, METRES, allowed)
    nearest = np.nan_to_num(np.abs(np.array(choices) - expected), nan=np.inf).argmin(0)
    return Figure(expected, np.choose(nearest, choices), allowed)


def _moments(name: str, expected: Any, found: Any) -> Figures:
    """Two random draws from one distribution agree within five standard errors."""
    expected, found = (values[np.isfinite(values)] for values in (np.array(expected, float), np.array(found, float)))
    if not (expected.size and found.size):
        return {f"{name}, any value": Figure(expected.size > 0, found.size > 0)}
    spread = max(expected.std(), found.std())
    error = spread * (0.1 + 7 / np.sqrt(expected.size)) + RELATIVE * abs(expected.mean()) + 1e-6
    return {
        f"{name}, mean": Figure(expected.mean(), found.mean(), error),
        f"{name}, spread": Figure(expected.std(), found.std(), error),
    }


def _is_numeric(values: list[Any]) -> bool:
    return all(value is None or isinstance(value, (int, float)) for value in values)


def _texts(values: list[Any]) -> Any:
    return np.array([INCIDENTAL.sub("", str(value)) if value is not None else "NULL" for value in values], object)


def _column(expected: list[Any], found: list[Any], terms: Terms, moved: bool) -> Figure:
    if _is_numeric(expected) and _is_numeric(found):
        reals = [abs(value) for value in expected if isinstance(value, float) and np.isfinite(value)]
        return _numbers(expected, found, terms, 1e-6 + (5e-4 * float(np.median(reals)) if reals else 0), moved)
    old, new = _texts(expected), _texts(found)
    for index in np.nonzero(old != new)[0]:
        same_words = NUMBER.sub("", old[index]) == NUMBER.sub("", new[index])
        if (
            same_words
            and "." in old[index] + new[index]
            and not misses([_printed(old[index], new[index], terms)]).any()
        ):
            new[index] = old[index]
    return Figure(old, new)


def _pairing(base: Table, twin: Table, names: list[str]) -> Any:
    """For each of the twin's rows, the base row that is nearest in place, and then in its values."""
    places = [np.nan_to_num(table.shapes[:, :6], nan=1e9) for table in (base, twin)]
    columns = []
    for name in names:
        pair = base.columns[name], twin.columns[name]
        numeric = all(map(_is_numeric, pair))
        columns.append([np.nan_to_num(np.array(one, float), nan=-1e9) if numeric else _texts(one) for one in pair])
    free, order = np.ones(len(base.shapes), bool), []
    for row, place in enumerate(places[1]):
        distances = np.where(free, np.abs(places[0] - place).max(1), np.inf)
        near = np.nonzero(distances <= distances.min() + METRES)[0]
        costs = np.zeros(len(near))
        for old, new in columns if len(near) > 1 else []:
            if old.dtype == object:
                costs += old[near] != new[row]
            else:
                costs += np.abs(old[near] - new[row]) / (np.abs(old[near]) + abs(new[row]) + 1e-9)
        order.append(near[costs.argmin()])
        free[order[-1]] = False
    return np.array(order, int)


def _counts_rows(values: list[Any]) -> bool:
    return any(values == list(range(first, first + len(values))) for first in (0, 1))


def table_figures(base: Table, twin: Table, terms: Terms) -> Figures:
    wanted = [name for name in base.columns if not KEYS.fullmatch(name)]
    names = [name for name in wanted if name in twin.columns]
    rows, size = len(base.shapes), SHAPE.index("size")
    figures = {
        "rows": Figure(rows, len(twin.shapes), 0.1 * rows + 2 * np.sqrt(rows) if terms.random else 0),
        "columns": Figure(_texts([", ".join(wanted)]), _texts([", ".join(names)])),
    }
    if terms.random:
        for index in (SHAPE.index("centre x"), SHAPE.index("centre y"), size):
            figures.update(_moments(SHAPE[index], base.shapes[:, index], twin.shapes[:, index]))
        return figures
    total = np.nansum(base.shapes[:, size])
    figures["total size"] = Figure(total, np.nansum(twin.shapes[:, size]), total * RELATIVE + 0.05)
    if rows != len(twin.shapes) or not rows:
        return figures
    # A column that numbers the rows in both says nothing of the ground.
    names = [name for name in names if not (_counts_rows(base.columns[name]) and _counts_rows(twin.columns[name]))]
    order = _pairing(base, twin, names)
    old, new = dict(zip(SHAPE, base.shapes[order].T)), dict(zip(SHAPE, twin.shapes.T))
    reach = METRES + 5e-4 * np.hypot(old["east"] - old["west"], old["north"] - old["south"])
    figures.update({f"shapes, {name} (m)": Figure(old[name], new[name], reach) for name in SHAPE[:6]})
    slack = np.where(old["dimension"] == 2, 0.003 * old["outline"] + 1e-3, 0.03)
    figures["shapes, size"] = Figure(old["size"], new["size"], old["size"] * RELATIVE + slack)
    figures["shapes, dimension"] = Figure(old["dimension"], new["dimension"])
    for name in ("Z", "M"):
        if np.nan_to_num(old[name]).any():
            figures[f"shapes, {name}"] = Figure(old[name], new[name], np.abs(old[name]) * RELATIVE + 0.01)
    for name in names:
        expected = [base.columns[name][row] for row in order]
        figures[f"column {name}"] = _column(expected, twin.columns[name], terms, name in terms.coordinate_columns)
    return figures


def _cell_area(grid: Grid) -> float:
    middle = np.array(grid.cells.shape[:0:-1]) / 2
    corners = grid.ground.metres(placed(grid.geotransform, middle + np.array([[0, 0], [1, 0], [0, 1]])), grid.crs)
    return float(abs(np.linalg.det(corners[1:] - corners[0])))


def _positions(base: Grid, twin: Grid) -> Any:
    """Where the centres of the base's cells fall among the twin's columns and rows."""
    centres = np.indices(base.cells.shape[1:])[::-1].reshape(2, -1).T + 0.5
    if not (base.geotransform and twin.geotransform):
        return centres
    points = placed(base.geotransform, centres)
    if (base.crs, base.ground) != (twin.crs, twin.ground):
        points = twin.ground.coordinates(base.ground.metres(points, base.crs), twin.crs, twin.geotransform[0])
    return placed(gdal.InvGeoTransform(twin.geotransform), points)


def _sample(cells: Any, positions: Any) -> Any:
    column, row = np.floor(np.clip(np.nan_to_num(positions, nan=-1), -1, cells.shape[::-1])).astype(int).T
    return np.pad(cells, 1, constant_values=np.nan)[row + 1, column + 1]


def grid_figures(base: Grid, twin: Grid, terms: Terms) -> Figures:
    figures = {"bands": Figure(len(base.cells), len(twin.cells))}
    positions = _positions(base, twin)
    inherited = base.geotransform and any(np.allclose(base.geotransform[1::4], grid[1::4]) for grid in terms.grids)
    own_grid = not inherited and np.abs(positions % 1 - 0.5).max() > 0.05
    areas = [_cell_area(grid) if grid.geotransform else 1 for grid in (base, twin)]
    figures["cell size (m)"] = Figure(areas[0] ** 0.5, areas[1] ** 0.5, areas[0] ** 0.5 * (0.05 if own_grid else 0.003))
    for band, (old, new) in enumerate(zip(base.cells, twin.cells), 1):
        valid = np.isfinite(old)
        count = valid.sum()
        # Another grid may gain or lose a cell all along the edge of the data.
        edge = sum(np.abs(np.diff(np.pad(valid, 1).astype(int), axis=axis)).sum() for axis in (0, 1))
        slack = count * TIED_CELLS + (edge / 2 if own_grid else 0) + (5 * count**0.5 if terms.random else 0)
        covered = Figure(count * areas[0], np.isfinite(new).sum() * areas[1], slack * areas[0])
        figures[f"band {band}, area covered (m2)"] = covered
        if terms.random:
            figures.update(_moments(f"band {band}", old, new))
            continue
        expected, found = old.ravel(), _sample(new, positions)
        if own_grid:
            around = [_sample(new, positions + np.array([x, y])) for x in (-0.5, 0.5) for y in (-0.5, 0.5)]
            between = np.clip(expected, np.fmin.reduce(around), np.fmax.reduce(around))
            found = np.where(np.isnan(expected) & ~np.isnan(around).any(0), found, between)
        values, counts = np.unique(old[valid], return_counts=True)
        spread = np.subtract(*np.percentile(values, [90, 10])) if count else 0
        rounded = len(values) > 32 and not (values % 1).any()
        least = max(spread * (0.02 if own_grid else 5e-4), 1 if rounded else 1e-9)
        figure = _numbers(expected, found, terms, least)
        # Ties are counted against the cells that say something, or a thin line could move unseen.
        telling = count - (counts.max() if len(values) > 1 else 0)
        figure.spare = telling * TIED_CELLS * (3 if own_grid else 1)
        figures[f"band {band}"] = figure
    return figures


def _printed(expected: str, found: str, terms: Terms, ordered: bool = True) -> Figure:
    old, new = (NUMBER.findall(CLOCK.sub("", INCIDENTAL.sub("", text))) for text in (expected, found))
    if len(old) != len(new):
        return Figure(_texts([f"{len(old)} numbers"]), _texts([f"{len(new)} numbers"]))
    if not ordered:
        old, new = sorted(old, key=float), sorted(new, key=float)
    last_digits = [1.01 * 10.0 ** -len(text.split(".")[1]) if "." in text else 0 for text in old]
    return _numbers(old, new, terms, np.array(last_digits) + 1e-9)


def report_figures(base: Report, twin: Report, terms: Terms) -> Figures:
    if terms.random:
        return _moments("numbers", *(NUMBER.findall(INCIDENTAL.sub("", one.words)) for one in (base, twin)))
    figure = _printed(base.words, twin.words, terms)
    if not base.ordered and misses([figure]).any():
        figure = _printed(base.words, twin.words, terms, ordered=False)
    return {"numbers": figure}


def misses(figures: list[Figure]) -> Any:
    """Which values match none of the base runs, nor lie between them."""
    found = np.atleast_1d(figures[0].found)
    alike = [one for one in figures if np.shape(one.found) == np.shape(figures[0].found)]
    expected = np.array([np.atleast_1d(one.expected) for one in alike if np.atleast_1d(one.found).dtype == found.dtype])
    if found.dtype == object:
        return ~(expected == found).any(0)
    expected, found = expected.astype(float), found.astype(float)
    allowed = np.nan_to_num(figures[0].allowed)
    between = (found >= np.fmin.reduce(expected) - allowed) & (found <= np.fmax.reduce(expected) + allowed)
    return ~(between | (expected == found).any(0) | (np.isnan(found) & np.isnan(expected).any(0)))
