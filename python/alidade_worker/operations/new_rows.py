"""Reading a layer's rows, and saving new ones, with GDAL alone."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from osgeo import ogr

from ..gdal_calls import close
from ..vectors import opened
from .layers import KEY, source
from .remarks import Refusal, warn

WHOLE, REAL = ogr.OFTInteger64, ogr.OFTReal
# The input row whose columns it carries, its shape, and its values.
Row = tuple[Any, Any, Sequence[Any]]


@dataclass
class Rows:
    """The rows of a layer, held in memory."""

    features: list[Any]
    fields: Any
    crs: Any
    # The geometry type that holds all of its shapes.
    kind: int

    def shapes(self) -> list[Any]:
        """Flat and straight, or None."""
        found = [feature.GetGeometryRef() for feature in self.features]
        shapes = [shape.GetLinearGeometry() if shape and not shape.IsEmpty() else None for shape in found]
        for shape in filter(None, shapes):
            shape.FlattenTo2D()
        return shapes

    def values(self, column: str) -> list[Any]:
        # A GeoPackage's key can be named as a column, but is no field.
        at = self.fields.GetFieldIndex(column)
        return [feature.GetField(at) if at >= 0 else feature.GetFID() for feature in self.features]


def read_rows(uri: str) -> Rows:
    with opened(source(uri)) as (_, layer):
        fields, crs = ogr.FeatureDefn(), layer.GetSpatialRef() and layer.GetSpatialRef().Clone()
        for field in layer.schema:
            fields.AddFieldDefn(field)
        features = list(layer)
    kinds = {shape.GetGeometryType() for feature in features if (shape := feature.GetGeometryRef())}
    if len(kinds) > 1:
        kinds = {kind if ogr.GT_GetCollection(kind) == ogr.wkbUnknown else ogr.GT_GetCollection(kind) for kind in kinds}
    return Rows(features, fields, crs, kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown)


@dataclass
class Places(Rows):
    """The rows that have a shape, each taken as one spot."""

    xy: Any
    numbers: list[int]

    def names(self, column: str | None) -> tuple[int, list[Any]]:
        """What a result calls each place, with the field type: its value in a column, or else its row number."""
        at = self.fields.GetFieldIndex(column or "")
        kind = self.fields.GetFieldDefn(at).GetType() if at >= 0 else WHOLE
        return kind, self.values(column) if column else self.numbers


def read_places(parameters: dict[str, Any], name: str) -> Places:
    rows = read_rows(parameters[name])
    placed = {number: shape for number, shape in enumerate(rows.shapes(), 1) if shape}
    if not placed:
        raise Refusal(f"No row of {name} has a shape.")
    if any(shape.GetDimension() == 0 and shape.GetGeometryCount() > 1 for shape in placed.values()):
        raise Refusal(f"Some rows of {name} hold several points. Part them with native:multiparttosingleparts.")
    xy = np.array([shape.Centroid().GetPoint_2D() for shape in placed.values()])
    features = [rows.features[number - 1] for number in placed]
    return Places(features, rows.fields, rows.crs, rows.kind, xy, list(placed))


def _carried_fields(fields: Any, taken: Iterable[str]) -> list[Any]:
    """Callers rely on the result's column names, so an input column of the same name steps aside."""
    own, copies = {name.lower() for name in taken}, []
    for field in map(fields.GetFieldDefn, range(fields.GetFieldCount())):
        name = old = field.GetName()
        while name.lower() in own or (name != old and fields.GetFieldIndex(name) >= 0):
            name += "_input"
        if name != old:
            warn("COLUMN_RENAMED", f"The result has a column {old} of its own, so the input's is now {name}.")
        copies.append(ogr.FieldDefn(name, field.GetType()))
        copies[-1].SetSubType(field.GetSubType())
    return copies


def write_rows(
    output: str,
    columns: Mapping[str, int],
    rows: Iterable[Row],
    shapes: int = ogr.wkbNone,
    crs: Any = None,
    carried: Rows | None = None,
) -> None:
    """Saves `columns`, by name and field type, after those of `carried`. NaN is NULL."""
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(output)
    layer = dataset.CreateLayer("result", crs, shapes, [f"FID={KEY}"])
    kept = _carried_fields(carried.fields, columns) if carried else []
    layer.CreateFields([*kept, *(ogr.FieldDefn(name, kind) for name, kind in columns.items())])
    definition, same_places = layer.GetLayerDefn(), list(range(len(kept)))
    layer.StartTransaction()
    for origin, shape, values in rows:
        feature = ogr.Feature(definition)
        if origin and kept:
            feature.SetFromWithMap(origin, True, same_places)
        if shape:
            feature.SetGeometry(ogr.ForceTo(shape, shapes))
        for at, value in enumerate(values, len(kept)):
            if value is not None and value == value:
                feature.SetField(at, value.item() if isinstance(value, np.generic) else value)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    close(dataset)


def line_through(points: Iterable[Any]) -> Any:
    line = ogr.Geometry(ogr.wkbLineString)
    for x, y in points:
        line.AddPoint_2D(float(x), float(y))
    return line
