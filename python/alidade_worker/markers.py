"""Keeps the points that flag shapes near those shapes."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry, QgsPointXY

from .compare import load
from .vectors import opened

Source = dict[str, Any]


def return_markers(result: Source, flagged: Source, key: str, columns: list[str]) -> int:
    """Moves each marker that is outside the box of its invalid shape to the middle of that box; counts them."""
    shapes: dict[str, QgsGeometry] = {str(row[key]): row.geometry() for row in load(flagged).getFeatures()}
    moved = 0
    with opened(result, update=True) as (dataset, markers):
        for marker in list(markers):
            shape, point = shapes.get(str(marker[key])), marker.GetGeometryRef()
            if shape is None or shape.isEmpty() or point is None:
                continue
            if shape.boundingBox().contains(QgsPointXY(point.GetX(), point.GetY())) or shape.isGeosValid():
                continue
            middle = shape.boundingBox().center()
            point.SetPoint_2D(0, middle.x(), middle.y())
            for column, value in zip(columns, (middle.x(), middle.y())):
                marker[column] = value
            markers.SetFeature(marker)
            moved += 1
        if moved:
            dataset.ExecuteSQL(f"RECOMPUTE EXTENT ON {markers.GetName()}")
    return moved


METHODS: list[Any] = [return_markers]
