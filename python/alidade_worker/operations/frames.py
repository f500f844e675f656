"""A layer as a data frame, and a frame's columns back onto that layer. It needs the analysis libraries."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from osgeo import gdal, ogr, osr
from qgis.utils import spatialite_connect

from ..gdal_calls import close
from ..vectors import opened, quote
from .layers import KEY, source
from .remarks import Refusal, plural, warn

# ISO WKB codes from here up may hold curves, which Shapely does not read.
FIRST_CURVED = ogr.wkbGeometryCollection
FIELD_TYPES = {"boolean": ogr.OFTInteger, "integer": ogr.OFTInteger64, "floating": ogr.OFTReal}


def count_rows(uri: str) -> int:
    with opened(source(uri)) as (_, layer):
        return int(layer.GetFeatureCount())


def _straight(wkb: bytes | None) -> bytes | None:
    if not wkb or int.from_bytes(wkb[1:5], "little" if wkb[0] else "big") % 1000 < FIRST_CURVED:
        return wkb or None
    return bytes(ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry().ExportToIsoWkb())


def _series(batches: list[Any], is_text: bool) -> Any:
    values = np.ma.concatenate(batches) if batches else np.ma.array([], float)
    series = pd.Series(values.data)
    if is_text:
        series = series.map(lambda text: text and text.decode(errors="replace") or "")
    gaps = np.ma.getmaskarray(values)
    return series.mask(gaps) if gaps.any() else series


def read_frame(uri: str, columns: Sequence[str] = ()) -> Any:
    """Every row's flat shape and the columns named, indexed by row number from 0. NULL is NaN, and no shape is None."""
    with opened(source(uri)) as (_, layer):
        fields = {field.GetName(): field.GetType() for field in layer.schema}
        stored = {name.lower(): name for name in (layer.GetFIDColumn() or "OGC_FID", *fields)}
        wanted = {name: name if name in fields else stored[name.lower()] for name in columns}
        layer.SetIgnoredFields([name for name in fields if name not in wanted.values()])
        options = ["GEOMETRY_ENCODING=WKB", f"INCLUDE_FID={'YES' if set(wanted.values()) - set(fields) else 'NO'}"]
        batches = [{key: part.copy() for key, part in batch.items()} for batch in layer.GetArrowStreamAsNumPy(options)]
        shape_column, count = layer.GetGeometryColumn() or "wkb_geometry", layer.GetFeatureCount()
        crs = layer.GetSpatialRef() and layer.GetSpatialRef().ExportToWkt(["FORMAT=WKT2"])
    data = {
        name: _series([batch[own] for batch in batches], fields.get(own) == ogr.OFTString)
        for name, own in wanted.items()
    }
    blobs = [blob for batch in batches for blob in np.ma.array(batch.get(shape_column, [])).tolist()] or [None] * count
    shapes = shapely.from_wkb(np.array([_straight(blob) for blob in blobs], object), on_invalid="fix")
    shapes = np.where(shapely.is_empty(shapes), None, shapely.force_2d(shapes))
    frame = gpd.GeoDataFrame(data, index=pd.RangeIndex(count))
    # A column of the data may itself be called geometry.
    return frame.set_geometry(gpd.GeoSeries(shapes, crs=crs, name=KEY if "geometry" in data else "geometry"))


def read_complete(uri: str, numbers: Sequence[str] = (), others: Sequence[str] = (), placed: bool = True) -> Any:
    """The rows with a finite value in each of `numbers` and, if `placed`, a shape. The rest are warned of."""
    frame = read_frame(uri, list(dict.fromkeys([*numbers, *others])))
    names = list(dict.fromkeys(numbers))
    for name in names:
        frame[name] = pd.to_numeric(frame[name], errors="coerce").astype(float)
    gaps = ~np.isfinite(frame[names].astype(float))
    blank, shapeless = gaps.any(axis=1), frame.geometry.isna() & placed
    if blank.any():
        where = ", ".join(name for name in names if gaps[name].any())
        if blank.all():
            raise Refusal(f"No row has a number in {'each of ' if ',' in where else ''}{where}. Choose other columns.")
        warn("NULLS_LEFT_OUT", f"{blank.sum()} of {plural(len(frame), 'row')} took no part, for a NULL in {where}.")
    if shapeless.any():
        if shapeless.all():
            raise Refusal("No row has a shape, and this needs to know where rows are. Join the table to a layer first.")
        warn("MISSING_GEOMETRY", f"{shapeless.sum()} of {plural(len(frame), 'row')} took no part, for want of a shape.")
    return frame[~(blank | shapeless)]


def positions(frame: Any) -> Any:
    """An (n, 2) array: each point, or the centroid of any other shape."""
    return shapely.get_coordinates(shapely.centroid(frame.geometry.to_numpy()))


