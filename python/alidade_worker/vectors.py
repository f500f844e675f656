"""Measures a vector layer."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import islice
from typing import Any

from osgeo import gdal, ogr

from .crs import crs_of
from .gdal_calls import configured
from .validity import invalid_in, invalid_near

# Some makers stop a little short of 180 when they cut there.
CUT_AT = 180 - 1e-6


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@contextmanager
def opened(source: dict[str, Any], update: bool = False) -> Iterator[tuple[Any, Any]]:
    """A dataset with one of its layers; the layer is only safe to use while the dataset is held."""
    dataset = gdal.OpenEx(source["path"], gdal.OF_VECTOR | (gdal.OF_UPDATE if update else 0))
    yield dataset, dataset.GetLayerByName(source["layer"]) if source.get("layer") else dataset.GetLayer(0)


@contextmanager
def with_spatialite() -> Iterator[None]:
    """The worker leaves SpatiaLite unloaded, but OGR's SQLite dialect cannot start without it."""
    with configured(SPATIALITE_LOAD="YES"):
        yield


def query_rows(dataset: Any, sql: str) -> list[list[Any]]:
    native = dataset.GetDriver().ShortName in ("GPKG", "SQLite")
    with nullcontext() if native else with_spatialite():
        result = dataset.ExecuteSQL(sql, dialect=None if native else "SQLITE")
    try:
        return [[row.GetField(index) for index in range(row.GetFieldCount())] for row in result]
    finally:
        dataset.ReleaseResultSet(result)


def query_row(dataset: Any, sql: str) -> list[Any]:
    return query_rows(dataset, sql)[0]


def geometries(layer: Any) -> Iterator[Any]:
    layer.ResetReading()
    for feature in layer:
        geometry = feature.GetGeometryRef()
        if geometry is not None and not geometry.IsEmpty():
            yield geometry


def _paths(geometry: Any) -> Iterator[list[tuple[float, ...]]]:
    if geometry.GetGeometryCount() == 0:
        yield geometry.GetPoints() or []
    for index in range(geometry.GetGeometryCount()):
        yield from _paths(geometry.GetGeometryRef(index))


def is_cut_at_180(shape: Any) -> bool:
    """Whether a polygon in degrees has a part that ends on 180 and another that starts there, as GeoJSON asks."""
    if ogr.GT_Flatten(shape.GetGeometryType()) != ogr.wkbMultiPolygon or shape.GetEnvelope()[0] > -CUT_AT:
        return False
    ends = {(west < -CUT_AT, east > CUT_AT) for west, east, _, _ in (part.GetEnvelope() for part in shape)}
    return {(True, False), (False, True)} <= ends


def _longitudes(layer: Any) -> dict[str, Any]:
    """The layer seen from the other side of the globe: its span in 0..360, and what leaps or is cut at 180."""
    west, east, leaps, seams, spans_meridian = 360.0, 0.0, 0, 0, False
    for geometry in geometries(layer):
        seams += is_cut_at_180(geometry)
        for path in _paths(geometry):
            xs = [point[0] for point in path]
            west, east = min(west, *(x % 360 for x in xs)), max(east, *(x % 360 for x in xs))
            for a, b in zip(xs, xs[1:]):
                leaps += 180 < abs(a - b) < 360
                spans_meridian |= a * b < 0 and not 180 < abs(a - b) < 360
    return {"west": west, "east": east, "leaps": leaps, "seams": seams, "spans_meridian": spans_meridian}


def _is_utf8(layer: Any) -> bool:
    definition = layer.GetLayerDefn()
    texts = [i for i in range(definition.GetFieldCount()) if definition.GetFieldDefn(i).GetType() == ogr.OFTString]
    layer.ResetReading()
    try:
        for feature in layer if texts else []:
            for index in texts:
                bytes(feature.GetFieldAsBinary(index) or b"").decode()
        "".join(field.GetName() for field in layer.schema).encode()
    except UnicodeError:
        return False
    return True


def _filled_counts(dataset: Any, layer: Any, names: list[str]) -> list[int]:
    counts: list[int] = []
    for start in range(0, len(names), 500):
        columns = ",".join(f"COUNT({quote(name)})" for name in names[start : start + 500])
        counts += query_row(dataset, f"SELECT {columns} FROM {quote(layer.GetName())}")
    return counts


