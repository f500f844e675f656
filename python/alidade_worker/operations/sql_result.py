"""Writes a query's result as a layer, with each column's type taken from all of its values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from osgeo import ogr

from ..crs import reference
from ..earth.ellipsoid import mover
from ..earth.paths import moved
from ..vectors import quote
from .layers import KEY

FIELD_TYPES = {"integer": ogr.OFTInteger64, "real": ogr.OFTReal, "text": ogr.OFTString, "blob": ogr.OFTBinary}
STORED_AS_TEXT = (ogr.OFTDate, ogr.OFTDateTime)


def _distinct(connection: Any, expression: str) -> set[Any]:
    return {value for (value,) in connection.execute(f"SELECT DISTINCT {expression} FROM {KEY}")} - {None, "null"}


def _field(connection: Any, name: str, own: tuple[int, int] | None) -> Any:
    stored = _distinct(connection, f"typeof({quote(name)})")
    widest = next((kind for kind in ("text", "blob", "real", "integer") if kind in stored), None)
    if own and own[0] in STORED_AS_TEXT and widest == "text":
        keeps = 1 not in _distinct(connection, f"{quote(name)} NOT GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]*'")
    elif own and own[1] == ogr.OFSTBoolean:
        keeps = _distinct(connection, quote(name)) <= {0, 1}
    else:
        keeps = widest is None
    field = ogr.FieldDefn(name, own[0] if own and keeps else FIELD_TYPES[widest or "text"])
    field.SetSubType(own[1] if own and keeps else ogr.OFSTNone)
    return field


def write_result(
    connection: Any,
    output: str,
    crs: str | None,
    crs_of: Callable[[int], str | None],
    schema: dict[str, tuple[int, int]],
) -> None:
    """The first column of shapes is the layer's, in `crs` wherever the query took them; any other becomes text."""
    names = [row[1] for row in connection.execute(f"PRAGMA table_info({KEY})") if not row[1].startswith(KEY)]
    shaped = [name for name in names if _distinct(connection, f"GeometryType({quote(name)})") or name == "geom"]
    shape = quote(shaped[0]) if shaped else "NULL"
    for name in shaped[1:]:
        connection.execute(f"UPDATE {KEY} SET {quote(name)} = AsText({quote(name)})")
    columns = [name for name in names if name not in shaped[:1]]
    types = _distinct(connection, f"hex(substr(AsBinary({shape}), 2, 4))") - {""}
    declared = int.from_bytes(bytes.fromhex(types.pop()), "little") if len(types) == 1 else ogr.wkbUnknown
    declared = ogr.GT_SetModifier(declared % 1000, declared // 1000 in (1, 3), declared // 1000 >= 2)

    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(output)
    place = reference(crs) if crs and shaped else None
    layer = dataset.CreateLayer("result", place, declared if shaped else ogr.wkbNone, [f"FID={KEY}"])
    layer.CreateFields([_field(connection, name, schema.get(name)) for name in columns])
    layer.StartTransaction()
    selected = ", ".join([f"AsBinary({shape})", f"SRID({shape})", *map(quote, columns)])
    for wkb, srid, *values in connection.execute(f"SELECT {selected} FROM {KEY}"):
        feature = ogr.Feature(layer.GetLayerDefn())
        for index, value in enumerate(values):
            if isinstance(value, bytes):
                feature.SetFieldBinaryFromHexString(index, value.hex())
            elif value is not None:
                feature.SetField(index, value)
        if wkb:
            geometry, own = ogr.CreateGeometryFromWkb(wkb), crs_of(srid)
            feature.SetGeometry(moved(geometry, mover(own, crs)) if own and crs and own != crs else geometry)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    dataset.FlushCache()
