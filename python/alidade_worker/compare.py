"""Counts that the server's checks need: how two datasets meet, or how a result differs from its input."""

from __future__ import annotations

import re
import struct
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from osgeo import ogr
from qgis.core import (
    QgsApplication,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsSpatialIndex,
)

from .datasets import read_only_layer
from .vectors import geometries, opened

Source = dict[str, Any]
STRETCH = 500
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


def shapes_of(layer: Any) -> Iterator[Any]:
    features = layer.getFeatures(QgsFeatureRequest().setNoAttributes())
    return (feature.geometry() for feature in features if feature.hasGeometry())


def ground_ruler(layer: Any) -> Any:
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(layer.crs(), QgsCoordinateTransformContext())
    ruler.setEllipsoid("EPSG:7030")
    return ruler


def _derived(algorithm: str, **parameters: Any) -> Any:
    """The layer that one of QGIS's own algorithms makes, which is far quicker than a loop here."""
    context = QgsProcessingContext()
    context.setInvalidGeometryCheck(QgsFeatureRequest.InvalidGeometryCheck.GeometryNoCheck)
    runner = QgsApplication.processingRegistry().createAlgorithmById(f"native:{algorithm}")
    results, _ = runner.run({**parameters, "OUTPUT": "memory:"}, context, QgsProcessingFeedback(False), {}, False)
    return context.takeResultLayer(results["OUTPUT"])


def _stretches(border: Any) -> Iterator[Any]:
    """A border as short lines, cut at its own vertices so that none moves."""
    for part in border.constParts():
        line = part.curveToLine()
        line.dropZValue()
        line.dropMValue()
        vertices = bytes(line.asWkb())[9:]
        for start in range(0, len(vertices) - 16, 16 * STRETCH):
            run, shape = vertices[start : start + 16 * (STRETCH + 1)], QgsGeometry()
            shape.fromWkb(struct.pack("<BII", 1, 2, len(run) // 16) + run)
            yield shape


def _borders_near(zones: Source, items: Source) -> Any:
    """GEOS walks the whole of a line to place a point on it, so long ones are cut up, and kept only near an item."""
    layer = load(zones)
    is_long = f"num_points($geometry) > {2 * STRETCH}"
    short = layer.materialize(QgsFeatureRequest().setFilterExpression(f"not coalesce({is_long}, false)"))
    borders = _derived("boundary", INPUT=short)
    if short.featureCount() < layer.featureCount():
        near = QgsSpatialIndex(load(items).getFeatures(QgsFeatureRequest().setNoAttributes()))
        for zone in layer.getFeatures(is_long):
            for shape in _stretches(QgsGeometry(zone.geometry().constGet().boundary())):
                if near.intersects(shape.boundingBox()):
                    piece = QgsFeature(borders.fields())
                    piece.setGeometry(shape)
                    borders.dataProvider().addFeature(piece)
    borders.dataProvider().createSpatialIndex()
    return borders


def count_on_borders(items: Source, zones: Source) -> dict[str, int]:
    """How many points or lines lie on or along a zone's border, and how many on that of several zones."""
    stretches = _borders_near(zones, items)
    meeting = _derived("extractbylocation", INPUT=load(items), PREDICATE=[0], INTERSECT=stretches)
    if meeting.featureCount() == 0:
        return {"on_border": 0, "on_shared_border": 0}
    borders = _derived("boundary", INPUT=load(zones))
    index = QgsSpatialIndex(borders.getFeatures(), None, QgsSpatialIndex.Flag.FlagStoreFeatureGeometries)

    def lies_on(shape: Any, border: Any) -> bool:
        return bool(shape.intersects(border) if shape.type() == 0 else shape.intersection(border).length() > 0)

    touched = [
        sum(lies_on(shape, index.geometry(zone)) for zone in index.intersects(shape.boundingBox()))
        for shape in shapes_of(meeting)
    ]
    return {"on_border": sum(count > 0 for count in touched), "on_shared_border": sum(count > 1 for count in touched)}


def count_several_matches(left: Source, right: Source, predicates: list[int]) -> int:
    """How many features on the left meet more than one on the right, under the predicates of QGIS's joins."""
    marks = [{"name": "alidade_match", "type": 2, "expression": "1"}]
    others = _derived("refactorfields", INPUT=load(right), FIELDS_MAPPING=marks)
    others.dataProvider().createSpatialIndex()
    counted = _derived("joinbylocationsummary", INPUT=load(left), JOIN=others, PREDICATE=predicates, SUMMARIES=[0])
    return sum(1 for _ in counted.getFeatures("alidade_match_count > 1"))


def overlapping_share(source: Source) -> float:
    """The share of the polygons' summed area that is ground counted again."""
    shapes = list(shapes_of(load(source)))
    total, whole = sum(shape.area() for shape in shapes), QgsGeometry.unaryUnion(shapes)
    return 1 - whole.area() / total if total and not whole.isNull() else 0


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


METHODS: list[Any] = [
    compare_keys,
    count_on_borders,
    count_outside,
    count_several_matches,
    overlapping_share,
    measure_drift,
]
