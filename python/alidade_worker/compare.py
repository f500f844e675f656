"""Counts that the server's checks need: how two datasets meet, or how a result differs from its input."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from osgeo import ogr
from qgis.core import QgsFeatureRequest, QgsGeometry, QgsSpatialIndex

from .datasets import read_only_layer
from .vectors import geometries, opened

Source = dict[str, Any]
LOOSENINGS: dict[str, Callable[[str], str]] = {
    "case": str.casefold,
    "spaces": lambda key: "".join(key.split()),
    "zeros": lambda key: key.lstrip("0"),
    "type": lambda key: re.sub(r"\.0*$", "", key),
    "punctuation": lambda key: re.sub(r"[\W_]", "", key),
    "several": lambda key: re.sub(r"[\W_]", "", re.sub(r"\.0*$", "", key)).casefold().lstrip("0"),
}


def load(source: Source) -> Any:
    uri = source["path"] + (f"|layername={source['layer']}" if source.get("layer") else "")
    return read_only_layer(uri)


def _keys(source: Source, column: str) -> Counter[str]:
    def text(value: Any) -> str:
        # As QGIS compares keys: by their text, with 7.0 written as 7.
        return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)

    with opened(source) as (_, layer):
        is_key = column == layer.GetFIDColumn()
        return Counter(text(feature.GetFID() if is_key else feature[column]) for feature in layer)


def compare_keys(left: Source, left_key: str, right: Source, right_key: str) -> dict[str, Any]:
    wanted, offered = _keys(left, left_key), _keys(right, right_key)
    unmatched = [key for key in wanted if key not in offered]
    repeated = [key for key, count in offered.items() if count > 1 and key in wanted]
    loosened = {name: {loosen(key) for key in offered} for name, loosen in LOOSENINGS.items()}
    return {
        "unmatched": sum(wanted[key] for key in unmatched),
        "unmatched_keys": unmatched[:5],
        "unused_keys": list(islice((key for key in offered if key not in wanted), 5)),
        "blank_matches": wanted[""] if "" in offered else 0,
        "repeated_keys": repeated[:5],
        "surplus_rows": sum(offered[key] - 1 for key in repeated),
        "rescued_by": {
            name: sum(wanted[key] for key in unmatched if loosen(key) in loosened[name])
            for name, loosen in LOOSENINGS.items()
        },
    }


def _shapes(layer: Any) -> Iterator[Any]:
    features = layer.getFeatures(QgsFeatureRequest().setNoAttributes())
    return (feature.geometry() for feature in features if feature.hasGeometry())


def count_matches(items: Source, zones: Source, predicates: list[str], limit: int) -> dict[str, int]:
    """Of the first `limit` items: how many meet several zones, and how many lie on or along a zone's border."""
    item_layer, zone_layer = load(items), load(zones)
    index = QgsSpatialIndex(zone_layer.getFeatures(), None, QgsSpatialIndex.FlagStoreFeatureGeometries)
    borders: dict[int, Any] = {}
    counts = {"examined": 0, "several": 0, "on_border": 0, "on_shared_border": 0}

    def on_border(shape: Any, zone: int) -> bool:
        if zone not in borders:
            outline = QgsGeometry(index.geometry(zone).constGet().boundary())
            borders[zone] = (outline, QgsGeometry.createGeometryEngine(outline.constGet()))
            borders[zone][1].prepareGeometry()
        outline, engine = borders[zone]
        return engine.intersects(shape.constGet()) and (shape.type() == 0 or shape.intersection(outline).length() > 0)

    for shape in islice(_shapes(item_layer), limit):
        near = index.intersects(shape.boundingBox())
        counts["examined"] += 1
        if len(near) > 1:
            meeting = (any(getattr(shape, test)(index.geometry(zone)) for test in predicates) for zone in near)
            counts["several"] += sum(meeting) > 1
        if zone_layer.geometryType() == 2 and shape.type() != 2:
            touched = sum(on_border(shape, zone) for zone in near)
            counts["on_border"] += touched > 0
            counts["on_shared_border"] += touched > 1
    return counts


def measure_drift(before: Source, after: Source) -> dict[str, Any]:
    """Total area, or length for lines, before and after, and the largest share by which one row changed."""

    def sizes(source: Source) -> list[float]:
        with opened(source) as (_, layer):
            shapes = (feature.GetGeometryRef() and feature.GetGeometryRef().Clone() for feature in layer)
            return [
                0 if not s or not s.GetDimension() else s.GetArea() if s.GetDimension() == 2 else s.Length()
                for s in shapes
            ]

    old, new = sizes(before), sizes(after)
    changes = [abs(b - a) / a for a, b in zip(old, new) if a] if len(old) == len(new) else []
    return {"before": sum(old), "after": sum(new), "worst": max(changes, default=0)}


def count_outside(polygons: Source, points: Source) -> int:
    """Points that miss the polygon, or the part, that they were made from."""
    with opened(polygons) as (_, shapes), opened(points) as (_, spots):
        pairs: Iterator[Any] = geometries(shapes)
        if spots.GetFeatureCount() != shapes.GetFeatureCount():
            pairs = (part.Clone() for shape in pairs for part in ogr.ForceToMultiPolygon(shape.Clone()))
        return sum(not shape.Intersects(spot) for shape, spot in zip(pairs, geometries(spots)))


METHODS: list[Any] = [compare_keys, count_matches, count_outside, measure_drift]
