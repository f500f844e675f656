"""Puts words and simple shapes on a QGIS layout. Lengths are millimetres from the page's top left corner."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import QgsLayoutItemLabel, QgsLayoutItemPolygon, QgsLayoutItemShape
from qgis.PyQt.QtCore import QPointF, QRectF
from qgis.PyQt.QtGui import QPolygonF

from .lettering import INK, line_height, literal, text_format, width_of


class Page:
    def __init__(self, layout: Any) -> None:
        self.layout = layout

    def add(self, item: Any, x: float, y: float, width: float, height: float) -> Any:
        self.layout.addLayoutItem(item)
        item.attemptSetSceneRect(QRectF(x, y, width, height))
        return item

    def text(self, lines: Sequence[str], x: float, y: float, points: float, colour: str = INK) -> None:
        if not lines:
            return
        label = QgsLayoutItemLabel(self.layout)
        label.setText(literal("\n".join(lines)))
        label.setTextFormat(text_format(points, colour))
        label.setMargin(0)
        # With room to spare, so that QGIS does not wrap the lines again.
        width = max(width_of(line, points) for line in lines) * 1.05 + 1
        self.add(label, x, y, width, line_height(points) * len(lines) + 1)

    def shape(self, symbol: Any, x: float, y: float, width: float, height: float, oval: bool = False) -> None:
        item = QgsLayoutItemShape(self.layout)
        item.setShapeType(QgsLayoutItemShape.Shape.Ellipse if oval else QgsLayoutItemShape.Shape.Rectangle)
        item.setSymbol(symbol)
        self.add(item, x, y, width, height)

    def polygon(self, symbol: Any, corners: Sequence[tuple[float, float]]) -> None:
        item = QgsLayoutItemPolygon(QPolygonF([QPointF(x, y) for x, y in corners]), self.layout)
        item.setSymbol(symbol)
        self.layout.addLayoutItem(item)
