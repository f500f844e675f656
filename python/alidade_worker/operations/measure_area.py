"""Polygon areas on the ellipsoid or in the plane, each beside the other."""

from __future__ import annotations

from typing import Any

from pyproj import Geod

from ..crs import reference, transformer
from ..vectors import opened
from .layers import copy_with_columns, source

WGS84 = Geod(ellps="WGS84")
# An edge is straight in its own CRS, not along a geodesic, so long ones are cut up first.
LONGEST_EDGE_METRES = 5000


def ground_area(shape: Any, crs: str) -> float:
    if shape.GetGeometryName() != "POLYGON":
        return sum(ground_area(part, crs) for part in shape)
    areas = []
    for ring in shape:
        points = ring.GetPoints()
        leaps = reference(crs).IsGeographic() and any(180 < abs(a[0] - b[0]) < 360 for a, b in zip(points, points[1:]))
        if not leaps:
            unit = 111_000 if reference(crs).IsGeographic() else reference(crs).GetLinearUnits()
            ring.Segmentize(LONGEST_EDGE_METRES / unit)
        lons, lats, *_ = zip(*transformer(crs, "EPSG:4326").TransformPoints([p[:2] for p in ring.GetPoints()]))
        areas.append(abs(WGS84.polygon_area_perimeter(lons, lats)[0]))
    return areas[0] - sum(areas[1:]) if areas else 0


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    planar = parameters["METHOD"] == 1
    areas: list[float | None] = []
    ground_total = 0.0
    with opened(source(parameters["INPUT"])) as (_, layer):
        crs = layer.GetSpatialRef()
        if planar and crs.IsGeographic():
            raise ValueError("A planar area of data in degrees means nothing. Set METHOD to ground, or reproject.")
        definition = crs.ExportToWkt(["FORMAT=WKT2"])
        for feature in layer:
            shape = feature.GetGeometryRef()
            ground = ground_area(shape.GetLinearGeometry(), definition) if shape else 0
            ground_total += ground
            areas.append(None if not shape else shape.GetArea() * crs.GetLinearUnits() ** 2 if planar else ground)
    copy_with_columns(parameters["INPUT"], parameters["OUTPUT"], [parameters["FIELD"]], ([area] for area in areas))
    total = sum(area or 0 for area in areas)
    error = total / ground_total - 1 if planar and ground_total else None
    return {"TOTAL_AREA_M2": total, "GROUND_AREA_M2": ground_total, "PLANAR_ERROR": error}
