"""Styles a raster: GDAL puts it on the picture's own grid, and QGIS colours it."""

from __future__ import annotations

from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsBilinearRasterResampler,
    QgsColorRampShader,
    QgsContrastEnhancement,
    QgsHillshadeRenderer,
    QgsMultiBandColorRenderer,
    QgsRasterLayer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
    QgsUnitTypes,
)
from qgis.PyQt.QtGui import QColor

from ..gdal_calls import configured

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


def _coloured(provider: Any, style: dict[str, Any]) -> Any:
    kinds = {"classes": QgsColorRampShader.Type.Exact, "steps": QgsColorRampShader.Type.Discrete}
    stops = style["stops"]
    low, high = (stops[0][0], stops[-1][0]) if stops else (0, 0)
    ramp = QgsColorRampShader(low, high)
    ramp.setColorRampType(kinds.get(style["type"], QgsColorRampShader.Type.Interpolated))
    items = [
        QgsColorRampShader.ColorRampItem(value, QColor(colour), label[0] if label else f"{value:g}")
        for value, colour, *label in stops
    ]
    if style["type"] == "steps":
        items[-1].value = float("inf")
    ramp.setColorRampItemList(items)
    shader = QgsRasterShader(low, high)
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(provider, style["bands"][0])
    renderer.setClassificationMin(low)
    renderer.setClassificationMax(high)
    renderer.setShader(shader)
    return renderer


def _composite(provider: Any, style: dict[str, Any]) -> Any:
    renderer = QgsMultiBandColorRenderer(provider, *style["bands"])
    for name, (low, high) in zip(("Red", "Green", "Blue"), style["ranges"]):
        stretch = QgsContrastEnhancement(provider.dataType(1))
        stretch.setContrastEnhancementAlgorithm(
            QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
        )
        stretch.setMinimumValue(low)
        stretch.setMaximumValue(high)
        getattr(renderer, f"set{name}ContrastEnhancement")(stretch)
    return renderer


def _relief(provider: Any, style: dict[str, Any]) -> Any:
    renderer = QgsHillshadeRenderer(provider, style["bands"][0], 315, 45)
    if provider.crs().isValid():
        renderer.setZFactor(QgsUnitTypes.fromUnitToUnitFactor(Qgis.DistanceUnit.Meters, provider.crs().mapUnits()))
    return renderer


def cells_layer(path: str, style: dict[str, Any], name: str = "cells") -> Any:
    layer = QgsRasterLayer(path, name, "gdal", QgsRasterLayer.LayerOptions(False))
    if not layer.isValid():
        raise RuntimeError(f"QGIS cannot open {name}.")
    renderer = {"rgb": _composite, "hillshade": _relief}.get(style["type"], _coloured)(layer.dataProvider(), style)
    renderer.setAlphaBand(style.get("alpha") or -1)
    layer.setRenderer(renderer)
    if style["type"] == "hillshade":
        # Level ground comes out mid-grey, which would dull every colour over it.
        layer.brightnessFilter().setBrightness(45)
        layer.resampleFilter().setZoomedInResampler(QgsBilinearRasterResampler())
    return layer


def cells_in_view(path: str, style: dict[str, Any], view: dict[str, Any], output: str) -> Any:
    """A layer with one cell for each pixel of the view, which is written to `output`."""
    shaded = style["type"] == "hillshade"
    alpha = [style["alpha"]] if style.get("alpha") else []
    chosen = gdal.Translate("", path, format="VRT", bandList=style["bands"] + alpha)
    if chosen.GetGeoTransform() == (0, 1, 0, 0, 0, 1):
        # A plain picture, whose first row is its top.
        chosen.SetGeoTransform([0, 1, 0, chosen.RasterYSize, 0, -1])
    # Without the check, the corners outside a world projection are filled with a second copy of the world.
    with configured(CHECK_WITH_INVERT_PROJ="YES"):
        warped = gdal.Warp(
            output,
            chosen,
            dstSRS=view["crs"],
            outputBounds=view["extent"],
            width=view["width"],
            height=view["height"],
            outputType=gdal.GDT_Float64,
            resampleAlg="cubicspline" if shaded else "near",
            srcAlpha=bool(alpha),
            dstAlpha=not shaded,
            dstNodata="nan" if shaded else "None",
            copyMetadata=False,
            warpOptions=["DST_ALPHA_MAX=255", "SAMPLE_GRID=YES", "SOURCE_EXTRA=2"],
        )
    bands = list(range(1, len(style["bands"]) + 1))
    for number in bands:
        warped.GetRasterBand(number).SetScale(1)
        warped.GetRasterBand(number).SetOffset(0)
    del warped
    return cells_layer(output, {**style, "bands": bands, "alpha": None if shaded else len(bands) + 1})
