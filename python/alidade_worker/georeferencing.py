"""Reads where a raster itself says that it lies, and where each file beside it does."""

from __future__ import annotations

import os
from typing import Any

from osgeo import gdal, osr

from .crs import crs_of
from .gdal_calls import configured


def _from_prj(path: str) -> dict[str, Any] | None:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        lines = file.read().strip().splitlines()
    crs = osr.SpatialReference()
    try:
        crs.ImportFromESRI(lines)
    except RuntimeError:
        return None
    return crs_of(crs)


def _seen_with(path: str, driver: str, sidecars: list[str]) -> dict[str, Any]:
    auxiliary = any(file.endswith(".aux.xml") for file in sidecars)
    sources = "PAM" if auxiliary else "TABFILE,WORLDFILE" if sidecars else "INTERNAL"
    with configured(GDAL_GEOREF_SOURCES=sources, GDAL_PAM_ENABLED=str(auxiliary)):
        siblings = [os.path.basename(file) for file in (path, *sidecars)]
        dataset = gdal.OpenEx(path, gdal.OF_RASTER, allowed_drivers=[driver], sibling_files=siblings)
        return {"transform": dataset.GetGeoTransform(can_return_null=True), "crs": crs_of(dataset.GetSpatialRef())}


def georeferencing(path: str, driver: str, sidecars: list[str]) -> list[dict[str, Any]]:
    """The file's own account, then one for each of `sidecars`."""
    return [
        _seen_with(path, driver, []),
        *(
            {"transform": None, "crs": _from_prj(file)} if file.endswith(".prj") else _seen_with(path, driver, [file])
            for file in sidecars
        ),
    ]


METHODS: list[Any] = [georeferencing]
