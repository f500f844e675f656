"""Leaves a merged row only the values that all its members share."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from qgis.core import QgsSpatialIndex

from .compare import load
from .dimensions import rounding_at
from .vectors import opened

Source = dict[str, Any]


def _grouped(source: Source, by: list[str], columns: list[str]) -> dict[tuple[Any, ...], dict[int, list[Any]]]:
    """Each group's rows, by id."""
    groups: dict[tuple[Any, ...], dict[int, list[Any]]] = defaultdict(dict)
    with opened(source) as (_, layer):
        layer.SetIgnoredFields(["OGR_GEOMETRY"])
        for row in layer:
            key = (row.GetFID() if name == layer.GetFIDColumn() else row[name] for name in by)
            groups[tuple(map(str, key))][row.GetFID()] = [row[name] for name in columns]
    return groups


def _members_by_place(members: Source, result: Source) -> dict[int, list[int]]:
    """For each row of the result, the members that lie in it."""
    index = QgsSpatialIndex(load(result).getFeatures(), None, QgsSpatialIndex.Flag.FlagStoreFeatureGeometries)
    found = defaultdict(list)
    for member in load(members).getFeatures():
        shape = member.geometry()
        for part in [] if shape.isEmpty() else shape.asGeometryCollection():
            spot = part.interpolate(part.length() / 2) if part.type() == 1 else part.pointOnSurface()
            box = spot.boundingBox()
            reach = rounding_at((box.xMinimum(), box.yMinimum()))
            for row in index.intersects(box.buffered(reach)):
                if index.geometry(row).distance(spot) <= reach:
                    found[row].append(member.id())
    return found


def keep_shared_values(members: Source, result: Source, by: list[str], columns: list[str]) -> list[str]:
    """Returns the columns in which some row's members disagree, and which are now NULL there."""
    given, made = _grouped(members, by, columns), _grouped(result, by, columns)
    # A group that came out as several rows has its members shared among them by place.
    placed = _members_by_place(members, result) if any(len(rows) > 1 for rows in made.values()) else {}
    blanked: set[str] = set()
    with opened(result, update=True) as (_, layer):
        layer.StartTransaction()
        for key, rows in made.items():
            group = given.get(key, {})
            for row, old in rows.items():
                own = [group[one] for one in placed.get(row, []) if one in group] if len(rows) > 1 else []
                held = list(zip(*(own or group.values()))) or [(value, None) for value in old]
                agree = [values.count(values[0]) == len(values) for values in held]
                new = [values[0] if agreed else None for values, agreed in zip(held, agree)]
                blanked.update(name for name, agreed in zip(columns, agree) if not agreed)
                if new != old:
                    feature = layer.GetFeature(row)
                    for name, value in zip(columns, new):
                        feature[name] = value
                    layer.SetFeature(feature)
        layer.CommitTransaction()
    return [name for name in columns if name in blanked]


METHODS: list[Any] = [keep_shared_values]