def require_rows(frame: Any, least: int, what: str) -> None:
    if len(frame) < least:
        raise Refusal(f"Too few rows: {what} needs at least {least} with values, and there are {len(frame)}.")


def require_variation(frame: Any, name: str) -> None:
    values = frame[name].to_numpy()
    if np.ptp(values) <= 1e-12 * abs(values).max():
        raise Refusal(f"{name} is constant: it is {values[0]:g} in every row. Choose a column whose values vary.")


def _field(name: str, values: Any) -> Any:
    kind = pd.api.types.infer_dtype(values)
    field = ogr.FieldDefn(name, FIELD_TYPES.get(kind, ogr.OFTString))
    field.SetSubType(ogr.OFSTBoolean if kind == "boolean" else ogr.OFSTNone)
    return field


def _cells(values: Any) -> list[Any]:
    return list(values.astype(object).where(values.notna() & ~values.isin([np.inf, -np.inf]), None))


def _make_room(layer: Any, names: Sequence[str]) -> None:
    """Callers rely on the result's column names, so an input column of the same name steps aside."""
    for name in names:
        at = layer.GetLayerDefn().GetFieldIndex(name)
        if at < 0:
            continue
        old = spare = layer.GetLayerDefn().GetFieldDefn(at).GetName()
        while layer.GetLayerDefn().GetFieldIndex(spare) >= 0 or spare in names:
            spare += "_input"
        layer.AlterFieldDefn(at, ogr.FieldDefn(spare), ogr.ALTER_NAME_FLAG)
        warn("COLUMN_RENAMED", f"The result has a column {name} of its own, so the input's {old} is now {spare}.")


def write_columns(uri: str, output: str, index: Any, columns: Mapping[str, Any]) -> None:
    """Copies the whole layer with new columns, whose values belong to the rows in `index`. Other rows get NULL."""
    added = pd.DataFrame(dict(columns), index=index)
    with opened(source(uri)) as (dataset, layer):
        key = layer.GetFIDColumn()
        keyed = bool(key) and layer.GetLayerDefn().GetFieldIndex(key) < 0 and key not in added
        options = ["-f", "GPKG", "-preserve_fid" if keyed else "-unsetFid", "-lco", f"FID={key if keyed else KEY}"]
        # A shapefile declares lines and polygons single, whatever it holds.
        loose = (
            dataset.GetDriver().ShortName == "ESRI Shapefile" and ogr.GT_Flatten(layer.GetGeomType()) != ogr.wkbPoint
        )
        options += ["-nln", "result", *(["-nlt", "PROMOTE_TO_MULTI"] if loose else []), layer.GetName()]
        copy = gdal.VectorTranslate(output, dataset, options=options)
    _make_room(copy.GetLayer(0), list(added))
    copy.GetLayer(0).CreateFields([_field(name, values) for name, values in added.items()])
    close(copy)
    key = quote(key if keyed else KEY)
    # One statement for all rows is many times faster than OGR's feature by feature.
    with closing(spatialite_connect(output)) as database, database:
        keys = np.array([one for (one,) in database.execute(f"SELECT {key} FROM result ORDER BY 1")], int)
        rows = zip(*(_cells(values) for _, values in added.items()), keys[added.index].tolist())
        database.executemany(f"UPDATE result SET {', '.join(f'{quote(n)} = ?' for n in added)} WHERE {key} = ?", rows)


def write_frame(output: str, frame: Any) -> None:
    """Saves new rows: a layer for a GeoDataFrame, and otherwise a table."""
    placed = isinstance(frame, gpd.GeoDataFrame)
    table = pd.DataFrame(frame.drop(columns=frame.geometry.name) if placed else frame)
    blobs = list(frame.geometry.to_wkb(flavor="iso")) if placed else []
    kinds = {ogr.CreateGeometryFromWkb(blob).GetGeometryType() for blob in blobs if blob}
    kind = ogr.wkbNone if not placed else kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
    crs = osr.SpatialReference(frame.crs.to_wkt()) if placed and frame.crs else None
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(output)
    layer = dataset.CreateLayer("result", crs, kind, [f"FID={KEY}"])
    layer.CreateFields([_field(name, values) for name, values in table.items()])
    rows = zip(*(_cells(values) for _, values in table.items())) if table.columns.size else [()] * len(frame)
    if not placed:
        close(dataset)
        with closing(spatialite_connect(output)) as database, database:
            marks = ", ".join("?" * table.columns.size)
            database.executemany(f"INSERT INTO result ({', '.join(map(quote, table))}) VALUES ({marks})", rows)
        return
    layer.StartTransaction()
    for blob, values in zip(blobs, rows):
        feature = ogr.Feature(layer.GetLayerDefn())
        for at, value in enumerate(values):
            feature[at] = value
        feature.SetGeometry(ogr.CreateGeometryFromWkb(blob) if blob else None)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    close(dataset)
