"""Polygon areas on the ellipsoid or in the plane, each beside the other."""

from __future__ import annotations

from typing import Any

from ..earth.ellipsoid import ground_area
from ..vectors import opened
from .layers import copy_with_columns, source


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
            ground = ground_area(shape, definition) if shape else 0
            ground_total += ground
            areas.append(None if not shape else shape.GetArea() * crs.GetLinearUnits() ** 2 if planar else ground)
    copy_with_columns(parameters["INPUT"], parameters["OUTPUT"], [parameters["FIELD"]], ([area] for area in areas))
    total = sum(area or 0 for area in areas)
    error = total / ground_total - 1 if planar and ground_total else None
    return {"TOTAL_AREA_M2": total, "GROUND_AREA_M2": ground_total, "PLANAR_ERROR": error}
