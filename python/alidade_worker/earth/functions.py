"""The planar functions of expressions and SQL, made true to the ground wherever their shapes lie."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from osgeo import ogr
from qgis.core import NULL, QgsExpression, QgsExpressionContext, QgsExpressionContextScope, QgsGeometry, qgsfunction

from ..crs import placement, reference
from . import ellipsoid
from .ellipsoid import LONLAT, centre_of, cut_at_antimeridian, geod, in_lonlat, mover
from .paths import moved, union

Builtin = Callable[[Sequence[Any]], Any]
PIECE_DEGREES = 5
TRUE_WITHIN = 0.001


class Plane:
    """Distances and bearings from one place are true in it, as far as the other side of the globe."""

    def __init__(self, lonlat: Any, unit: float) -> None:
        self.lon, self.lat, self.reach = centre_of(lonlat)
        self.unit = unit

    def _from_centre(self, like: Any) -> tuple[list[float], list[float]]:
        return [self.lon] * len(like), [self.lat] * len(like)

    def forward(self, lons: Any, lats: Any) -> tuple[Any, Any]:
        bearing, _, metres = map(np.array, geod().inv(*self._from_centre(lons), list(lons), list(lats)))
        return metres / self.unit * np.sin(np.radians(bearing)), metres / self.unit * np.cos(np.radians(bearing))

    def back(self, xs: Any, ys: Any) -> tuple[Any, Any]:
        bearing, metres = np.degrees(np.arctan2(xs, ys)), np.hypot(xs, ys) * self.unit
        return geod().fwd(*self._from_centre(xs), list(bearing), list(metres))[:2]


def as_qgis(shape: Any) -> Any:
    geometry = QgsGeometry()
    geometry.fromWkb(bytes(shape.ExportToIsoWkb()))
    return geometry


def as_ogr(geometry: Any) -> Any:
    return ogr.CreateGeometryFromWkb(bytes(geometry.asWkb()))


@lru_cache(maxsize=4096)
def _is_true(crs: str, box: tuple[float, ...], areas_only: bool) -> bool:
    place, unit = placement(box, crs), reference(crs).GetLinearUnits()
    spots = place["ground"] if place else [[0, 0, 0]]
    areas = [x * y * (1 - skew**2) ** 0.5 / unit**2 - 1 for x, y, skew in spots]
    lengths = [] if areas_only else [error for x, y, skew in spots for error in (x / unit - 1, y / unit - 1, skew / 2)]
    return max(map(abs, areas + lengths)) <= TRUE_WITHIN


def _plane_serves(shapes: list[Any], crs: str, areas_only: bool) -> bool:
    west, east, south, north = zip(*(shape.GetEnvelope() for shape in shapes))
    box = tuple(round(edge, -4) for edge in (min(west), min(south), max(east), max(north)))
    return not reference(crs).IsGeographic() and _is_true(crs, box, areas_only)


def ground_distance(shapes: list[Any], crs: str) -> float:
    if all(shape.GetGeometryName() == "POINT" for shape in shapes):
        lons, lats = mover(crs, LONLAT)(*zip(*(shape.GetPoint_2D() for shape in shapes)))
        return geod().line_length(lons, lats)
    if shapes[0].Intersects(shapes[1]):
        return 0.0
    # Shapes that do not meet are nearest at their outlines, which no plane can turn inside out.
    outlines = [in_lonlat(shape.Boundary() if shape.GetDimension() == 2 else shape, crs) for shape in shapes]
    plane = min((Plane(outline, 1) for outline in outlines), key=lambda one: one.reach)
    first, second = (as_qgis(moved(outline, plane.forward)) for outline in outlines)
    ends = np.array(as_ogr(first.shortestLine(second)).GetPoints())
    return geod().line_length(*plane.back(ends[:, 0], ends[:, 1]))


def _in_plane(arguments: list[Any], first: Any, unit: float, builtin: Builtin) -> Any:
    plane = Plane(first, unit)
    result = builtin([moved(one, plane.forward) if isinstance(one, ogr.Geometry) else one for one in arguments])
    if not isinstance(result, ogr.Geometry) or result.IsEmpty():
        return result
    result.Segmentize(10 * ellipsoid.LONGEST_EDGE_METRES / unit)
    return cut_at_antimeridian(moved(result, plane.back))


def on_ground(measure: str, crs: str, in_metres: bool, arguments: list[Any], builtin: Builtin) -> Any:
    """What `builtin` would give if `crs` were true. Lengths are in metres, or else in the unit of a projected `crs`."""
    shapes = [one for one in arguments if isinstance(one, ogr.Geometry)]
    own_unit = 1 if reference(crs).IsGeographic() else reference(crs).GetLinearUnits()
    unit = 1 if in_metres else own_unit
    if not shapes or any(one is None for one in arguments) or any(shape.IsEmpty() for shape in shapes):
        return builtin(arguments)
    if unit == own_unit and _plane_serves(shapes, crs, measure == "area"):
        return builtin(arguments)
    if measure == "area" and shapes[0].GetDimension() == 2:
        return ellipsoid.ground_area(shapes[0], crs) / unit**2
    if (measure, shapes[0].GetDimension()) in (("length", 1), ("perimeter", 2)):
        return ellipsoid.ground_length(shapes[0], crs) / unit
    if measure == "distance":
        return ground_distance(shapes, crs) / unit
    lonlat = [in_lonlat(one, crs) if isinstance(one, ogr.Geometry) else one for one in arguments]
    first = next(one for one in lonlat if isinstance(one, ogr.Geometry))
    grows = measure == "buffer" and len(arguments) <= 3 and first is lonlat[0] and arguments[1] > 0
    cut = ellipsoid.pieces(first, PIECE_DEGREES) if grows else [first]
    if len(cut) > 1:
        result = union([_in_plane([piece, *lonlat[1:]], piece, unit, builtin) for piece in cut])
    else:
        result = _in_plane(lonlat, first, unit, builtin)
    return moved(result, mover(LONLAT, crs)) if isinstance(result, ogr.Geometry) else result


@lru_cache(maxsize=64)
def _parsed(text: str) -> Any:
    return QgsExpression(text)


def _evaluate(call: str, arguments: Sequence[Any]) -> Any:
    scope, context = QgsExpressionContextScope(), QgsExpressionContext()
    for index, value in enumerate(arguments):
        scope.setVariable(f"a{index}", as_qgis(value) if isinstance(value, ogr.Geometry) else value)
    context.appendScope(scope)
    result = _parsed(call).evaluate(context)
    if _parsed(call).hasEvalError():
        raise ValueError(_parsed(call).evalErrorString())
    return as_ogr(result) if isinstance(result, QgsGeometry) and not result.isNull() else result


@qgsfunction(args=-1, group="alidade", handlesnull=True, referenced_columns=[])
def alidade_ground(values: list[Any], feature: Any, parent: Any) -> Any:
    """alidade_ground(measure, call, crs, in_metres, arguments...), where `call` names its arguments @a0, @a1..."""
    measure, call, crs, in_metres, *given = values
    if any(one.isNull() if isinstance(one, QgsGeometry) else one is None or one == NULL for one in given):
        return None
    arguments = [as_ogr(one) if isinstance(one, QgsGeometry) else one for one in given]
    definition = crs if isinstance(crs, str) else crs.authid() or crs.toWkt()
    result = on_ground(measure, definition, bool(in_metres), arguments, lambda these: _evaluate(call, these))
    return as_qgis(result) if isinstance(result, ogr.Geometry) else result
