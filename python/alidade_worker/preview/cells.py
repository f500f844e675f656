"""Draws a raster: GDAL puts it on the picture's own grid, and QGIS colours it."""

from __future__ import annotations

from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import (
    QgsColorRampShader,
    QgsContrastEnhancement,
    QgsMultiBandColorRenderer,
    QgsRasterLayer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
)
from qgis.PyQt.QtGui import QColor

from .pictures import render

SAMPLE_SIDE = 256


def _usual_range(band: Any) -> list[float] | None:
    size = {"buf_xsize": min(band.XSize, SAMPLE_SIDE), "buf_ysize": min(band.YSize, SAMPLE_SIDE)}
    values = band.ReadAsArray(buf_type=gdal.GDT_Float64, **size)
    values = values[np.isfinite(values) & (band.GetMaskBand().ReadAsArray(**size) > 0)]
    return np.percentile(values, [2, 98]).tolist() if values.size else None


def raster_looks(path: str) -> dict[str, Any]:
    """What a raster says of its own colours, and where most of each band's values lie."""
    dataset = gdal.Open(path)
    bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
    roles = [gdal.GetColorInterpretationName(band.GetColorInterpretation()) for band in bands]
    table = bands[0].GetColorTable()
    return {
        "roles": roles,
        "usual": [
            _usual_range(band) if index < 3 or roles[index] in ("Red", "Green", "Blue") else None
            for index, band in enumerate(bands)
        ],
        "palette": [table.GetColorEntry(index) for index in range(table.GetCount())] if table else None,
        "names": bands[0].GetCategoryNames(),
    }


def _shaded(provider: Any, style: dict[str, Any]) -> Any:
    ramp = QgsColorRampShader()
    ramp.setColorRampType(QgsColorRampShader.Exact if style["type"] == "classes" else QgsColorRampShader.Interpolated)
    ramp.setColorRampItemList([QgsColorRampShader.ColorRampItem(value, QColor(name)) for value, name in style["stops"]])
    shader = QgsRasterShader()
    shader.setRasterShaderFunction(ramp)
    return QgsSingleBandPseudoColorRenderer(provider, 1, shader)


def _composite(provider: Any, style: dict[str, Any]) -> Any:
    renderer = QgsMultiBandColorRenderer(provider, 1, 2, 3)
    for name, (low, high) in zip(("Red", "Green", "Blue"), style["ranges"]):
        stretch = QgsContrastEnhancement(provider.dataType(1))
        stretch.setContrastEnhancementAlgorithm(QgsContrastEnhancement.StretchToMinimumMaximum)
        stretch.setMinimumValue(low)
        stretch.setMaximumValue(high)
        getattr(renderer, f"set{name}ContrastEnhancement")(stretch)
    return renderer


def draw_cells(path: str, style: dict[str, Any], view: dict[str, Any], output: str) -> None:
    alpha = [style["alpha"]] if style.get("alpha") else []
    chosen = gdal.Translate("", path, format="VRT", bandList=style["bands"] + alpha)
    if chosen.GetGeoTransform() == (0, 1, 0, 0, 0, 1):
        # A plain picture, whose first row is its top.
        chosen.SetGeoTransform([0, 1, 0, chosen.RasterYSize, 0, -1])
    warped = gdal.Warp(
        f"{output}.tif",
        chosen,
        dstSRS=view["crs"],
        outputBounds=view["extent"],
        width=view["width"],
        height=view["height"],
        outputType=gdal.GDT_Float64,
        srcAlpha=bool(alpha),
        dstAlpha=True,
        dstNodata="None",
        copyMetadata=False,
        warpOptions=["DST_ALPHA_MAX=255", "SAMPLE_GRID=YES", "SOURCE_EXTRA=2"],
    )
    for number in range(len(style["bands"])):
        warped.GetRasterBand(number + 1).SetScale(1)
        warped.GetRasterBand(number + 1).SetOffset(0)
    del warped
    layer = QgsRasterLayer(f"{output}.tif", "cells", "gdal", QgsRasterLayer.LayerOptions(False))
    renderer = (_composite if style["type"] == "rgb" else _shaded)(layer.dataProvider(), style)
    renderer.setAlphaBand(len(style["bands"]) + 1)
    layer.setRenderer(renderer)
    render([layer], view, output)
