"""Sorts the rows of a layer in degrees into regions small enough for one plane each, and joins their results."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import Any

import numpy as np
from osgeo import gdal, ogr
from qgis.core import QgsAggregateCalculator

from ..datasets import read_only_layer
from ..vectors import opened, quote
from .ellipsoid import LONLAT, METRES_PER_DEGREE, centre_of, geod, ground_length, in_lonlat, pieces
from .functions import Plane
from .paths import moved, parts_of, paths_of, union

Source = dict[str, Any]


def _square(lon: float, lat: float, degrees: float) -> tuple[int, int]:
    row = math.floor(lat / degrees)
    widest = math.cos(math.radians(degrees * min(abs(row), abs(row + 1))))
    return row, math.floor((lon + 180) * widest / degrees)


def _middle(shape: Any) -> tuple[float, float, float]:
    west, east, south, north = shape.GetEnvelope()
    diagonal = math.hypot(east - west, north - south)
    small = (west + east) / 2, (south + north) / 2, diagonal / 2 * METRES_PER_DEGREE
    return small if diagonal < 1 else centre_of(in_lonlat(shape, LONLAT))


def sort_into_regions(source: Source, columns: list[str], degrees: float, cut: bool) -> list[dict[str, Any]]:
    """Adds each row's place in the layer and its region. A large shape is cut up, or else is a region by itself."""
    order, region = columns
    numbers: dict[Any, int] = {}
    members: dict[int, list[tuple[float, float, float, int]]] = defaultdict(list)
    with opened(source, update=True) as (_, layer):
        layer.CreateFields([ogr.FieldDefn(name, ogr.OFTInteger64) for name in columns])
        layer.StartTransaction()
        for place, key in enumerate([feature.GetFID() for feature in layer]):
            feature = layer.GetFeature(key)
            shape = feature.GetGeometryRef()
            feature[order], feature[region] = place, 0
            layer.SetFeature(feature)
            if shape is None or shape.IsEmpty():
                continue
            large = _middle(shape)[2] > degrees * METRES_PER_DEGREE / 4
            for index, piece in enumerate(pieces(in_lonlat(shape, LONLAT), degrees) if cut and large else [None]):
                lon, lat, _ = _middle(piece or shape)
                number = numbers.setdefault((place, index) if large else _square(lon, lat, degrees), len(numbers))
                members[number].append((lon, lat, _stretch(shape) if large and not piece else 0, place))
                feature[region] = number
                if piece:
                    feature.SetGeometry(ogr.ForceTo(piece, layer.GetGeomType()))
                if index:
                    feature.SetFID(ogr.NullFID)
                (layer.CreateFeature if index else layer.SetFeature)(feature)
        layer.CommitTransaction()
    return [_describe(rows) for rows in members.values()] or [{"centre": [0, 0], "stretch": 0, "rows": []}]


def _stretch(shape: Any) -> float:
    """By how much the plane centred on a large shape misstates its length, or its outline's."""
    lonlat = in_lonlat(shape, LONLAT)
    drawn = moved(lonlat, Plane(lonlat, 1).forward)
    planar = sum(np.hypot(*np.diff(path, axis=0).T).sum() for path in paths_of(drawn))
    return planar / ground_length(lonlat, LONLAT) - 1 if planar else 0


def _describe(rows: list[tuple[float, float, float, int]]) -> dict[str, Any]:
    spots = ogr.Geometry(ogr.wkbLineString)
    for lon, lat, _, _ in rows:
        spots.AddPoint_2D(lon, lat)
    lon, lat, reach = centre_of(spots)
    stretch = (reach / geod().a) ** 2 / 6 + max(row[2] for row in rows)
    return {"centre": [lon, lat], "stretch": stretch, "rows": [row[3] for row in rows]}


def unite_rows(source: Source, by: str | None, separate: bool) -> None:
    """Joins the polygons of rows that share a value of `by`, or of all rows, into the first; or one row for a part."""
    with opened(source, update=True) as (_, layer):
        groups = defaultdict(list)
        for feature in layer:
            groups[feature[by] if by else None].append(feature.GetFID())
        layer.StartTransaction()
        for keys in (keys for keys in groups.values() if len(keys) > 1 or separate):
            first, *_ = rows = [layer.GetFeature(key) for key in keys]
            whole = union([row.GetGeometryRef() for row in rows if row.GetGeometryRef()])
            for key in keys:
                layer.DeleteFeature(key)
            for shape in parts_of(whole, 2) if separate else [whole]:
                first.SetGeometry(ogr.ForceToMultiPolygon(shape))
                first.SetFID(ogr.NullFID)
                layer.CreateFeature(first)
        layer.CommitTransaction()


def order_rows(source: Source, output: str, by: str | None, marker: str, options: list[str]) -> None:
    """Copies a layer in the order of a column, without the columns whose names hold `marker`."""
    with opened(source) as (dataset, layer):
        kept = [field.GetName() for field in layer.schema if marker not in field.GetName()]
        columns = ", ".join(map(quote, filter(None, [layer.GetGeometryColumn(), *kept])))
        order = ", ".join(map(quote, filter(None, [by, layer.GetFIDColumn()])))
        query = f"SELECT {columns} FROM {quote(layer.GetName())} ORDER BY {order}"
        gdal.VectorTranslate(output, dataset, options=[*options, "-sql", query])


def largest_value(source: Source, expression: str) -> float:
    uri = source["path"] + (f"|layername={source['layer']}" if source.get("layer") else "")
    layer = read_only_layer(uri)
    largest = layer.aggregate(QgsAggregateCalculator.Aggregate.Max, f"to_real({expression}\n)")[0]
    return largest if isinstance(largest, float) else 0


METHODS: list[Any] = [largest_value, order_rows, sort_into_regions, unite_rows]
