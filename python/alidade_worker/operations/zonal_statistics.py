"""Raster statistics by polygon, each cell weighted by the share of it that the polygon covers."""

from __future__ import annotations

import json
from typing import Any

from exactextract import exact_extract
from exactextract.raster import GDALRasterSource
from osgeo import gdal

from ..vectors import opened
from .layers import copy_with_columns, source


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    names = list(dict.fromkeys(parameters["STATISTICS"]))
    raster = gdal.Open(parameters["INPUT_RASTER"])
    cells = GDALRasterSource(raster, parameters["RASTER_BAND"])
    with opened(source(parameters["INPUT"])) as (_, layer):
        shapes = [feature.GetGeometryRef() and feature.GetGeometryRef().GetLinearGeometry() for feature in layer]
    present = [shape for shape in shapes if shape and not shape.IsEmpty()]
    zones = [{"type": "Feature", "geometry": _geojson(shape), "properties": {}} for shape in present]
    found = iter(exact_extract(cells, zones, list(dict.fromkeys(["count", *names]))) if zones else [])

    def row(shape: Any) -> list[Any]:
        values = next(found)["properties"] if shape and not shape.IsEmpty() else {"count": 0}
        # With no cell under it a zone has no sum, rather than a sum of nought.
        return [values.get(name) if values["count"] or name == "count" else None for name in names]

    columns = [f"{parameters['COLUMN_PREFIX']}{name}" for name in names]
    copy_with_columns(parameters["INPUT"], parameters["OUTPUT"], columns, map(row, shapes))
    return {}


def _geojson(shape: Any) -> Any:
    return json.loads(shape.ExportToJson())
