"""Lays out a map's page: the title over the map, the legend beside it, and the scale, north and credit under it."""

from __future__ import annotations

import cmath
import math
from typing import Any

from qgis.core import (
    Qgis,
    QgsBasicNumericFormat,
    QgsLayoutItemMap,
    QgsLayoutItemScaleBar,
    QgsLayoutMeasurement,
    QgsLayoutPoint,
    QgsLayoutSize,
    QgsPrintLayout,
    QgsRectangle,
)
from qgis.PyQt.QtGui import QColor

from . import legend
from .lettering import FAINT, INK, line_height, text_format, width_of, wrapped
from .page import Page
from .shapes import fill_symbol

MARGIN, GUTTER, STRIP, SMALLEST_MAP = 8.0, 6.0, 11.0, 30.0
TITLE, SMALL = 15, 7
#: The share of the map that is left clear on each side of the data.
BORDER = 0.035


def _fitted(sheet: dict[str, Any], width: float, height: float) -> Any:
    """The data's box grown to the frame's shape, with room for its symbols. A lone point gets a kilometre across."""
    box = sheet["extent"]
    circles = [layer["shapes"]["sizing"]["size"] for layer in sheet["layers"] if "sizing" in layer.get("shapes", {})]
    across, down = (side - min(side / 3, max([2 * BORDER * side, *circles]) + 1) for side in (width, height))
    unit = max((box[2] - box[0]) / across, (box[3] - box[1]) / down) or 1000 / sheet.get("scale", 1000) / width
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    return QgsRectangle(x - unit * width / 2, y - unit * height / 2, x + unit * width / 2, y + unit * height / 2)


def _scale_bar(page: Page, frame: Any, metres_per_unit: float, x: float, y: float) -> None:
    room = frame.extent().width() * metres_per_unit / 7
    power = 10 ** math.floor(math.log10(room))
    segment = power * next(step for step in (5, 2, 1) if step * power <= room)
    unit, metres = ("km", 1000) if segment >= 1000 else ("m", 1)
    bar = QgsLayoutItemScaleBar(page.layout)
    page.layout.addLayoutItem(bar)
    bar.setLinkedMap(frame)
    bar.setStyle("Single Box")
    # In map units, since the ground's scale has been measured already.
    bar.setUnits(Qgis.DistanceUnit.Unknown)
    bar.setMapUnitsPerScaleBarUnit(metres / metres_per_unit)
    bar.setUnitsPerSegment(segment / metres_per_unit)
    # A project stores those two to six digits, and would label 500 km as 500.002.
    digits = QgsBasicNumericFormat()
    digits.setRoundingType(QgsBasicNumericFormat.RoundingType.SignificantFigures)
    digits.setNumberDecimalPlaces(3)
    bar.setNumericFormat(digits)
    bar.setUnitLabel(unit)
    bar.setNumberOfSegmentsLeft(0)
    bar.setNumberOfSegments(2)
    bar.setHeight(1.2)
    bar.setLabelBarSpace(1)
    bar.setBoxContentSpace(0)
    bar.setTextFormat(text_format(SMALL))
    bar.setFillSymbol(fill_symbol(INK, outline=0))
    bar.lineSymbol().setWidth(0.15)
    bar.resizeToMinimumWidth()
    bar.attemptMove(QgsLayoutPoint(x, y))


def _north_arrow(page: Page, degrees: float, x: float, y: float) -> None:
    turn = cmath.rect(1, math.radians(degrees))
    corners = [complex(x, y) + corner * turn for corner in (-3.5j, 1.8 + 3.5j, 1.9j, -1.8 + 3.5j)]
    page.polygon(fill_symbol(INK, outline=0), [(corner.real, corner.imag) for corner in corners])
    page.text(["N"], x - 4 - width_of("N", 8), y - line_height(8) / 2, 8)


def lay_out(project: Any, sheet: dict[str, Any], words: dict[str, str], width: float, height: float | None) -> Any:
    """Returns the layout's map. With no `height`, the page is as tall as the data's shape and the legend ask."""
    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    layout.setName("Map")
    project.layoutManager().addLayout(layout)
    page, inner = Page(layout), width - 2 * MARGIN
    title = wrapped(words["title"], TITLE, inner)
    credit = wrapped(f"{words['credit']}\n{sheet['footnote']}", SMALL, inner)
    top = MARGIN + (line_height(TITLE) * len(title) + 3 if title else 0)
    strip = STRIP if "scale" in sheet or "north" in sheet else 2
    foot = strip + line_height(SMALL) * len(credit) + MARGIN

    pieces = list(legend.pieces(page, sheet["legend"], min(58, max(36, inner * 0.27))))
    tallest = height - top - foot if height else inner * 0.85
    columns = legend.in_columns(pieces, tallest)
    widths = [GUTTER + max(piece.width for _, piece in column) for column in columns]
    across = inner - sum(widths)
    if min(across, tallest) < SMALLEST_MAP:
        raise ValueError("The page is too small for the map and its legend. Give a larger WIDTH or HEIGHT.")
    west, south, east, north = sheet["extent"]
    natural = across * (north - south) / (east - west) if east > west else across
    needed = max((y + piece.height for column in columns for y, piece in column), default=0)
    down = tallest if height else min(tallest, max(natural, across * 0.4, needed))
    layout.pageCollection().page(0).setPageSize(QgsLayoutSize(width, top + down + foot))

    frame = page.add(QgsLayoutItemMap(layout), MARGIN, top, across, down)
    frame.setCrs(project.crs())
    frame.zoomToExtent(_fitted(sheet, across, down))
    frame.setMapFlags(QgsLayoutItemMap.MapItemFlags())
    frame.setFrameEnabled(True)
    frame.setFrameStrokeColor(QColor("#aab1b9"))
    frame.setFrameStrokeWidth(QgsLayoutMeasurement(0.15))
    layout.setReferenceMap(frame)
    page.text(title, MARGIN, MARGIN, TITLE)
    for at, column in enumerate(columns):
        for y, piece in column:
            piece.draw(MARGIN + across + GUTTER + sum(widths[:at]), top + y)
    if "scale" in sheet:
        _scale_bar(page, frame, sheet["scale"], MARGIN, top + down + 2.5)
    if "north" in sheet:
        _north_arrow(page, sheet["north"], MARGIN + across - 3, top + down + 5.5)
    page.text(credit, MARGIN, top + down + strip, SMALL, FAINT)
    return frame
