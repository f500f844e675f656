"""Edits the shapes and measures of a working copy, and says where long edges need more vertices."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from ..crs import reference
from ..vectors import CUT_AT, geometries, is_cut_at_180, opened, quote
from .ellipsoid import (
    LONLAT,
    cut_at_antimeridian,
    geod,
    ground_area,
    ground_length,
    in_space,
    mover,
    unit_metres,
    unwrapped,
)
from .paths import Path, map_paths, moved, parts_of, paths_of, union

Source = dict[str, Any]
# No projection that is in use bends a shorter edge by more than centimetres.
SHORT_METRES = 500
MOST_VERTICES = 2_000_000


def edit_rows(source: Source, edit: Callable[[Any, Any], None]) -> None:
    with opened(source, update=True) as (_, layer):
        layer.StartTransaction()
        for feature in layer:
            shape = feature.GetGeometryRef()
            if shape is not None and not shape.IsEmpty():
                edit(feature, shape)
                layer.SetFeature(feature)
        layer.CommitTransaction()
        table, column = quote(layer.GetName()), quote(layer.GetGeometryColumn())
    # GDAL's own recount goes by the index, whose single precision is a metre coarse at 180°.
    with opened(source, update=True) as (dataset, _):
        edges = ", ".join(f"{end}(ST_{end}{axis}({column}))" for end in ("Min", "Max") for axis in "XY")
        dataset.ExecuteSQL(f"UPDATE gpkg_contents SET (min_x, min_y, max_x, max_y) = (SELECT {edges} FROM {table})")


def _edit_shapes(source: Source, change: Callable[[Any], Any]) -> None:
    edit_rows(source, lambda feature, shape: feature.SetGeometry(change(shape)))


def _mover_of(meridian: float | None, affine: list[float] | None) -> Callable[[Any, Any], tuple[Any, Any]]:
    def move(xs: Any, ys: Any) -> tuple[Any, Any]:
        if meridian is not None:
            xs = unwrapped(xs)
            xs = xs - 360 * round(((xs.min() + xs.max()) / 2 - meridian) / 360)
        a = affine or [0, 1, 0, 0, 0, 1]
        return a[0] + a[1] * xs + a[2] * ys, a[3] + a[4] * xs + a[5] * ys

    return move


def move_vertices(
    source: Source, between: list[str] | None = None, meridian: float | None = None, affine: list[float] | None = None
) -> None:
    """Takes shapes from one CRS to another, then to within half a turn of `meridian`, then through `affine`."""
    across = mover(*(between or (LONLAT, LONLAT)))
    _edit_shapes(source, lambda shape: moved(shape, lambda xs, ys: _mover_of(meridian, affine)(*across(xs, ys))))


def move_columns(source: Source, pairs: list[list[str]], between: list[str], affine: list[float] | None = None) -> None:
    """Takes positions, in two columns or as "x, y" in one, through `affine` and then from one CRS to another."""
    in_degrees = reference(between[1]).IsGeographic()

    def move(x: Any, y: Any) -> tuple[float, float]:
        xs, ys = mover(*between)(*_mover_of(None, affine)(np.array([float(x)]), np.array([float(y)])))
        return float(xs[0] - 360 * round(xs[0] / 360) if in_degrees else xs[0]), float(ys[0])

    with opened(source, update=True) as (_, layer):
        layer.StartTransaction()
        for feature in layer:
            for names in (names for names in pairs if all(feature[name] is not None for name in names)):
                if len(names) == 2:
                    feature[names[0]], feature[names[1]] = move(*(feature[name] for name in names))
                elif re.fullmatch(r"[-\d.e+]+, ?[-\d.e+]+", feature[names[0]]):
                    feature[names[0]] = "{:.12g}, {:.12g}".format(*move(*feature[names[0]].split(",")))
            layer.SetFeature(feature)
        layer.CommitTransaction()


def wrap_shapes(source: Source, cut: bool) -> None:
    """Brings longitudes back within 180: by cutting shapes there, or by letting their edges leap."""
    leaping = lambda shape: moved(shape, lambda xs, ys: (xs - 360 * np.round(xs / 360), ys))  # noqa: E731
    _edit_shapes(source, cut_at_antimeridian if cut else leaping)


def join_seams(source: Source) -> None:
    """Makes one shape, running on past 180, of each polygon that is stored in two parts there."""

    def eastwards(xs: Any, ys: Any) -> tuple[Any, Any]:
        return np.where(abs(xs) > CUT_AT, 180, xs + 360 * (xs.min() + xs.max() < 0)), ys

    _edit_shapes(source, lambda shape: union(parts_of(moved(shape, eastwards), 2)) if is_cut_at_180(shape) else shape)


def _long_edges(source: Source, crs: str) -> Any:
    shortest = SHORT_METRES / unit_metres(crs)
    found = [np.empty((0, 4))]
    with opened(source) as (dataset, layer):
        if dataset.GetDriver().ShortName == "GPKG":
            size = "ST_MaxX({0}) - ST_MinX({0}) + ST_MaxY({0}) - ST_MinY({0})".format(quote(layer.GetGeometryColumn()))
            layer.SetAttributeFilter(f"{size} > {shortest}")
        for shape in geometries(layer):
            west, east, south, north = shape.GetEnvelope()
            for path in paths_of(shape) if east - west + north - south > shortest else []:
                if reference(crs).IsGeographic():
                    path[:, 0] = unwrapped(path[:, 0])
                edges = np.hstack([path[:-1], path[1:]])
                found.append(edges[np.hypot(*(edges[:, 2:] - edges[:, :2]).T) > shortest])
    return np.concatenate(found)


def edge_step(source: Source, crs: str, target: str | None, within: float) -> float | None:
    """The longest edge, in the layer's units, that strays under `within` metres when drawn straight in `target`.

    With no target, when drawn as a geodesic. None if no edge is longer.
    """
    edges = _long_edges(source, crs)
    if len(edges) == 0:
        return None
    starts, ends = edges[:, :2], edges[:, 2:]
    # An edge may cross its other self in the middle, so it is tried a third of the way along.
    own = in_space(*mover(crs, LONLAT)(*(starts + (ends - starts) / 3).T))
    a, b = (np.array(mover(crs, target or LONLAT)(*spots.T)) for spots in (starts, ends))
    with np.errstate(invalid="ignore"):
        if target is None:
            bearing, _, metres = geod().inv(*map(list, (*a, *b)))
            drawn = in_space(*geod().fwd(*map(list, a), bearing, [length / 3 for length in metres])[:2])
        else:
            if reference(target).IsGeographic():
                b[0] -= 360 * np.round((b[0] - a[0]) / 360)
            drawn = in_space(*mover(target, LONLAT)(*(a + (b - a) / 3)))
        along = in_space(*mover(crs, LONLAT)(*ends.T)) - in_space(*mover(crs, LONLAT)(*starts.T))
        stray = np.linalg.norm(np.cross(drawn - own, along), axis=1) / np.linalg.norm(along, axis=1)
        bent = stray > within
    if not bent.any():
        return None
    lengths = np.hypot(*(ends - starts).T)
    return float(max((lengths[bent] * np.sqrt(within / stray[bent])).min(), lengths.sum() / MOST_VERTICES))


def drop_added_vertices(source: Source, original: Source, crs: str) -> None:
    """Removes the vertices that were added along long edges, and leaves the original's own."""
    millimetre = 0.001 / unit_metres(crs)

    def keys(path: Path) -> list[Any]:
        return list(map(tuple, np.round(path[:, :2] / (10 * millimetre)).tolist()))

    with opened(original) as (_, layer):
        own = {key for shape in geometries(layer) for path in paths_of(shape) for key in keys(path)}

    def thin(path: Path) -> Path:
        if len(path) < 3:
            return path
        before, span = path[1:-1, :2] - path[:-2, :2], path[2:, :2] - path[:-2, :2]
        bends = abs(before[:, 0] * span[:, 1] - before[:, 1] * span[:, 0]) > millimetre * np.hypot(*span.T)
        return path[np.concatenate([[True], bends | np.array([key in own for key in keys(path[1:-1])]), [True]])]

    _edit_shapes(source, lambda shape: map_paths(shape, thin))


