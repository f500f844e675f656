"""The area of each class of a raster within each polygon, with split cells counted by their share."""

from __future__ import annotations

import json
import os
from typing import Any

from exactextract import exact_extract
from exactextract.raster import GDALRasterSource
from osgeo import gdal

from ..grids.areas import nominal_area, write_cell_areas
from .class_codes import as_written, classes_of
from .new_rows import REAL, WHOLE, read_rows, write_rows
from .remarks import Refusal, figure, plural

# Below this share of a cell, an overlap is rounding along a cell's edge.
SLIVER = 1e-4


def _areas_by_class(shapes: list[Any], path: str, band: int, folder: str) -> list[dict[Any, float]]:
    raster = gdal.Open(path)
    classes_of(raster.GetRasterBand(band), "INPUT_RASTER")
    zones = [{"type": "Feature", "geometry": json.loads(one.ExportToJson()), "properties": {}} for one in shapes if one]
    cells, nominal = GDALRasterSource(raster, band), nominal_area(raster)
    if nominal:
        found = [zone["properties"] for zone in exact_extract(cells, zones, ["unique", "count", "frac"])]
        totals = [zone["count"] * nominal for zone in found]
    else:
        write_cell_areas(path, weights := os.path.join(folder, "cell_areas.tif"), band)
        ground = GDALRasterSource(gdal.Open(weights))
        operations = ["unique", "count", "frac=weighted_frac(default_weight=0)"]
        found = [zone["properties"] for zone in exact_extract(cells, zones, operations, weights=ground)]
        totals = [zone["properties"]["sum"] for zone in exact_extract(ground, zones, ["sum"])]
    tallies = (
        {
            as_written(float(code)): share * total
            for code, share in zip(zone["unique"], zone["frac"])
            if share * zone["count"] > SLIVER * min(1, zone["count"])
        }
        for zone, total in zip(found, totals)
    )
    return [next(tallies) if shape else {} for shape in shapes]


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    zones, output = read_rows(parameters["INPUT"]), parameters["OUTPUT"]
    raster, band = parameters["INPUT_RASTER"], parameters["RASTER_BAND"]
    tallies = _areas_by_class(zones.shapes(), raster, band, os.path.dirname(output))
    codes = sorted({code for tally in tallies for code in tally})
    if not codes:
        raise Refusal("No zone lies on a cell that has a class. Check that the two cover the same ground.")
    if parameters["LAYOUT"] == "rows":
        columns = {"class": REAL if any(code % 1 for code in codes) else WHOLE, "area_m2": REAL, "share": REAL}
        long = (
            (zone, None, values)
            for zone, tally in zip(zones.features, tallies)
            for values in [[code, tally[code], tally[code] / sum(tally.values())] for code in sorted(tally)] or [[]]
        )
        write_rows(output, columns, long, carried=zones)
    else:
        names = [f"m2_{code}".replace("-", "minus").replace(".", "_") for code in codes]
        wide = (
            (
                zone,
                zone.GetGeometryRef(),
                [*(tally.get(code, 0) if tally else None for code in codes), sum(tally.values())],
            )
            for zone, tally in zip(zones.features, tallies)
        )
        write_rows(output, dict.fromkeys([*names, "m2_total"], REAL), wide, zones.kind, zones.crs, zones)
    total = sum(sum(tally.values()) for tally in tallies)
    where = f"{sum(map(bool, tallies)):,} of {plural(len(tallies), 'zone')}"
    summary = f"Classes were found in {where}: {len(codes)} in all, on {figure(total / 1e4)} ha."
    return {"total_area_m2": total, "summary": summary}
