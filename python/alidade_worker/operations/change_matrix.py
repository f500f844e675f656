"""How much ground went from each class of one raster to each class of another."""

from __future__ import annotations

from typing import Any

import numpy as np
from osgeo import gdal

from ..grids.areas import cell_areas, nominal_area, windows
from ..rasters import read_window
from .class_codes import as_written, classes_of
from .new_rows import REAL, WHOLE, write_rows
from .remarks import Refusal, figure, plural, warn


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    rasters = {name: gdal.Open(parameters[name]) for name in ("INPUT", "INPUT_2")}
    bands = [raster.GetRasterBand(1) for raster in rasters.values()]
    before, after = map(classes_of, bands, rasters)
    grid, size = rasters["INPUT"], before.size * after.size
    nominal = nominal_area(grid)
    cells, areas, in_one = np.zeros(size, int), np.zeros(size), 0
    for window in windows(0, 0, grid.RasterXSize, grid.RasterYSize):
        (old, had), (new, has) = (read_window(band, window) for band in bands)
        had, has = had & np.isfinite(old), has & np.isfinite(new)
        both = had & has
        pairs = np.searchsorted(before, old[both]) * after.size + np.searchsorted(after, new[both])
        counts = np.bincount(pairs, minlength=size)
        cells, in_one = cells + counts, in_one + int((had ^ has).sum())
        areas += counts * nominal if nominal else np.bincount(pairs, cell_areas(grid, window)[both], size)
    if not cells.any():
        raise Refusal("No cell has a class in both rasters. Check that they cover the same ground.")
    if in_one:
        warn("NOT_COVERED", f"{plural(in_one, 'cell')} with a class in only one of the rasters took no part.")

    found = [
        (as_written(before[at // after.size]), as_written(after[at % after.size]), cells[at], areas[at])
        for at in np.flatnonzero(cells)
    ]
    codes = REAL if (before % 1).any() or (after % 1).any() else WHOLE
    columns = {"from": codes, "to": codes, "cells": WHOLE, "area_m2": REAL}
    write_rows(parameters["OUTPUT"], columns, ((None, None, row) for row in found))
    changes = [row for row in found if row[0] != row[1]]
    total, changed = areas.sum(), sum(row[3] for row in changes)
    summary = f"The class differs on {figure(100 * changed / total)}% of the {figure(total / 1e4)} ha that both map"
    if changes:
        old, new, _, area = max(changes, key=lambda row: row[3])
        summary += f", most of all from {old} to {new} ({figure(area / 1e4)} ha). Errors in either map count as change"
    return {"total_area_m2": total, "changed_area_m2": changed, "summary": f"{summary}."}
