"""A shape's vertices as arrays, so that they can be moved or measured without a Python step for each."""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Any

import numpy as np
from osgeo import ogr

POINT, LINES, RINGED = 1, (2, 8), (3, 17)
Path = Any


def map_paths(shape: Any, change: Callable[[Path], Path]) -> Any:
    """The shape with each run of vertices (rows of x, y and any Z and M) passed through `change`."""
    wkb = bytes(shape.ExportToIsoWkb(ogr.wkbNDR))
    at = 0

    def number() -> int:
        nonlocal at
        at += 4
        return struct.unpack_from("<I", wkb, at - 4)[0]

    def path(count: int, width: int) -> Path:
        nonlocal at
        vertices = np.frombuffer(wkb, "<f8", count * width, at).reshape(count, width).copy()
        at += vertices.nbytes
        return change(vertices) if count else vertices

    def counted(width: int) -> bytes:
        vertices = path(number(), width)
        return struct.pack("<I", len(vertices)) + vertices.tobytes()

    def geometry() -> bytes:
        nonlocal at
        at += 1
        code = number()
        head, kind, width = struct.pack("<BI", 1, code), code % 1000, (2, 3, 3, 4)[code // 1000]
        if kind == POINT:
            return head + path(1, width).tobytes()
        if kind in LINES:
            return head + counted(width)
        count = number()
        parts = [counted(width) if kind in RINGED else geometry() for _ in range(count)]
        return head + struct.pack("<I", count) + b"".join(parts)

    return ogr.CreateGeometryFromWkb(geometry())


def paths_of(shape: Any) -> list[Path]:
    if shape.GetGeometryCount():
        return [path for part in shape for path in paths_of(part)]
    return [np.array(shape.GetPoints())[:, :2]] if shape.GetPointCount() else []


def moved(shape: Any, move: Callable[[Any, Any], tuple[Any, Any]]) -> Any:
    """The shape with `move` applied to its x and y."""

    def change(vertices: Path) -> Path:
        vertices[:, 0], vertices[:, 1] = move(vertices[:, 0], vertices[:, 1])
        return vertices

    return map_paths(shape, change)


def parts_of(shape: Any, dimension: int) -> list[Any]:
    """The single shapes of one dimension in a shape of any kind."""
    if ogr.GT_IsSubClassOf(ogr.GT_Flatten(shape.GetGeometryType()), ogr.wkbGeometryCollection):
        return [single for part in shape for single in parts_of(part, dimension)]
    return [shape.Clone()] if shape.GetDimension() == dimension and not shape.IsEmpty() else []


def gathered(parts: list[Any], dimension: int) -> Any:
    whole = ogr.Geometry((ogr.wkbMultiPoint, ogr.wkbMultiLineString, ogr.wkbMultiPolygon)[dimension])
    for part in parts:
        whole.AddGeometry(part)
    return whole


def union(shapes: list[Any]) -> Any:
    polygons = gathered([part for shape in shapes for part in parts_of(shape.MakeValid(), 2)], 2)
    return polygons if polygons.IsEmpty() else ogr.ForceToMultiPolygon(polygons.UnionCascaded())


def rectangle(west: float, south: float, east: float, north: float) -> Any:
    corners = f"{west} {south},{east} {south},{east} {north},{west} {north},{west} {south}"
    return ogr.CreateGeometryFromWkt(f"POLYGON(({corners}))")
