"""What a file's header says of it. Nothing here may import QGIS: a process with GDAL alone serves it too."""

from __future__ import annotations

from typing import Any

from osgeo import gdal, ogr, osr

from .crs import crs_of, describe_crs
from .vectors import query_row

FOREIGN_TABLES = (
    "SELECT COUNT(*) FROM sqlite_master WHERE type = 'table' AND rootpage = 0 AND sql NOT LIKE "
    "'CREATE VIRTUAL TABLE %rtree%' AND name NOT IN ('SpatialIndex', 'ElementaryGeometries', 'KNN', 'KNN2')"
)
# Even a reader makes a -wal and a -shm file beside a GeoPackage, unless it is told that nothing will change.
# The @ keeps other drivers from complaining of the option.
OPEN_OPTIONS = ["@IMMUTABLE=YES"]


def points_elsewhere(dataset: Any, driver: str) -> bool:
    if driver in ("GPKG", "SQLite") and dataset.GetLayerCount():
        return bool(query_row(dataset, FOREIGN_TABLES)[0])
    return bool(dataset.RasterCount and dataset.GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS"))


def _layer_header(layer: Any) -> dict[str, Any]:
    shape = ogr.GT_Flatten(layer.GetGeomType())
    return {
        "type": "vector",
        "crs": crs_of(layer.GetSpatialRef()),
        "geometry_types": [] if shape == ogr.wkbNone else [ogr.GeometryTypeToName(shape)],
        "fields": [{"name": field.GetName()} for field in layer.schema],
        "fid_column": layer.GetFIDColumn(),
    }


def read_header(path: str, drivers: list[str], layer: str | None = None) -> dict[str, Any] | None:
    """None if the file holds several datasets and `layer` picks none of them."""
    dataset = gdal.OpenEx(path, gdal.OF_VECTOR | gdal.OF_RASTER, allowed_drivers=drivers, open_options=OPEN_OPTIONS)
    if points_elsewhere(dataset, dataset.GetDriver().ShortName):
        return None
    layers = [dataset.GetLayer(index) for index in range(dataset.GetLayerCount())]
    if dataset.RasterCount:
        return None if layers else {"type": "raster", "crs": crs_of(dataset.GetSpatialRef())}
    chosen = [one for one in layers if layer in (None, one.GetName())]
    return _layer_header(chosen[0]) if len(chosen) == 1 and not dataset.GetSubDatasets() else None


METHODS: list[Any] = [read_header]


def start_alone() -> dict[str, Any]:
    """Readies GDAL for a process without QGIS, and gives that process's methods."""
    gdal.SetConfigOption("SPATIALITE_LOAD", "NO")
    for library in (gdal, ogr, osr):
        library.UseExceptions()
    return {method.__name__: method for method in (read_header, describe_crs)}
