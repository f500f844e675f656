"""Keeps the points that flag shapes near those shapes."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry, QgsPointXY

from .compare import load
from .earth.edits import edit_rows
from .vectors import opened

Source = dict[str, Any]


def _strays(marker: Any, shape: Any) -> bool:
    point = marker.GetGeometryRef()
    if shape is None or shape.isEmpty() or point is None:
        return False
    return not (shape.boundingBox().contains(QgsPointXY(point.GetX(), point.GetY())) or shape.isGeosValid())


def return_markers(result: Source, flagged: Source, key: str, columns: list[str]) -> int:
    """Moves each marker that is outside the box of its invalid shape to the middle of that box; counts them."""
    shapes: dict[str, QgsGeometry] = {str(row[key]): row.geometry() for row in load(flagged).getFeatures()}
    with opened(result) as (_, markers):
        strays = {marker.GetFID() for marker in markers if _strays(marker, shapes.get(str(marker[key])))}

    def move(marker: Any, point: Any) -> None:
        if marker.GetFID() in strays:
            middle = shapes[str(marker[key])].boundingBox().center()
            point.SetPoint_2D(0, middle.x(), middle.y())
            for column, value in zip(columns, (middle.x(), middle.y())):
                marker[column] = value

    if strays:
        edit_rows(result, move)
    return len(strays)


METHODS: list[Any] = [return_markers]
