"""How polygons lie on a raster's cells."""

from __future__ import annotations

import math
from itertools import islice
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from .vectors import geometries, opened

Source = dict[str, Any]
SUBCELLS = 8


def _misassigned(zone: Any, transform: list[float]) -> float:
    """The share of a zone's area that goes astray when every cell must count as wholly in or wholly out."""
    west, east, south, north = zone.GetEnvelope()
    x0, width, _, y0, _, height = transform
    columns = sorted(((west - x0) / width, (east - x0) / width))
    rows = sorted(((north - y0) / height, (south - y0) / height))
    left, top = math.floor(columns[0]), math.floor(rows[0])
    across, down = max(1, math.ceil(columns[1]) - left), max(1, math.ceil(rows[1]) - top)
    if across * down > 40_000:
        return 0
    fine = gdal.GetDriverByName("MEM").Create("", across * SUBCELLS, down * SUBCELLS, 1, gdal.GDT_Byte)
    fine.SetGeoTransform((x0 + left * width, width / SUBCELLS, 0, y0 + top * height, 0, height / SUBCELLS))
    holder = (ogr.GetDriverByName("MEM") or ogr.GetDriverByName("Memory")).CreateDataSource("")
    layer = holder.CreateLayer("zone")
    feature = ogr.Feature(layer.GetLayerDefn())
    feature.SetGeometry(zone)
    layer.CreateFeature(feature)
    gdal.RasterizeLayer(fine, [1], layer, burn_values=[1])
    cover = fine.ReadAsArray().reshape(down, SUBCELLS, across, SUBCELLS).mean(axis=(1, 3))
    return float(np.minimum(cover, 1 - cover).sum() / cover.sum()) if cover.any() else 1


def zone_coverage(zones: Source, transform: list[float], extent: list[float], limit: int) -> list[dict[str, float]]:
    """For the first `limit` zones: the share inside the raster, and the share that whole cells would misassign."""
    west, south, east, north = extent
    corners = f"{west} {south},{east} {south},{east} {north},{west} {north},{west} {south}"
    frame = ogr.CreateGeometryFromWkt(f"POLYGON(({corners}))")
    cell_area = abs(transform[1] * transform[5])
    with opened(zones) as (_, layer):
        return [
            {
                "inside": zone.Intersection(frame).GetArea() / zone.GetArea() if zone.Intersects(frame) else 0,
                "misassigned": _misassigned(zone, transform) if zone.GetArea() < 2500 * cell_area else 0,
            }
            for zone in islice(geometries(layer), limit)
            if zone.GetDimension() == 2 and zone.GetArea() > 0
        ]


METHODS: list[Any] = [zone_coverage]
