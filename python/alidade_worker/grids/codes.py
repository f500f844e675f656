"""Cell values as codes: numbered for an engine that reads only whole numbers, or held against class limits."""

from __future__ import annotations

from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..rasters import strips
from ..vectors import opened
from .views import CREATION

NO_RANK = -(2**31)


def _rewrite(path: str, band: int, output: str, cell_type: int, nodata: float, change: Any) -> None:
    source = gdal.Open(path)
    size = source.RasterXSize, source.RasterYSize
    result = gdal.GetDriverByName("GTiff").Create(output, *size, 1, cell_type, CREATION)
    result.SetGeoTransform(source.GetGeoTransform())
    result.SetProjection(source.GetProjection())
    result.GetRasterBand(1).SetNoDataValue(nodata)
    top = 0
    for cells, valid in strips(source.GetRasterBand(band)):
        changed = np.full(cells.shape, nodata, "float64")
        changed[valid] = change(cells[valid])
        result.GetRasterBand(1).WriteArray(changed, 0, top)
        top += len(cells)
    result.FlushCache()


def _zero(values: Any) -> int:
    return int(np.searchsorted(values, 0))


def rank_cells(path: str, band: int, output: str, table: str) -> None:
    """Writes each cell's place among the band's distinct values, where 0 stays 0; and those values to `table`."""
    source = gdal.Open(path)
    found = [np.unique(cells[valid]) for cells, valid in strips(source.GetRasterBand(band))]
    values = np.unique(np.concatenate([*found, np.zeros(1, found[0].dtype)]))
    np.save(table, values, allow_pickle=False)
    _rewrite(path, band, output, gdal.GDT_Int32, NO_RANK, lambda cells: np.searchsorted(values, cells) - _zero(values))


def unrank_cells(path: str, output: str, table: str, nodata: float) -> None:
    values = np.load(table)
    cell_type = gdal.GDT_Float32 if values.dtype == "float32" else gdal.GDT_Float64
    _rewrite(path, 1, output, cell_type, nodata, lambda ranks: values[ranks.astype("int64") + _zero(values)])


def unrank_column(source: dict[str, Any], column: str, table: str) -> None:
    values = np.load(table)
    with opened(source, update=True) as (_, layer):
        index = layer.FindFieldIndex(column, True)
        layer.AlterFieldDefn(index, ogr.FieldDefn(column, ogr.OFTReal), ogr.ALTER_TYPE_FLAG)
        layer.StartTransaction()
        for feature in layer:
            rank = feature[column]
            # By way of text, so that a Float32 cell of 0.2 gives 0.2.
            feature[column] = float(str(values[int(rank) + _zero(values)])) if rank not in (None, NO_RANK) else None
            layer.SetFeature(feature)
        layer.CommitTransaction()


def count_unclassed(path: str, band: int, ranges: list[list[float | None]], closed: list[bool]) -> dict[str, Any]:
    """The cells that lie in no range, and a few of their values. `closed` says which limits belong to a range."""
    source = gdal.Open(path)
    count, examples = 0, set()
    for cells, valid in strips(source.GetRasterBand(band)):
        left = cells[valid].astype("float64")
        for low, high in ranges:
            above = True if low is None else left >= low if closed[0] else left > low
            below = True if high is None else left <= high if closed[1] else left < high
            left = left[~(np.ones(left.shape, bool) & above & below)]
        count += left.size
        examples.update([left.min(), left.max()] if left.size else [])
    return {"count": count, "range": [min(examples), max(examples)] if examples else []}


def column_values(source: dict[str, Any], columns: list[str]) -> list[list[Any]]:
    with opened(source) as (_, layer):
        return [[feature[column] for column in columns] for feature in layer]


def set_column_values(source: dict[str, Any], columns: list[str], rows: list[list[Any]]) -> None:
    with opened(source, update=True) as (_, layer):
        layer.StartTransaction()
        for feature, row in zip(layer, rows):
            for column, value in zip(columns, row):
                feature[column] = value
            layer.SetFeature(feature)
        layer.CommitTransaction()


METHODS: list[Any] = [column_values, count_unclassed, rank_cells, set_column_values, unrank_cells, unrank_column]
