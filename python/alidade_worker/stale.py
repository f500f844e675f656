"""Columns that measured a shape which has since changed."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from .compare import ground_ruler, load
from .vectors import opened

Source = dict[str, Any]
#: Metres in a m, km, ft and mi; square metres in their squares, a hectare and an acre.
LENGTH_UNITS = (1, 1000, 0.3048, 1609.344)
AREA_UNITS = (*(unit**2 for unit in LENGTH_UNITS), 10_000, 4046.856)
#: Enough rows to tell a measure from a coincidence.
TELLING_ROWS = 20
TOLERANCE = 0.01


def _size_columns(source: Source, columns: list[str]) -> list[str]:
    """Those that give each shape's area or length in some unit, whatever they are called."""
    layer = load(source)
    ruler = ground_ruler(layer)
    rows = [row for row in islice(layer.getFeatures(), TELLING_ROWS) if row.hasGeometry()]
    measures = ((ruler.measureArea, AREA_UNITS), (ruler.measurePerimeter, LENGTH_UNITS))
    sizes = [
        [measure(row.geometry()) / unit for row in rows]
        for measure, units in (measures if layer.geometryType() == 2 else [(ruler.measureLength, LENGTH_UNITS)])
        for unit in units
    ]

    def fits(values: list[Any]) -> bool:
        if not all(isinstance(value, float) for value in values):
            return False
        # A lone round number may equal a round size by chance.
        telling = len(set(values)) > 1 or not all(value.is_integer() for value in values)
        return telling and any(all(math.isclose(*two, rel_tol=TOLERANCE) for two in zip(values, one)) for one in sizes)

    return [column for column in columns if fits([row[column] for row in rows])]


def _sized_values(source: Source, columns: list[str]) -> Iterator[tuple[tuple[str, Any], float]]:
    with opened(source) as (_, layer):
        for feature in layer:
            shape = feature.GetGeometryRef()
            if shape is not None and shape.GetDimension() > 0:
                size = shape.GetArea() if shape.GetDimension() == 2 else shape.Length()
                yield from (((name, feature[name]), size) for name in columns if feature[name])


def stale_measures(before: Source, after: Source, named: list[str], others: list[str]) -> list[str]:
    """Of the `named` columns, and the `others` that are sizes: those with a value now on a shape of another size."""
    columns = named + (_size_columns(before, others) if others else [])
    if not columns:
        return []
    sizes = defaultdict(set)
    for value, size in _sized_values(before, columns):
        sizes[value].add(size)
    stale = {
        value[0]
        for value, size in _sized_values(after, columns)
        if value in sizes
        and size not in sizes[value]
        and not any(math.isclose(size, old, rel_tol=TOLERANCE) for old in sizes[value])
    }
    return [column for column in columns if column in stale]


METHODS: list[Any] = [stale_measures]
