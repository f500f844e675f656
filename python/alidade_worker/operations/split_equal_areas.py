"""Cuts each polygon by straight lines into parts of one area."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import ogr
from qgis.core import QgsGeometry, QgsRectangle

from ..earth.ellipsoid import LONLAT, geod, mover
from ..earth.paths import gathered, moved, parts_of
from .new_rows import REAL, WHOLE, Row, read_rows, write_rows
from .remarks import Refusal, plural, refuse_over

MOST_PARTS = 100_000
HALVINGS = 40
# Sides this near in length are taken as equal, and a remainder of this share of a part as none.
NEARLY = 1e-3


def _in_qgis(shape: Any) -> Any:
    geometry = QgsGeometry()
    geometry.fromWkb(bytes(shape.ExportToWkb()))
    return geometry


def _long_axis(shape: Any) -> Any:
    """Along the longer side of the smallest rectangle round a shape; eastwards, or northwards if it is near that."""
    box = _in_qgis(shape).orientedMinimumBoundingBox()[0].asPolygon()[0]
    sides = np.diff([tuple(corner) for corner in box], axis=0)
    lengths = np.hypot(*sides.T)
    axes = (sides / lengths[:, None])[lengths >= lengths.max() * (1 - NEARLY)]
    return axes[np.argmax(axes @ (1, 0.3))]


def _across_bearing(shape: Any, crs: str, bearing: float) -> Any:
    """At right angles to a bearing from true north, whatever way the plane's grid runs."""
    middle = np.array(shape.Centroid().GetPoint_2D())
    (longitude,), (latitude,) = mover(crs, LONLAT)(middle[:1], middle[1:])
    ahead = geod().fwd(longitude, latitude, bearing, 10)
    x, y = np.ravel(mover(LONLAT, crs)([ahead[0]], [ahead[1]])) - middle
    return np.array([y, -x]) / math.hypot(x, y)


def _cut(shape: Any, area: float, upright: bool) -> tuple[Any, Any]:
    """The part with this area to the left of an upright cut, or below a level one; and the rest."""
    west, east, south, north = shape.GetEnvelope()
    low, high = (west, east) if upright else (south, north)
    geometry = _in_qgis(shape)

    def before(at: float) -> Any:
        return QgsRectangle(west - 1, south - 1, at if upright else east + 1, north + 1 if upright else at)

    for _ in range(HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if geometry.clipped(before(middle)).area() < area else (low, middle)
    side = ogr.CreateGeometryFromWkb(bytes(QgsGeometry.fromRect(before(high)).asWkb()))
    return gathered(_pieces(shape.Intersection(side)), 2), gathered(_pieces(shape.Difference(side)), 2)


def _pieces(shape: Any) -> list[Any]:
    """Without the slivers that are left where a cut runs along an edge."""
    return [piece for piece in parts_of(shape, 2) if piece.GetArea() > 1e-9 * shape.GetArea()]


def _split(shape: Any, areas: list[float], strips: bool) -> list[Any]:
    if len(areas) == 1:
        return [shape]
    west, east, south, north = shape.GetEnvelope()
    half = len(areas) // 2
    first, rest = _cut(shape, sum(areas[:half]), strips or east - west >= (north - south) * (1 - 10 * NEARLY))
    return _split(first, areas[:half], strips) + _split(rest, areas[half:], strips)


def _parts(shape: Any, areas: list[float], axis: Any, strips: bool) -> list[Any]:
    """The shape is turned so that `axis` runs along x, and each part is turned back."""
    if len(areas) == 1:
        return [shape]
    centre, way = complex(*shape.Centroid().GetPoint_2D()), complex(*axis)

    def turned(one: Any, about: complex, by: complex, to: complex) -> Any:
        placed = moved(one, lambda xs, ys: ((z := (xs + 1j * ys - about) * by + to).real, z.imag))
        return gathered(parts_of(placed.MakeValid(), 2), 2)

    return [turned(part, 0, way, centre) for part in _split(turned(shape, centre, 1 / way, 0), areas, strips)]


def _areas(whole: float, count: int | None, each: float | None) -> list[float]:
    if count:
        return [whole / count] * count
    size = each or whole
    full = max(0, math.ceil(whole / size - NEARLY) - 1)
    return [size] * full + [whole - size * full]


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    count, each, bearing = parameters["PARTS"], parameters["AREA"], parameters["BEARING"]
    if bool(count) == bool(each):
        fix = 'Give either PARTS, such as 4, or an AREA above 0 for each part, such as "2 ha".'
        raise Refusal(fix, "INVALID_ARGUMENT" if count else "MISSING_ARGUMENT")
    polygons = read_rows(parameters["INPUT"])
    shapes = [shape if shape and shape.GetArea() else None for shape in polygons.shapes()]
    wanted = sum(count or math.ceil(shape.GetArea() / each) for shape in shapes if shape)
    refuse_over(wanted, MOST_PARTS, "parts", "Ask for fewer or larger ones; native:creategrid makes regular cells.")
    crs = polygons.crs.ExportToWkt(["FORMAT=WKT2"])
    strips = parameters["METHOD"] == "strips" if parameters["METHOD"] else bearing is not None
    piece_counts = []

    def rows() -> Iterator[Row]:
        for polygon, shape in zip(polygons.features, shapes):
            if not shape:
                yield polygon, None, ()
                continue
            axis = _long_axis(shape) if bearing is None else _across_bearing(shape, crs, bearing)
            for number, part in enumerate(_parts(shape, _areas(shape.GetArea(), count, each), axis, strips), 1):
                piece_counts.append(len(parts_of(part, 2)))
                yield polygon, part, (number, part.GetArea())

    write_rows(
        parameters["OUTPUT"], {"part": WHOLE, "area_m2": REAL}, rows(), ogr.wkbMultiPolygon, polygons.crs, polygons
    )
    size = "equal in area within each polygon" if count else f"of {each:,.6g} m2 but for each polygon's last"
    scattered = sum(pieces > 1 for pieces in piece_counts)
    caveat = f" The outline leaves {scattered:,} of them in several pieces." if scattered else ""
    summary = f"Straight cuts made {plural(len(piece_counts), 'part')}, {size}.{caveat}"
    return {"parts": len(piece_counts), "summary": summary}
