"""Gives a result's vertices the Z or M that the source has at the same place."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import Any

from qgis.core import QgsFeatureRequest, QgsGeometry, QgsPointXY, QgsRectangle, QgsSpatialIndex

from .compare import load
from .vectors import opened

Source = dict[str, Any]
Place = tuple[float, float]
#: How far off a line a vertex may be and still lie on it, as a share of its coordinates' size.
ROUNDING = 1e-10


def rounding_at(place: Place) -> float:
    return ROUNDING * max(1, abs(place[0]), abs(place[1]))


class Measured:
    """One source feature, with its value of Z or M at each vertex."""

    def __init__(self, feature: Any, axis: str) -> None:
        self.shape = QgsGeometry(feature.geometry().constGet().segmentize())
        self.attributes = feature.attributeMap()
        self.vertices = [(point.x(), point.y(), getattr(point, axis)()) for point in self.shape.vertices()]
        self.is_level = self.shape.type() == 2 and len({vertex[2] for vertex in self.vertices}) == 1
        self.edges = {(a[:2], b[:2]): (a[2], b[2]) for a, b in zip(self.vertices, self.vertices[1:])}

    def along(self, start: Place, end: Place) -> tuple[float, float] | None:
        """The values at both ends of an edge, if it lies along this feature, or on it where that has one value."""
        if (start, end) in self.edges:
            return self.edges[start, end]
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        if self.is_level and self.shape.contains(QgsPointXY(*middle)):
            return self.vertices[0][2], self.vertices[0][2]
        if self.shape.type() == 0:
            squared, after = self.shape.closestVertexWithContext(QgsPointXY(*middle))
            a = b = self.vertices[after]
        else:
            squared, _, after, _ = self.shape.closestSegmentWithContext(QgsPointXY(*middle), 0)
            a, b = self.vertices[after - 1], self.vertices[after]
        length, reach = math.dist(a[:2], b[:2]), rounding_at(middle)
        if not 0 <= squared <= reach**2:
            return None
        distances = [(math.dist(a[:2], place), math.dist(b[:2], place)) for place in (start, end)]
        if any(near + far > length + 2 * reach for near, far in distances):
            return None
        first, last = (a[2] + (b[2] - a[2]) * (near / length if length else 0) for near, _ in distances)
        return first, last


class Sources:
    """The features of every input that has the axis."""

    def __init__(self, sources: list[Source], axis: str) -> None:
        self.axis, self.index = axis, QgsSpatialIndex()
        self.features: list[Any] = []
        self.measured: dict[int, Measured] = {}
        for source in sources:
            layer = load(source)
            for feature in layer.getFeatures(QgsFeatureRequest()):
                shape = feature.geometry().constGet()
                if shape and not shape.isEmpty() and (shape.is3D() if axis == "z" else shape.isMeasure()):
                    self.index.addFeature(len(self.features), shape.boundingBox())
                    self.features.append(feature)

    def _measured(self, number: int) -> Measured:
        if number not in self.measured:
            self.measured[number] = Measured(self.features[number], self.axis)
        return self.measured[number]

    @cached_property
    def vertices(self) -> set[tuple[float, float, float]]:
        points = (point for feature in self.features for point in feature.geometry().vertices())
        return {(point.x(), point.y(), getattr(point, self.axis)()) for point in points}

    def hold_nothing(self) -> bool:
        """KML and CAD files give every vertex a 0 that nobody measured."""
        points = (point for feature in self.features for point in feature.geometry().vertices())
        return all(_is_blank([getattr(point, self.axis)()]) for point in points)

    def along(self, start: Place, end: Place, attributes: dict[str, Any]) -> tuple[float, float] | None:
        """Where features coincide, the one whose attributes the result carries is its source."""
        near = self.index.intersects(QgsRectangle(*start, *start).buffered(rounding_at(start)))
        found = [(one, one.along(start, end)) for one in map(self._measured, sorted(near))]
        alike = [
            (sum(one.attributes.get(name) == value for name, value in attributes.items()), -rank, values)
            for rank, (one, values) in enumerate(found)
            if values
        ]
        return max(alike)[2] if alike else None

    def values(self, places: list[Place], attributes: dict[str, Any]) -> list[float]:
        """A vertex takes its value from an edge that it ends, so that a junction or a closed loop does not mislead."""
        edges = [self.along(start, end, attributes) for start, end in zip(places, places[1:])]
        values = []
        for place, before, after in zip(places, [None, *edges], [*edges, None]):
            alone = before or after or self.along(place, place, attributes)
            values.append(before[1] if before else alone[0] if alone else math.nan)
        return values


def _is_blank(values: list[float]) -> bool:
    return not any(values) or any(map(math.isnan, values))


def _paths(shape: Any) -> Iterator[Any]:
    if shape.GetGeometryCount() == 0:
        yield shape
    for index in range(shape.GetGeometryCount()):
        yield from _paths(shape.GetGeometryRef(index))


def _read(shape: Any, axis: str) -> list[float]:
    return [(path.GetZ if axis == "z" else path.GetM)(i) for path in _paths(shape) for i in range(path.GetPointCount())]


def _write(shape: Any, axis: str, values: list[float]) -> None:
    """A shape with no known value loses the axis."""
    wanted = {"z": shape.Is3D(), "m": shape.IsMeasured(), axis: not all(map(math.isnan, values))}
    remaining = iter(values)
    for path in _paths(shape):
        for index in range(path.GetPointCount()):
            x, y, z, m = path.GetPointZM(index)
            z, m = (next(remaining), m) if axis == "z" else (z, next(remaining))
            path.SetPointZM(index, x, y, z, m)
    shape.Set3D(bool(wanted["z"]))
    shape.SetMeasured(bool(wanted["m"]))


def _store(result: Source, axis: str, found: dict[int, list[float]], others: int) -> bool:
    """Writes new values to some shapes, beside `others` that have theirs. False if no shape has the axis now."""
    bare = sum(all(map(math.isnan, values)) for values in found.values())
    # GeoPackage's codes: no shape has the axis, every shape has it, some do.
    held = 1 if not bare else 2 if others or bare < len(found) else 0
    with opened(result, update=True) as (dataset, layer):
        layer.StartTransaction()
        for key, values in found.items():
            feature = layer.GetFeature(key)
            _write(feature.GetGeometryRef(), axis, values)
            layer.SetFeature(feature)
        layer.CommitTransaction()
        layer.SyncToDisk()
        dataset.ExecuteSQL(f"UPDATE gpkg_geometry_columns SET {axis} = {held}")
    return held > 0


def restore_axis(result: Source, sources: list[Source], axis: str, present: bool, cut: bool) -> dict[str, int] | None:
    """Fills in the shapes whose Z or M is all 0 or unknown and, where shapes were `cut`, every new vertex.

    Counts the shapes that were filled, and those with a vertex on no source. A result in which the axis is not
    `present` gets it only if there is no such vertex; None says that the result has no values on this axis.
    """
    known: Sources | None = None
    found: dict[int, list[float]] = {}
    sound = gaps = 0
    with opened(result) as (_, layer):
        for feature in layer:
            shape = feature.GetGeometryRef()
            if shape is None or shape.IsEmpty():
                continue
            old = _read(shape, axis)
            blank = _is_blank(old)
            if not blank and not cut:
                sound += 1
                continue
            if known is None:
                known = Sources(sources, axis)
                if known.hold_nothing():
                    return {"filled": 0, "gaps": 0}
            paths = [[point[:2] for point in path.GetPoints() or []] for path in _paths(shape)]
            if not blank and known.vertices.issuperset((*at, v) for at, v in zip(chain(*paths), old)):
                sound += 1
                continue
            new = [value for places in paths for value in known.values(places, feature.items())]
            gaps += any(map(math.isnan, new))
            if gaps and not present:
                return None
            found[feature.GetFID()] = [a if math.isnan(b) and (a or not blank) else b for a, b in zip(old, new)]
    if found and not _store(result, axis, found, sound):
        return None
    return {"filled": len(found) - gaps, "gaps": gaps}


def blank_marks(result: Source, axis: str, mark: float) -> None:
    """Makes a Z or M unknown wherever it is `mark`."""
    with opened(result) as (_, layer):
        read = {row.GetFID(): _read(row.GetGeometryRef(), axis) for row in layer if row.GetGeometryRef()}
    found = {key: [math.nan if v == mark else v for v in values] for key, values in read.items() if mark in values}
    if found:
        _store(result, axis, found, len(read) - len(found))


METHODS: list[Any] = [blank_marks, restore_axis]
