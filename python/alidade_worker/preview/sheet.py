"""Stacks the layers' pictures, and adds the legend and the scale bar."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QBrush, QColor, QFont, QImage, QLinearGradient, QPainter, QPen

from ..cartography.lettering import font_family
from .pictures import save_within

INK, FAINT, RULE, PAPER = "#1c2128", "#59636e", "#d5dae0", "#f7f8f6"
LEGEND_WIDTH, MARGIN, LINE = 300, 18, 18
TEXT_WIDTH = LEGEND_WIDTH - 2 * MARGIN


class Sheet:
    def __init__(self, image: Any, left: int) -> None:
        self.painter, self.left, self.y = QPainter(image), left, float(MARGIN)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def font(self, size: int, colour: str) -> Any:
        font = QFont(font_family())
        font.setPixelSize(size)
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour))
        return self.painter.fontMetrics()

    def text(self, x: float, y: float, text: str, width: int, size: int = 12, colour: str = INK) -> None:
        shown = self.font(size, colour).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideMiddle, width)
        self.painter.drawText(QPointF(x, y + 13), shown)

    def paragraph(self, text: str) -> None:
        self.font(12, FAINT)
        box = QRectF(self.left, self.y, TEXT_WIDTH, 5 * LINE)
        self.y += min(box.height(), self.painter.drawText(box, Qt.TextFlag.TextWordWrap, text).height()) + 4

    def pill(self, box: Any, colour: Any, radius: float) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QBrush(colour))
        self.painter.drawRoundedRect(box, radius, radius)

    def symbol(self, kind: str, style: dict[str, Any]) -> None:
        x, y, colour = self.left, self.y, QColor(style["colour"])
        if kind == "point":
            self.pill(QRectF(x + 4, y + 3, 10, 10), colour, 5)
        elif kind == "line":
            self.pill(QRectF(x, y + 7, 18, 3), colour, 1.5)
        else:
            self.painter.setPen(QPen(colour, 1.5))
            colour.setAlphaF(style["fill"])
            self.painter.setBrush(colour)
            self.painter.drawRect(QRectF(x + 1, y + 2, 16, 12))

    def ramp(self, key: dict[str, Any]) -> None:
        gradient = QLinearGradient(self.left, 0, self.left + TEXT_WIDTH, 0)
        for index, colour in enumerate(key["colours"]):
            gradient.setColorAt(index / (len(key["colours"]) - 1), QColor(colour))
        self.pill(QRectF(self.left, self.y, TEXT_WIDTH, 12), gradient, 2)
        self.text(self.left, self.y + 14, key["low"], TEXT_WIDTH // 2)
        width = self.font(12, INK).horizontalAdvance(key["high"])
        self.text(self.left + TEXT_WIDTH - width, self.y + 14, key["high"], TEXT_WIDTH)
        self.y += 16 + LINE

    def classes(self, key: dict[str, Any]) -> None:
        longest = max((len(item["label"]) for item in key["classes"]), default=0)
        columns = 4 if longest <= 4 else 3 if longest <= 7 else 2 if longest <= 13 else 1
        width = TEXT_WIDTH // columns
        for index, item in enumerate(key["classes"]):
            x, y = self.left + index % columns * width, self.y + index // columns * LINE
            self.pill(QRectF(x, y + 2, 13, 13), QColor(item["colour"]), 2)
            self.text(x + 19, y, item["label"], width - 22)
        self.y += -(-len(key["classes"]) // columns) * LINE + 2
        if key["more"]:
            self.paragraph(f"and {key['more']} more classes")

    def entry(self, entry: dict[str, Any]) -> None:
        key, badge = entry.get("key") or {}, entry["badge"]
        indent = 26 if "style" in key else 0
        if indent:
            self.symbol(key["type"], key["style"])
        self.text(self.left + indent, self.y, entry["path"], TEXT_WIDTH - indent, 14)
        self.y += LINE + 5
        width = self.font(11, INK).horizontalAdvance(badge["text"]) + 16
        self.pill(QRectF(self.left, self.y, width, LINE), QColor(badge["ground"]), LINE / 2)
        self.text(self.left + 8, self.y, badge["text"], width, 11, badge["ink"])
        if width + 8 + self.font(12, FAINT).horizontalAdvance(entry["summary"]) > TEXT_WIDTH:
            self.y, width = self.y + LINE + 2, -8
        self.text(self.left + width + 8, self.y, entry["summary"], TEXT_WIDTH, 12, FAINT)
        self.y += LINE + 6
        if key.get("type") in ("ramp", "classes"):
            getattr(self, key["type"])(key)
        for note in entry["notes"]:
            self.paragraph(note)
        self.painter.fillRect(self.left, int(self.y) + 5, TEXT_WIDTH, 1, QColor(RULE))
        self.y += 17

    def scale_bar(self, bar: dict[str, Any], bottom: int) -> None:
        width = bar["pixels"] + self.font(12, INK).horizontalAdvance(bar["label"]) + 28
        self.pill(QRectF(10, bottom - 34, width, 24), QColor(255, 255, 255, 225), 4)
        self.painter.fillRect(QRectF(20, bottom - 21, bar["pixels"], 3), QColor(INK))
        for x in (20, 18 + bar["pixels"]):
            self.painter.fillRect(QRectF(x, bottom - 27, 2, 6), QColor(INK))
        self.text(28 + bar["pixels"], bottom - 31, bar["label"], 200)


def compose_sheet(
    pictures: list[str],
    width: int,
    height: int,
    legend: list[dict[str, Any]],
    bar: dict[str, Any] | None,
    caption: str,
    output: str,
    max_bytes: int,
) -> list[int]:
    """`pictures` go from the bottom up. The sheet grows to hold a long legend; returns its size."""
    image = QImage(width + LEGEND_WIDTH, height + 700 * len(legend), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    sheet = Sheet(image, width + MARGIN)
    sheet.painter.fillRect(0, 0, width, height, QColor(PAPER))
    for picture in pictures:
        sheet.painter.drawImage(0, 0, QImage(picture))
    sheet.painter.fillRect(width, 0, 1, image.height(), QColor(RULE))
    if not pictures:
        sheet.text(width / 2 - 62, height / 2 - 10, "Nothing to draw", width, 16, FAINT)
    if bar:
        sheet.scale_bar(bar, height)
    for entry in legend:
        sheet.entry(entry)
    sheet.paragraph(caption)
    sheet.painter.end()
    image = image.copy(0, 0, image.width(), max(height, int(sheet.y) + MARGIN))
    save_within(image, output, max_bytes)
    return [image.width(), image.height()]
