"""Copies and edits datasets with GDAL's utilities, under options that the server chose."""

from __future__ import annotations

from typing import Any

from osgeo import gdal

from .crs import reference, unmistakable
from .vectors import opened


def _complaints(work: Any) -> list[str]:
    """Runs `work` and returns GDAL's warnings, which are the only sign of a value that did not fit."""
    warnings: list[str] = []

    def collect(level: int, _code: int, message: str) -> None:
        if level >= gdal.CE_Warning and len(warnings) < 20:
            warnings.append(message)

    gdal.PushErrorHandler(collect)
    try:
        written = work()
        if written is None:
            raise RuntimeError("; ".join(warnings) or gdal.GetLastErrorMsg())
        written.FlushCache()
        del written
    finally:
        gdal.PopErrorHandler()
    return warnings


def copy_vector(path: str, output: str, options: list[str], open_options: list[str] | None = None) -> list[str]:
    source = gdal.OpenEx(path, gdal.OF_VECTOR, open_options=open_options or [])
    keeps_crs = output.endswith(".gpkg") and source.GetLayerCount() == 1 and not {"-a_srs", "-t_srs"} & set(options)
    label = keeps_crs and unmistakable(source.GetLayer(0).GetSpatialRef())
    stated = ["-a_srs", label, *options] if label else options
    return _complaints(lambda: gdal.VectorTranslate(output, source, options=stated))


def translate_raster(path: str, output: str, options: list[str]) -> list[str]:
    return _complaints(lambda: gdal.Translate(output, path, options=options))


def warp_raster(path: str, output: str, options: list[str]) -> list[str]:
    return _complaints(lambda: gdal.Warp(output, path, options=options))


def edit_raster(
    path: str,
    crs: str | None = None,
    transform: list[float] | None = None,
    scaling: list[list[float]] | None = None,
    nodata: float | str | None = None,
) -> None:
    dataset = gdal.Open(path, gdal.GA_Update)
    if crs:
        dataset.SetSpatialRef(reference(crs))
    if transform:
        dataset.SetGeoTransform(transform)
    for band in map(dataset.GetRasterBand, range(1, dataset.RasterCount + 1)) if nodata is not None else []:
        band.DeleteNoDataValue() if nodata == "none" else band.SetNoDataValue(nodata)
    for number, (scale, offset) in enumerate((scaling or [])[: dataset.RasterCount], 1):
        dataset.GetRasterBand(number).SetScale(scale)
        dataset.GetRasterBand(number).SetOffset(offset)
    dataset.FlushCache()


def edit_table(source: dict[str, Any], statements: list[str]) -> list[int]:
    """Runs the server's own SQL on a staged GeoPackage; returns the rows that each statement changed."""
    changed = []
    with opened(source, update=True) as (dataset, _):
        for statement in statements:
            dataset.ExecuteSQL(statement)
            result = dataset.ExecuteSQL("SELECT changes()")
            changed.append(result.GetNextFeature().GetField(0))
            dataset.ReleaseResultSet(result)
    return changed


METHODS: list[Any] = [copy_vector, edit_raster, edit_table, translate_raster, warp_raster]
