"""Renders QGIS layers that are already in the map's CRS, and keeps pictures within a size."""

from __future__ import annotations

import os
from typing import Any

from qgis.core import QgsMapRendererCustomPainterJob, QgsMapSettings, QgsRectangle
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPainter

from ..cartography.cells import cells_in_view
from ..cartography.layers import layers_in_view


def save(image: Any, output: str) -> None:
    if not image.save(output, "PNG"):
        raise OSError(f"The picture could not be written to {output}")


def save_within(image: Any, output: str, max_bytes: int) -> None:
    """Noisy imagery packs badly. Fewer shades keep the words sharp, as fewer pixels would not."""
    save(image, output)
    for coarser in (QImage.Format.Format_RGB555, QImage.Format.Format_Indexed8):
        if os.path.getsize(output) > max_bytes:
            save(image.convertToFormat(coarser, Qt.ImageConversionFlag.ThresholdDither), output)


def reduce_picture(path: str, output: str, side: int, max_bytes: int) -> None:
    image = QImage(path)
    if max(image.width(), image.height()) > side:
        image = image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    save_within(image, output, max_bytes)
    if os.path.getsize(output) > max_bytes:
        shrink_picture(output, output, max_bytes)


def render(layers: list[Any], view: dict[str, Any], output: str) -> None:
    """Draws on a clear ground; the first layer is on top."""
    size = QSize(view["width"], view["height"])
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setBackgroundColor(QColor(0, 0, 0, 0))
    settings.setOutputSize(size)
    settings.setOutputDpi(96)
    settings.setExtent(QgsRectangle(*view["extent"]))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    painter = QPainter(image)
    job = QgsMapRendererCustomPainterJob(settings, painter)
    job.renderSynchronously()
    painter.end()
    if job.errors():
        raise RuntimeError(job.errors()[0].message)
    save(image, output)


def draw_cells(path: str, style: dict[str, Any], view: dict[str, Any], output: str) -> None:
    render([cells_in_view(path, style, view, f"{output}.tif")], view, output)


def draw_styled(layers: list[dict[str, Any]], view: dict[str, Any], output: str) -> None:
    render(layers_in_view(layers, view, output), view, output)


def shrink_picture(path: str, output: str, max_bytes: int) -> bool:
    """Copies a picture, with fewer pixels if that is what it takes to fit. Says whether it did take that."""
    whole = image = QImage(path)
    save(image, output)
    while os.path.getsize(output) > max_bytes and min(image.width(), image.height()) > 8:
        factor = min(0.85, (max_bytes / os.path.getsize(output)) ** 0.5)
        size = (max(1, int(side * factor)) for side in (image.width(), image.height()))
        image = whole.scaled(*size, transformMode=Qt.TransformationMode.FastTransformation)
        save(image, output)
    return image is not whole
