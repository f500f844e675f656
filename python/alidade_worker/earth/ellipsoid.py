"""Measures shapes of any CRS and any size on the WGS 84 ellipsoid."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Any

import numpy as np
from osgeo import ogr

from ..crs import reference
from .paths import Path, gathered, moved, parts_of, paths_of, rectangle

METRES_PER_DEGREE = 111_195
# An edge is straight in its own CRS, not along a geodesic, so long ones are cut up first.
LONGEST_EDGE_METRES = 5000
LONLAT = "EPSG:4326"


@lru_cache(maxsize=1)
def geod() -> Any:
    from pyproj import Geod

    return Geod(ellps="WGS84")


@lru_cache(maxsize=64)
def mover(source: str, target: str) -> Any:
    """A function from arrays of x and y in one CRS to those in another."""
    if source == target:
        return lambda xs, ys: (xs, ys)
    from pyproj import Transformer

    definitions = (reference(crs).ExportToWkt(["FORMAT=WKT2"]) for crs in (source, target))
    transformer = Transformer.from_crs(*definitions, always_xy=True)
    # pyproj takes an array of one for a number, and numpy objects.
    return lambda xs, ys: tuple(map(np.array, transformer.transform(list(xs), list(ys))))


def unit_metres(crs: str) -> float:
    return METRES_PER_DEGREE if reference(crs).IsGeographic() else reference(crs).GetLinearUnits()


def unwrapped(longitudes: Any) -> Any:
    """An edge of over 180 degrees takes the short way; one of 360 runs along the side of a world map."""
    steps = np.diff(longitudes, prepend=longitudes[0])
    return longitudes - 360 * np.cumsum(np.sign(steps) * ((abs(steps) > 180) & (abs(steps) < 360)))


def in_lonlat(shape: Any, crs: str) -> Any:
    """The same ground in longitude and latitude. Longitudes run on past 180 rather than leap."""
    straight = shape.GetLinearGeometry()
    if reference(crs).IsGeographic():
        if any(abs(np.diff(unwrapped(path[:, 0])[[0, -1]] - path[[0, -1], 0])[0]) > 180 for path in paths_of(straight)):
            # A ring round a pole has no straight edges in degrees to keep.
            return moved(straight, mover(crs, LONLAT))
        straight = moved(straight, lambda xs, ys: (unwrapped(xs), ys))
    straight.Segmentize(LONGEST_EDGE_METRES / unit_metres(crs))
    return moved(straight, mover(crs, LONLAT))


def _ring_area(ring: Path) -> float:
    area = abs(geod().polygon_area_perimeter(ring[:, 0], ring[:, 1])[0])
    xs, ys = unwrapped(ring[:, 0]), np.sin(np.radians(ring[:, 1]))
    # A ring bounds two areas, and the library gives the smaller; on the map it may be the larger that it encloses.
    mapped_share = abs(np.sum(np.diff(xs) * (ys[1:] + ys[:-1]) / 2)) / 720
    globe = 2 * abs(geod().polygon_area_perimeter([0, 120, 240], [0, 0, 0])[0])
    return globe - area if abs(xs[-1] - xs[0]) < 180 and mapped_share > 0.5 else area


def ground_area(shape: Any, crs: str) -> float:
    rings = ([_ring_area(ring) for ring in paths_of(part)] for part in parts_of(in_lonlat(shape, crs), 2))
    return sum(areas[0] - sum(areas[1:]) for areas in rings)


def ground_length(shape: Any, crs: str) -> float:
    """Of lines, or round polygons. A line in degrees runs from vertex to vertex by the shortest way, as in QGIS."""
    as_drawn = shape.GetDimension() == 2 or not reference(crs).IsGeographic()
    lonlat = in_lonlat(shape, crs) if as_drawn else moved(shape.GetLinearGeometry(), mover(crs, LONLAT))
    return sum(geod().line_length(path[:, 0], path[:, 1]) for path in paths_of(lonlat) if len(path) > 1)


def in_space(longitudes: Any, latitudes: Any) -> Any:
    """Earth-centred x, y and z, along a last axis."""
    lon, lat = np.radians(longitudes), np.radians(latitudes)
    radius = geod().a / np.sqrt(1 - geod().es * np.sin(lat) ** 2)
    across = radius * np.cos(lat)
    return np.stack([across * np.cos(lon), across * np.sin(lon), radius * (1 - geod().es) * np.sin(lat)], -1)


def centre_of(lonlat: Any) -> tuple[float, float, float]:
    """The longitude and latitude of a shape's middle, and how many metres from there it reaches."""
    vertices = np.concatenate(paths_of(lonlat))
    points = in_space(vertices[:, 0], vertices[:, 1])
    x, y, z = (points.min(0) + points.max(0)) / 2
    lon, lat = math.degrees(math.atan2(y, x)), math.degrees(math.atan2(z, math.hypot(x, y) * (1 - geod().es)))
    chord = np.linalg.norm(points - in_space(lon, lat), axis=1).max()
    return lon, lat, 2 * geod().a * math.asin(min(1, chord / (2 * geod().a)))


