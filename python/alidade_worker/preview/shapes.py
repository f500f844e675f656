"""Draws a vector layer: with symbols, or pixel by pixel when it has too many features for that."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import gdal, ogr
from qgis.core import QgsFeature, QgsFillSymbol, QgsGeometry, QgsLineSymbol, QgsMarkerSymbol, QgsVectorLayer
from qgis.PyQt.QtGui import QColor, QImage

from ..crs import reference
from ..vectors import opened
from .features import placed
from .pictures import render, save


def _parts(shape: Any) -> Iterator[Any]:
    if shape.GetGeometryType() != ogr.wkbGeometryCollection:
        yield shape
        return
    for index in range(shape.GetGeometryCount()):
        yield from _parts(shape.GetGeometryRef(index))


def _symbols(style: dict[str, Any]) -> list[tuple[str, Any]]:
    """A layer type and its symbol, for each dimension of shape."""
    colour = QColor(style["colour"])
    fill = f"{colour.red()},{colour.green()},{colour.blue()},{round(style['fill'] * 255)}"
    pixels = {f"{name}_unit": "Pixel" for name in ("size", "outline_width", "line_width")}
    halo = {"outline_color": "white", "outline_width": "1", "outline_style": "solid" if style["radius"] > 2 else "no"}
    marker = {"color": style["colour"], "size": str(style["radius"] * 2), **halo}
    line = {"line_color": style["colour"], "line_width": str(style["line"]), "capstyle": "round", "joinstyle": "round"}
    area = {"color": fill, "outline_color": style["colour"], "outline_width": str(style["outline"])}
    return [
        ("MultiPoint", QgsMarkerSymbol.createSimple({**marker, **pixels})),
        ("MultiLineString", QgsLineSymbol.createSimple({**line, **pixels})),
        ("MultiPolygon", QgsFillSymbol.createSimple({**area, **pixels})),
    ]


def draw_shapes(
    source: dict[str, Any], route: dict[str, Any] | None, style: dict[str, Any], view: dict[str, Any], output: str
) -> int:
    """Returns how many features have no place in the map's CRS."""
    by_dimension: list[list[Any]] = [[], [], []]
    speck = 1.5 * (view["extent"][2] - view["extent"][0]) / view["width"]
    lost = 0
    with opened(source) as (_, layer):
        for _, shape in placed(layer, route):
            lost += shape is None
            for part in _parts(shape) if shape is not None else []:
                geometry, dimension = QgsGeometry(), part.GetDimension()
                geometry.fromWkb(bytes(part.ExportToWkb()))
                box = geometry.boundingBox()
                # A shape about the size of a pixel would vanish, so it is marked as a point is.
                if dimension and max(box.width(), box.height()) < speck:
                    geometry, dimension = QgsGeometry.fromPointXY(box.center()), 0
                feature = QgsFeature()
                feature.setGeometry(geometry)
                by_dimension[dimension].append(feature)
    layers = []
    for (kind, symbol), features in zip(_symbols(style), by_dimension):
        if features:
            layers.append(QgsVectorLayer(kind, kind, "memory"))
            layers[-1].dataProvider().addFeatures(features)
            layers[-1].renderer().setSymbol(symbol)
    render(layers, view, output)
    return lost


def _widened(counts: Any) -> Any:
    """Each pixel's count with its eight neighbours', so that a lone feature can be seen."""
    padded, (rows, columns) = np.pad(counts, 1), counts.shape
    return sum(padded[down : down + rows, across : across + columns] for down in range(3) for across in range(3))


def burn_shapes(source: dict[str, Any], colour: str, density: bool, view: dict[str, Any], output: str) -> None:
    """Colours every pixel that a feature touches; with `density`, more strongly where more of them do."""
    (west, south, east, north), width, height = view["extent"], view["width"], view["height"]
    grid = gdal.GetDriverByName("MEM").Create("", width, height, 1, gdal.GDT_Float32)
    grid.SetGeoTransform([west, (east - west) / width, 0, north, 0, (south - north) / height])
    if view["crs"]:
        grid.SetSpatialRef(reference(view["crs"]))
    with opened(source) as (_, layer):
        layer.SetIgnoredFields([field.GetName() for field in layer.schema])
        gdal.RasterizeLayer(
            grid, [1], layer, burn_values=[1], options=["MERGE_ALG=ADD" if density else "ALL_TOUCHED=YES"]
        )
    counts = grid.ReadAsArray()
    near = _widened(counts)
    if density and near.any():
        strength = np.minimum(1, np.log1p(near) / np.log1p(np.percentile(near[near > 0], 99.5)))
        alpha = np.where(near > 0, 70 + 185 * strength**2, 0)
    else:
        alpha = np.where(counts > 0, 190, np.where(near > 0, 60, 0))
    pixels = np.empty((height, width, 4), "uint8")
    pixels[..., :3] = QColor(colour).getRgb()[:3]
    # Few shades make a far smaller file.
    pixels[..., 3] = alpha // 15 * 15
    data = pixels.tobytes()
    save(QImage(data, width, height, QImage.Format.Format_RGBA8888), output)
