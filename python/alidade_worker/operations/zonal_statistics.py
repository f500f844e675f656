"""Raster statistics by polygon, each cell weighted by the share of it that the polygon covers."""

from __future__ import annotations

import json
import os
from typing import Any

from exactextract import exact_extract
from exactextract.raster import GDALRasterSource
from osgeo import gdal

from ..grids.areas import write_cell_areas
from ..vectors import opened
from .layers import copy_with_columns, source

WEIGHTED, RANKED = ("mean", "stdev", "variance"), ("median", "minority", "majority")


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    names = list(dict.fromkeys(parameters["STATISTICS"]))
    raster = gdal.Open(parameters["INPUT_RASTER"])
    cells = GDALRasterSource(raster, parameters["RASTER_BAND"])
    with opened(source(parameters["INPUT"])) as (_, layer):
        shapes = [feature.GetGeometryRef() and feature.GetGeometryRef().GetLinearGeometry() for feature in layer]
    present = [shape for shape in shapes if shape and not shape.IsEmpty()]
    zones = [{"type": "Feature", "geometry": _geojson(shape), "properties": {}} for shape in present]
    weights = None
    if parameters["weighted"]:
        path = os.path.join(os.path.dirname(parameters["OUTPUT"]), "cell_areas.tif")
        write_cell_areas(parameters["INPUT_RASTER"], path)
        weights = GDALRasterSource(gdal.Open(path))
    by_area = {name: f"{name}=weighted_{name}(default_weight=0)" for name in WEIGHTED} if weights else {}
    if weights and raster.GetSpatialRef().IsGeographic():
        by_area.update({name: f"{name}={name}(coverage_weight=area_spherical_m2)" for name in RANKED})
    operations = [by_area.get(name, name) for name in dict.fromkeys(["count", *names])]
    found = iter(exact_extract(cells, zones, operations, weights=weights) if zones else [])

    def row(shape: Any) -> list[Any]:
        values = next(found)["properties"] if shape and not shape.IsEmpty() else {"count": 0}
        # With no cell under it a zone has no sum, rather than a sum of nought.
        return [values.get(name) if values["count"] or name == "count" else None for name in names]

    columns = [f"{parameters['COLUMN_PREFIX']}{name}" for name in names]
    copy_with_columns(parameters["INPUT"], parameters["OUTPUT"], columns, map(row, shapes))
    return {}


def _geojson(shape: Any) -> Any:
    return json.loads(shape.ExportToJson())
