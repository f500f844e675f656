"""Reads a layer's shapes in the map's CRS, and a bounded sample of it as GeoJSON."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from osgeo import ogr

from ..crs import transformer
from ..vectors import opened, quote

# A key times PRIME's golden section, modulo PRIME, spreads any run of keys evenly and lines up with no grid.
PRIME, STRIDE = 1_000_003, 618_036
LONGEST_TEXT = 500
WRAP_OPTIONS = ["WRAPDATELINE=YES", "DATELINEOFFSET=179"]


def placed(layer: Any, route: dict[str, Any] | None) -> Iterator[tuple[Any, Any]]:
    """Each feature that has a shape, with that shape flat, straight-edged and moved; None if it cannot be moved."""
    mover = route and ogr.GeomTransformer(transformer(route["from"], route["to"]), WRAP_OPTIONS * route["cut"])
    for feature in layer:
        shape = feature.GetGeometryRef()
        if shape is None or shape.IsEmpty():
            continue
        shape = shape.GetLinearGeometry() if shape.HasCurveGeometry() else shape.Clone()
        shape.FlattenTo2D()
        if shape.GetGeometryType() in (ogr.wkbTIN, ogr.wkbPolyhedralSurface, ogr.wkbTriangle):
            shape = ogr.ForceTo(shape, ogr.wkbMultiPolygon)
        if route and mover:
            try:
                if route["step"]:
                    shape.Segmentize(route["step"])
                shape = mover.Transform(shape)
            except RuntimeError:
                shape = None
        yield feature, shape


def _shown(value: Any) -> Any:
    if isinstance(value, int) and abs(value) > 2**53:
        return str(value)
    if isinstance(value, (list, dict)):
        value = json.dumps(value, ensure_ascii=False)
    return value[:LONGEST_TEXT] + "…" if isinstance(value, str) and len(value) > LONGEST_TEXT else value


def _rank(key: int) -> int:
    return key % PRIME * STRIDE % PRIME


def sample_features(
    source: dict[str, Any],
    route: dict[str, Any] | None,
    share: float,
    max_features: int,
    max_bytes: int,
    tolerances: list[float],
    decimals: int,
) -> dict[str, Any]:
    """About `share` of the features. To fit `max_bytes`, shapes are simplified by each tolerance, then left out."""
    with opened(source) as (_, layer):
        if share < 1:
            key = quote(layer.GetFIDColumn()) if layer.GetFIDColumn() else "FID"
            layer.SetAttributeFilter(f"(({key} % {PRIME}) * {STRIDE}) % {PRIME} < {int(share * PRIME) + 1}")
        rows = [(row.GetFID(), shape, row.items()) for row, shape in placed(layer, route) if shape is not None]
    rows = sorted(rows, key=lambda row: _rank(row[0]))[:max_features]
    shapes, simplified = [shape for _, shape, _ in rows], False
    for tolerance in tolerances:
        size = sum(shape.WkbSize() for shape in shapes)
        if size * 2 <= max_bytes:
            break
        simpler = [shape.SimplifyPreserveTopology(tolerance) if shape.WkbSize() > 200 else shape for shape in shapes]
        if sum(shape.WkbSize() for shape in simpler) < size * 0.9:
            shapes, simplified = simpler, True
    features, room = [], max_bytes
    for (key, _, values), shape in zip(rows, shapes):
        if shape.WkbSize() > room or room < 200:
            continue
        feature = {
            "type": "Feature",
            "id": key,
            "geometry": json.loads(shape.ExportToJson([f"COORDINATE_PRECISION={decimals}"]) or "null"),
            "properties": {name: _shown(value) for name, value in values.items()},
        }
        size = len(json.dumps(feature, separators=(",", ":"), default=str)) + 1
        if feature["geometry"] and size <= room:
            features.append(feature)
            room -= size
    return {"features": sorted(features, key=lambda feature: feature["id"]), "simplified": simplified}