def _span(crs: str, xs: list[float], ys: list[float]) -> float:
    return geod().line_length(*mover(crs, LONLAT)(xs, ys))


def measure_columns(source: Source, crs: str, columns: dict[str, str], pairs: list[list[str]]) -> None:
    """Fills columns with ground measures of each row's own shape, or of the distance between its two positions."""

    def across(shape: Any, axis: int) -> float:
        box = np.reshape(shape.GetEnvelope(), (2, 2))
        xs, ys = (np.linspace(*ends, 200) if at == axis else np.full(200, ends.mean()) for at, ends in enumerate(box))
        return _span(crs, list(xs), list(ys))

    def between(feature: Any) -> float | None:
        xs, ys = ([feature[pair[axis]] for pair in pairs] for axis in (0, 1))
        return None if None in xs else _span(crs, xs, ys)

    measures: dict[str, Callable[[Any, Any], float | None]] = {
        "area": lambda _, shape: ground_area(shape, crs),
        "length": lambda _, shape: ground_length(shape, crs),
        "width": lambda _, shape: across(shape, 0),
        "height": lambda _, shape: across(shape, 1),
        "ends": lambda _, shape: _span(crs, *np.concatenate(paths_of(shape))[[0, -1]].T.tolist()),
        "positions": lambda feature, _: between(feature),
    }

    def edit(feature: Any, shape: Any) -> None:
        for column, measure in columns.items():
            value = measures[measure](feature, shape)
            feature[column] = value if value is None or math.isfinite(value) else None

    edit_rows(source, edit)


METHODS: list[Any] = [
    join_seams,
    drop_added_vertices,
    edge_step,
    measure_columns,
    move_columns,
    move_vertices,
    wrap_shapes,
]