def sample_rows(source: dict[str, Any], rows: int) -> list[dict[str, Any]]:
    with opened(source) as (_, layer):
        dates = [field.GetName() for field in layer.schema if field.GetType() in (ogr.OFTDate, ogr.OFTDateTime)]
        found = [feature.items() for feature in islice(layer, rows)]
    return [{**row, **{n: row[n].replace("/", "-").replace(" ", "T") for n in dates if row[n]}} for row in found]


def inspect_layer(
    dataset: Any, layer: Any, validity: bool, empty_is_missing: bool, header_only: bool
) -> dict[str, Any]:
    undeclared = dataset.GetDriver().ShortName == "ESRI Shapefile" and not layer.GetMetadataItem(
        "SOURCE_ENCODING", "SHAPEFILE"
    )
    if undeclared and not _is_utf8(layer):
        return {"type": "unknown_encoding"}
    spatial = layer.GetGeomType() != ogr.wkbNone
    scanned = spatial and not header_only
    counts = layer.GetGeometryTypes() if scanned else {}
    rows = sum(counts.values()) if scanned else layer.GetFeatureCount()
    missing = counts.pop(ogr.wkbNone, 0)
    if counts and dataset.GetDriver().ShortName == "GPKG" and empty_is_missing:
        empty = f"ST_IsEmpty({quote(layer.GetGeometryColumn())}) = 1"
        missing += query_row(dataset, f"SELECT COUNT(*) FROM {quote(layer.GetName())} WHERE {empty}")[0]
    types = sorted({ogr.GeometryTypeToName(ogr.GT_Flatten(code)) for code in counts or [layer.GetGeomType()]})
    names = [field.GetName() for field in layer.schema]
    crs = crs_of(layer.GetSpatialRef()) if spatial else None
    box = layer.GetExtent(can_return_null=True) if counts else None
    may_cross = scanned and any("Point" not in name for name in types)
    filled_counts = [rows] * len(names) if header_only else _filled_counts(dataset, layer, names)
    return {
        "type": "vector",
        "layer": layer.GetName(),
        "rows": rows,
        "geometry_types": types if spatial else [],
        "geometry_column": layer.GetGeometryColumn(),
        "fid_column": layer.GetFIDColumn(),
        "without_geometry": missing,
        "invalid": invalid_in(layer) if may_cross and validity else 0,
        "axes": [axis for axis, has in (("z", ogr.GT_HasZ), ("m", ogr.GT_HasM)) if any(map(has, counts))],
        "fields": [
            {
                "name": field.GetName(),
                "type": field.GetTypeName(),
                "nulls": rows - filled,
                "width": field.GetWidth(),
                "zoned": field.GetType() == ogr.OFTDateTime and not header_only and _is_zoned(layer, field.GetName()),
            }
            for field, filled in zip(layer.schema, filled_counts)
        ],
        "crs": crs,
        "extent": [box[0], box[2], box[1], box[3]] if box else None,
        "longitudes": _longitudes(layer)
        if crs and crs["geographic"] and box and 180 < box[1] - box[0] <= 360
        else None,
    }


def _is_zoned(layer: Any, column: str) -> bool:
    """Whether any of a column's times says what zone it is in."""
    layer.ResetReading()
    return any(row.IsFieldSetAndNotNull(column) and row.GetFieldAsDateTime(column)[6] > 1 for row in layer)


def count_invalid(source: dict[str, Any], near: dict[str, Any] | None = None) -> int:
    with opened(source) as (dataset, layer):
        if near is None:
            return invalid_in(layer)
        with opened(near) as (_, others):
            return invalid_near(dataset, layer, others)


def column_summary(source: dict[str, Any], columns: list[str]) -> list[dict[str, Any]]:
    """For each column: the bytes in its longest value, and how many of its values hold a path separator."""
    measures = "MAX(LENGTH(CAST({0} AS BLOB))), SUM(INSTR({0}, '/') OR INSTR({0}, '\\'))"
    with opened(source) as (dataset, layer):
        queries = (f"SELECT {measures.format(quote(column))} FROM {quote(layer.GetName())}" for column in columns)
        return [dict(zip(("longest", "with_slash"), query_row(dataset, query))) for query in queries]


def distinct_values(source: dict[str, Any], column: str) -> list[Any]:
    with opened(source) as (dataset, layer):
        result = dataset.ExecuteSQL(f"SELECT DISTINCT {quote(column)} FROM {quote(layer.GetName())}")
        values = [row.GetField(0) for row in result]
        dataset.ReleaseResultSet(result)
        return values


METHODS: list[Any] = [column_summary, count_invalid, distinct_values, sample_rows]