def pieces(lonlat: Any, degrees: float) -> list[Any]:
    """A shape cut along a lattice of meridians and parallels."""
    west, east, south, north = lonlat.GetEnvelope()
    dimension = lonlat.GetDimension()
    if max(east - west, north - south) <= degrees:
        return [lonlat]
    x, y = (west + east) / 2, (south + north) / 2
    halves = (
        [(west - 1, south - 1, x, north + 1), (x, south - 1, east + 1, north + 1)]
        if east - west > north - south
        else [(west - 1, south - 1, east + 1, y), (west - 1, y, east + 1, north + 1)]
    )
    cut = (gathered(parts_of(lonlat.Intersection(rectangle(*half)), dimension), dimension) for half in halves)
    return [piece for half in cut if not half.IsEmpty() for piece in pieces(half, degrees)]


def _flat_ring(ring: Path) -> Any:
    xs, ys = list(unwrapped(ring[:, 0])), list(ring[:, 1])
    if abs(xs[-1] - xs[0]) > 180:
        pole = math.copysign(90, sum(ys))
        xs, ys = [*xs, xs[-1], xs[0], xs[0]], [*ys, pole, pole, ys[0]]
    corners = ",".join(f"{float(x)!r} {float(y)!r}" for x, y in zip(xs, ys))
    return _onto_map(ogr.CreateGeometryFromWkt(f"POLYGON(({corners}))").MakeValid(), 2).UnionCascaded()


def _onto_map(shape: Any, dimension: int) -> Any:
    west, east, _, _ = shape.GetEnvelope()
    turns = range(math.floor((west + 180) / 360), math.floor((east + 180) / 360) + 1)
    shifted = (moved(shape, lambda xs, ys, turn=turn: (xs - 360 * turn, ys)) for turn in turns)  # type: ignore[misc]
    world = rectangle(-180, -91, 180, 91)
    return gathered([part for one in shifted for part in parts_of(one.Intersection(world), dimension)], dimension)


def cut_at_antimeridian(lonlat: Any) -> Any:
    """A shape whose edges leap across 180, run on past it or ring a pole, as a map of the world draws it."""
    west, east, _, _ = lonlat.GetEnvelope()
    dimension = lonlat.GetDimension()
    leaps = east - west > 180 and any((unwrapped(path[:, 0]) != path[:, 0]).any() for path in paths_of(lonlat))
    if not leaps and west >= -180 and east <= 180:
        return lonlat
    if dimension == 0:
        return moved(lonlat, lambda xs, ys: ((xs + 180) % 360 - 180, ys))
    parts = []
    for part in parts_of(lonlat, dimension):
        whole = moved(part, lambda xs, ys: (unwrapped(xs), ys))
        if dimension == 1 or (part.GetGeometryCount() == 1 and whole.GetGeometryRef(0).IsRing()):
            parts += parts_of(_onto_map(whole, dimension), dimension)
            continue
        whole, *holes = map(_flat_ring, paths_of(part))
        for hole in holes:
            whole = whole.Difference(hole)
        parts += parts_of(whole, 2)
    return gathered(parts, dimension)
