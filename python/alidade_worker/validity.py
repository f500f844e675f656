"""Counts a layer's invalid shapes, a batch at a time."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from osgeo import gdal, ogr

BATCH = 1000
# A larger shape gains nothing from sharing a call, and its copies in a collection would fill the memory.
SHARED_BYTES = 16_000
# Past this many shapes to be near, one search of the index for each is slower than a pass over their common box.
MOST_SEARCHES = 200


@contextmanager
def _shapes_only(layer: Any) -> Iterator[None]:
    layer.SetIgnoredFields([field.GetName() for field in layer.schema])
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        yield
    finally:
        gdal.PopErrorHandler()
        layer.SetIgnoredFields([])


def _is_valid(wkb: bytes) -> bool:
    try:
        shape = ogr.CreateGeometryFromWkb(wkb)
        return bool(shape.IsEmpty() or shape.IsValid())
    except RuntimeError:
        return False


def _lone_part(wkb: bytes) -> bytes | None:
    """The shape as one line or one polygon, if that is all that it is."""
    if len(wkb) < 9 or wkb[0] != ogr.wkbNDR:
        return None
    code, members = struct.unpack_from("<II", wkb, 1)
    if code % 1000 in (ogr.wkbMultiLineString, ogr.wkbMultiPolygon) and members == 1:
        return wkb[9:]
    return wkb if code % 1000 in (ogr.wkbLineString, ogr.wkbPolygon) else None


def _invalid_among(shapes: list[bytes]) -> int:
    """One call passes a whole collection of lone parts. In a collection, parts that overlap would go unseen."""
    shapes = [shape for shape in shapes if shape]
    parts = [_lone_part(shape) if len(shape) <= SHARED_BYTES else None for shape in shapes]
    lone = [part for part in parts if part]
    all_pass = _is_valid(struct.pack("<BII", 1, ogr.wkbGeometryCollection, len(lone)) + b"".join(lone))
    return sum(not _is_valid(shape) for shape, part in zip(shapes, parts) if not (part and all_pass))


def _batch_rows(layer: Any) -> int:
    """Fewer rows where the first shows that shapes are large."""
    layer.ResetReading()
    first = layer.GetNextFeature()
    shape = first.GetGeometryRef() if first is not None else None
    layer.ResetReading()
    return max(1, BATCH * SHARED_BYTES // max(SHARED_BYTES, shape.WkbSize() if shape is not None else 0))


def invalid_in(layer: Any) -> int:
    with _shapes_only(layer):
        column = layer.GetGeometryColumn() or "wkb_geometry"
        batches = layer.GetArrowStreamAsNumPy([f"MAX_FEATURES_IN_BATCH={_batch_rows(layer)}", "USE_MASKED_ARRAYS=NO"])
        shapes = ([bytes(wkb) for wkb in batch[column] if wkb is not None] for batch in batches)
        return sum(map(_invalid_among, shapes))


def invalid_near(dataset: Any, layer: Any, others: Any) -> int:
    """Among the shapes whose boxes meet the others'. GDAL's own filter would trust the shapes that are in doubt."""
    if dataset.GetDriver().ShortName != "GPKG" or not layer.TestCapability(ogr.OLCFastSpatialFilter):
        return invalid_in(layer)
    if others.GetFeatureCount() > MOST_SEARCHES:
        boxes = [others.GetExtent()]
    else:
        boxes = [row.GetGeometryRef().GetEnvelope() for row in others if row.GetGeometryRef() is not None]
    index, key = (
        name.replace('"', '""')
        for name in (f"rtree_{layer.GetName()}_{layer.GetGeometryColumn()}", layer.GetFIDColumn())
    )
    meets = "maxx >= {!r} AND minx <= {!r} AND maxy >= {!r} AND miny <= {!r}"
    searches = " UNION ".join(f'SELECT id FROM "{index}" WHERE {meets.format(*box)}' for box in boxes)
    if not searches:
        return 0
    layer.SetAttributeFilter(f'"{key}" IN ({searches})')
    return invalid_in(layer)
