"""From a DEM and outlet points to basin polygons: GRASS routes the flow, and each outlet is traced upstream."""

from __future__ import annotations

import math
import os
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..crs import placement
from ..drainage import STEPS, route
from ..earth.ellipsoid import ground_area
from ..vectors import opened
from .layers import KEY, source

COLUMNS = ["area_m2", "snapped_m", "reaches_edge"]


def _snap(flow: Any, row: float, column: float, reach: float, across: float, down: float) -> tuple[int, int]:
    """The cell with the most flow within `reach` metres, on cells of `across` by `down` metres."""
    top, left = max(0, math.floor(row - reach / down)), max(0, math.floor(column - reach / across))
    window = flow[top : math.floor(row + reach / down) + 1, left : math.floor(column + reach / across) + 1]
    rows, columns = np.indices(window.shape)
    near = np.hypot((rows + top + 0.5 - row) * down, (columns + left + 0.5 - column) * across) <= reach
    near[math.floor(row) - top, math.floor(column) - left] = True
    best = np.unravel_index(np.argmax(np.where(near, window, -1)), window.shape)
    return top + int(best[0]), left + int(best[1])


def _upstream(directions: Any, outlet: tuple[int, int]) -> Any:
    """`directions` has a border of zeros, so no step leaves it."""
    basin = np.zeros(directions.shape, bool)
    rows, columns = np.array([outlet[0] + 1]), np.array([outlet[1] + 1])
    while rows.size:
        basin[rows, columns] = True
        donors = [(rows - down, columns - across, code) for code, (down, across) in enumerate(STEPS, 1)]
        feeding = [(r, c, (abs(directions[r, c]) == code) & ~basin[r, c]) for r, c, code in donors]
        rows = np.concatenate([r[feeds] for r, _, feeds in feeding])
        columns = np.concatenate([c[feeds] for _, c, feeds in feeding])
    return basin[1:-1, 1:-1]


def _outline(basin: Any, grid: Any) -> Any:
    mask = gdal.GetDriverByName("MEM").Create("", grid.RasterXSize, grid.RasterYSize, 1, gdal.GDT_Byte)
    mask.SetGeoTransform(grid.GetGeoTransform())
    mask.GetRasterBand(1).WriteArray(basin.astype("uint8"))
    holder = (ogr.GetDriverByName("MEM") or ogr.GetDriverByName("Memory")).CreateDataSource("")
    pieces = holder.CreateLayer("pieces")
    gdal.Polygonize(mask.GetRasterBand(1), mask.GetRasterBand(1), pieces, -1)
    whole = ogr.Geometry(ogr.wkbMultiPolygon)
    for piece in pieces:
        whole.AddGeometry(piece.GetGeometryRef())
    return whole


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    grid = gdal.Open(parameters["DEM"])
    raw, flow = route(parameters["DEM"], os.path.dirname(parameters["OUTPUT"]))
    directions = np.pad(np.where(abs(raw.astype("int32")) <= 8, raw, 0).astype("int8"), 1)
    x0, width, _, y0, _, height = grid.GetGeoTransform()
    gaps = directions == 0
    beside_gap = gaps[:-2, 1:-1] | gaps[2:, 1:-1] | gaps[1:-1, :-2] | gaps[1:-1, 2:]
    result = ogr.GetDriverByName("GPKG").CreateDataSource(parameters["OUTPUT"])
    areas = []
    with opened(source(parameters["OUTLETS"])) as (_, outlets):
        crs = outlets.GetSpatialRef().ExportToWkt(["FORMAT=WKT2"])
        basins = result.CreateLayer("basins", outlets.GetSpatialRef(), ogr.wkbMultiPolygon, [f"FID={KEY}"])
        basins.CreateFields([field for field in outlets.schema if field.GetName().lower() not in COLUMNS])
        basins.CreateFields([ogr.FieldDefn(name, ogr.OFTReal) for name in COLUMNS])
        for number, outlet in enumerate(outlets, 1):
            x, y = outlet.GetGeometryRef().Centroid().GetPoint_2D() if outlet.GetGeometryRef() else (math.inf, math.inf)
            row, column = (y - y0) / height, (x - x0) / width
            if not (0 <= row < grid.RasterYSize and 0 <= column < grid.RasterXSize):
                raise ValueError(f"Outlet {number} lies outside the DEM. Check its position and its CRS.")
            place = placement((x, y, x, y), crs)
            if place is None:
                raise ValueError(f"Outlet {number} cannot be placed on Earth. Check its CRS.")
            across, down = place["ground"][0][0] * width, place["ground"][0][1] * abs(height)
            reach = parameters["SNAP_DISTANCE"]
            cell = _snap(flow, row, column, 2 * max(across, down) if reach is None else reach, across, down)
            basin = _upstream(directions, cell)
            feature = ogr.Feature(basins.GetLayerDefn())
            feature.SetFrom(outlet)
            feature.SetGeometry(_outline(basin, grid))
            areas.append(ground_area(feature.GetGeometryRef().Clone(), crs))
            moved = math.hypot((cell[1] + 0.5 - column) * across, (cell[0] + 0.5 - row) * down)
            for name, value in zip(COLUMNS, (areas[-1], moved, float((basin & beside_gap).any()))):
                feature[name] = value
            basins.CreateFeature(feature)
    result.FlushCache()
    return {"LARGEST_AREA_M2": max(areas, default=0)}
