"""The font, and text that stays text."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from typing import Any

from qgis.core import QgsTextFormat
from qgis.PyQt.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF

INK, FAINT = "#1c2128", "#59636e"
MM_PER_POINT = 25.4 / 72
#: Characters that XML cannot hold.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@cache
def font_family() -> str:
    """A server may have no fonts of its own, and conda's QGIS brings this one."""
    QFontDatabase.addApplicationFont(os.path.join(sys.prefix, "fonts", "DejaVuSans.ttf"))
    return "DejaVu Sans"


def text_format(points: float, colour: str = INK) -> Any:
    made = QgsTextFormat()
    made.setFont(QFont(font_family()))
    made.setSize(points)
    made.setColor(QColor(colour))
    return made


@cache
def _metrics() -> Any:
    font = QFont(font_family())
    font.setPixelSize(1000)
    return QFontMetricsF(font)


def width_of(text: str, points: float) -> float:
    """In millimetres, as are all lengths on a page."""
    return float(_metrics().horizontalAdvance(text)) / 1000 * points * MM_PER_POINT


def line_height(points: float) -> float:
    return float(_metrics().lineSpacing()) / 1000 * points * MM_PER_POINT


def wrapped(text: str, points: float, width: float) -> list[str]:
    """Lines no wider than `width`. A word is broken only if it is wider by itself."""
    lines = []
    for paragraph in text.splitlines():
        rest = " ".join(UNPRINTABLE.sub(" ", paragraph).split())
        while rest:
            fits = next((n for n in range(1, len(rest)) if width_of(rest[: n + 1], points) > width), len(rest))
            end = fits if fits == len(rest) or " " not in rest[: fits + 1] else rest.rindex(" ", 0, fits + 1)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
    return lines


def lacking(texts: Iterable[str]) -> str:
    """The letters that no installed font has."""
    letters = {letter for text in texts for letter in text if letter.isalnum()}
    return "".join(sorted(letter for letter in letters if not _metrics().inFontUcs4(ord(letter))))


def literal(text: str) -> str:
    """A label would evaluate [% … %] and $CURRENT_DATE, so the first character of each is made by an expression."""
    return re.sub(r"\[(?=%)|\$(?=CURRENT_DATE)", r"[%'\g<0>'%]", text)
