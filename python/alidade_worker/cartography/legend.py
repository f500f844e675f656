"""Sets a legend in columns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from qgis.core import QgsFillSymbol, QgsGradientColorRamp, QgsGradientFillSymbolLayer, QgsGradientStop
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtGui import QColor

from .lettering import FAINT, line_height, width_of, wrapped
from .page import Page
from .shapes import CIRCLE_OPACITY, EDGE, fill_symbol

HEADING, TEXT = 9, 8
SWATCH, GAP, BETWEEN, RAMP_HEIGHT = 6.0, 2.0, 4.0, 42.0


@dataclass
class Piece:
    """What must stay together in a column. `draw` takes its top left corner."""

    width: float
    height: float
    draw: Callable[[float, float], None]
    space_above: float = 0


def _swatch(page: Page, row: dict[str, Any], x: float, y: float, opacity: float) -> None:
    """Centred on x and y."""
    shape, colour, size = row["shape"], row["colour"], row.get("size")
    if shape == "cross":
        page.text(["×"], x - width_of("×", TEXT) / 2, y - line_height(TEXT) / 2, TEXT, FAINT)
        return
    oval = shape in ("point", "circle")
    width, height = (size or 2.6,) * 2 if oval else (SWATCH, (size or 0.7) if shape == "line" else 3.8)
    symbol = fill_symbol("transparent", colour, 0.35) if shape == "outline" else fill_symbol(colour)
    if shape == "line":
        symbol = fill_symbol(colour, outline=0)
    symbol.setOpacity(opacity * (CIRCLE_OPACITY if shape == "circle" else 1))
    page.shape(symbol, x - width / 2, y - height / 2, width, height, oval)


def _row(page: Page, row: dict[str, Any], swatch: float, room: float, opacity: float) -> Piece:
    lines = wrapped(row["label"], TEXT, room - swatch - GAP)
    tall = line_height(TEXT) * len(lines)
    height = max(3.8, tall, row.get("size") or 0) + 1

    def draw(x: float, y: float) -> None:
        _swatch(page, row, x + swatch / 2, y + height / 2, opacity)
        page.text(lines, x + swatch + GAP, y + (height - tall) / 2, TEXT)

    return Piece(swatch + GAP + max((width_of(line, TEXT) for line in lines), default=0), height, draw)


def _ramp(page: Page, ramp: dict[str, Any], opacity: float) -> Piece:
    colours = [QColor(colour) for colour in ramp["colours"]]
    stops = [QgsGradientStop(at / (len(colours) - 1), colour) for at, colour in enumerate(colours[1:-1], 1)]

    def draw(x: float, y: float) -> None:
        gradient = QgsGradientFillSymbolLayer()
        gradient.setGradientColorType(QgsGradientFillSymbolLayer.GradientColorType.ColorRamp)
        gradient.setColorRamp(QgsGradientColorRamp(colours[0], colours[-1], False, stops))
        gradient.setReferencePoint1(QPointF(0.5, 1))
        gradient.setReferencePoint2(QPointF(0.5, 0))
        symbol = QgsFillSymbol([gradient])
        symbol.setOpacity(opacity)
        page.shape(symbol, x, y + 2, SWATCH, RAMP_HEIGHT)
        page.shape(fill_symbol("transparent"), x, y + 2, SWATCH, RAMP_HEIGHT)
        for share, label in ramp["ticks"]:
            level = y + 2 + RAMP_HEIGHT * (1 - share)
            page.shape(fill_symbol(EDGE, outline=0), x + SWATCH, level - 0.08, 1, 0.16)
            page.text([label], x + SWATCH + GAP, level - line_height(TEXT) / 2, TEXT)

    return Piece(SWATCH + GAP + max(width_of(label, TEXT) for _, label in ramp["ticks"]), RAMP_HEIGHT + 5, draw)


def _headed(page: Page, lines: list[str], first: Piece) -> Piece:
    tall = line_height(HEADING) * len(lines) + 1

    def draw(x: float, y: float) -> None:
        page.text(lines, x, y, HEADING)
        first.draw(x, y + tall)

    return Piece(max(first.width, *(width_of(line, HEADING) for line in lines)), tall + first.height, draw)


def pieces(page: Page, blocks: list[dict[str, Any]], room: float) -> Iterator[Piece]:
    """The legend from the top down, no wider than `room`."""
    after_heading = False
    for block in blocks:
        opacity = block.get("opacity", 1)
        swatch = max([SWATCH, *(row.get("size") or 0 for row in block["rows"])])
        made = [_ramp(page, block["ramp"], opacity)] if block.get("ramp") else []
        made += [_row(page, row, swatch, room, opacity) for row in block["rows"]]
        heading = wrapped(block.get("heading") or "", HEADING, room)
        if made:
            made[0] = _headed(page, heading, made[0]) if heading else made[0]
            made[0].space_above = BETWEEN if heading or after_heading else 0
            after_heading = bool(heading)
        yield from made


def in_columns(legend: list[Piece], height: float) -> list[list[tuple[float, Piece]]]:
    """Each column's pieces, with how far down it each starts."""
    columns: list[list[tuple[float, Piece]]] = []
    y = height
    for piece in legend:
        y += piece.space_above
        if y + piece.height > height:
            columns.append([])
            y = 0
        columns[-1].append((y, piece))
        y += piece.height
    return columns
