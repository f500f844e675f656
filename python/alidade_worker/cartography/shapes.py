"""Gives a vector layer QGIS's renderers and labels."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsCentroidFillSymbolLayer,
    QgsExpression,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsGraduatedSymbolRenderer,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRendererCategory,
    QgsRendererRange,
    QgsSingleSymbolRenderer,
    QgsSymbolLayer,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from .lettering import text_format

GEOMETRY_TYPES = {"point": "Point", "line": "LineString", "polygon": "Polygon"}
EDGE = "#5b626b"
CIRCLE_OPACITY = 0.8
#: The class of rows with no value, where another class already takes whatever is not listed.
NO_VALUE = "(no value)\u200b"

column = QgsExpression.quotedColumnRef


def fill_symbol(colour: str, edge: str = EDGE, outline: float = 0.1) -> Any:
    stroke = {"outline_color": edge, "outline_width": str(outline), "outline_style": "solid" if outline else "no"}
    return QgsFillSymbol.createSimple({"color": colour, "joinstyle": "round", **stroke})


def _marker(colour: str, size: float, edge: str = EDGE) -> Any:
    stroke = {"outline_color": edge, "outline_width": "0.12", "outline_style": "solid" if size > 1 else "no"}
    return QgsMarkerSymbol.createSimple({"color": colour, "size": str(size), **stroke})


def _circle(colour: str, sizing: dict[str, Any]) -> Any:
    """Its area is in proportion to the value; a row with none gets a small cross."""
    value = column(sizing["column"])
    symbol = _marker(colour, sizing["size"])
    symbol.setOpacity(CIRCLE_OPACITY)
    size = f"coalesce({sizing['size']} * sqrt(abs({value}) / {float(sizing['largest'])}), 1)"
    symbol.setDataDefinedSize(QgsProperty.fromExpression(size))
    shape = QgsProperty.fromExpression(f"if({value} IS NULL, 'cross2', 'circle')")
    symbol.symbolLayer(0).setDataDefinedProperty(QgsSymbolLayer.Property.PropertyName, shape)
    return symbol


def _line(colour: str, look: dict[str, Any]) -> Any:
    rounded = {"capstyle": "round", "joinstyle": "round"}
    symbol = QgsLineSymbol.createSimple({"line_color": colour, "line_width": str(look["line"]), **rounded})
    if sizing := look.get("sizing"):
        value = column(sizing["column"])
        width = f"max(0.08, coalesce({sizing['size']} * abs({value}) / {float(sizing['largest'])}, 0.3))"
        symbol.setDataDefinedWidth(QgsProperty.fromExpression(width))
        grey = QgsProperty.fromExpression(f"if({value} IS NULL, '#d0d0d0', @value)")
        symbol.symbolLayer(0).setDataDefinedProperty(QgsSymbolLayer.Property.PropertyStrokeColor, grey)
    return symbol


def _symbol(family: str, colour: str, look: dict[str, Any]) -> Any:
    if family == "point":
        edge = EDGE if look.get("colouring") else "white"
        return _circle(colour, look["sizing"]) if look.get("sizing") else _marker(colour, look["marker"], edge)
    if family == "line":
        return _line(colour, look)
    if look["hollow"]:
        return fill_symbol("transparent", colour, look["outline"])
    # With no edge at all, the paper would show between neighbours.
    return fill_symbol(colour, outline=look["outline"]) if look["outline"] else fill_symbol(colour, colour, 0.05)


def _graduated(colouring: dict[str, Any], symbol: Callable[[str], Any]) -> Any:
    classes, attribute = colouring["classes"], colouring["column"]
    ranges = [QgsRendererRange(one["low"], one["high"], symbol(one["colour"]), one["label"]) for one in classes]
    if missing := colouring.get("missing"):
        # The renderer has no class for nulls, so they are given a number below all the others.
        low, high, value = float(classes[0]["low"]), float(classes[-1]["high"]), column(attribute)
        spare = float(int(low - abs(low) - 9999))
        attribute = f"if({value} >= {low} AND {value} <= {high}, {value}, {spare})"
        ranges.append(QgsRendererRange(spare, spare, symbol(missing["colour"]), missing["label"]))
    return QgsGraduatedSymbolRenderer(attribute, ranges)


def _categorised(colouring: dict[str, Any], symbol: Callable[[str], Any], field: Any) -> Any:
    attribute = colouring["column"]
    value = f"left(to_string({column(attribute)}), 10)" if field.typeName() == "DateTime" else column(attribute)
    as_stored: Any = float if field.typeName() == "Real" else str
    classes = [(as_stored(one["value"]), one) for one in colouring["classes"]]
    other, missing = colouring.get("other"), colouring.get("missing")
    if other and missing:
        value = f"if(coalesce(to_string({value}), '') = '', '{NO_VALUE}', {value})"
        classes += [("", other), (NO_VALUE, missing)]
    elif other or missing:
        classes.append(("", other or missing))
    categories = [QgsRendererCategory(key, symbol(one["colour"]), one["label"]) for key, one in classes]
    return QgsCategorizedSymbolRenderer(attribute if value == column(attribute) else value, categories)


def _renderer(layer: Any, family: str, look: dict[str, Any]) -> Any:
    def symbol(colour: str) -> Any:
        return _symbol(family, colour, look)

    colouring = look.get("colouring")
    if not colouring:
        return QgsSingleSymbolRenderer(symbol(look["colour"]))
    if colouring["type"] == "graduated":
        return _graduated(colouring, symbol)
    return _categorised(colouring, symbol, layer.fields().field(colouring["column"]))


def _largest_first(renderer: Any, sizing: dict[str, Any]) -> None:
    order = QgsFeatureRequest.OrderByClause(f"abs({column(sizing['column'])})", False, True)
    renderer.setOrderBy(QgsFeatureRequest.OrderBy([order]))
    renderer.setOrderByEnabled(True)


def _label(layer: Any, family: str, label: dict[str, Any]) -> None:
    lettering = text_format(6.5 if label["crowded"] else 7.5)
    halo = lettering.buffer()
    halo.setEnabled(True)
    halo.setSize(0.6)
    halo.setColor(QColor("white"))
    halo.setOpacity(0.85)
    lettering.setBuffer(halo)
    settings = QgsPalLayerSettings()
    settings.fieldName = label["column"]
    settings.setFormat(lettering)
    placements = Qgis.LabelPlacement
    if family == "point":
        settings.placement = placements.OrderedPositionsAroundPoint
        settings.offsetType = Qgis.LabelOffsetType.FromSymbolBounds
        settings.dist = 0.4
    elif family == "line":
        settings.placement = placements.Line
        settings.lineSettings().setMergeLines(True)
    else:
        settings.placement = placements.Horizontal
        settings.multilineAlign = Qgis.LabelMultiLineAlignment.Center
        settings.fitInPolygonOnly = label["crowded"]
    settings.autoWrapLength = 0 if family == "line" else 28
    # Older versions of QGIS cannot keep labels apart.
    if label["crowded"] and hasattr(settings.thinningSettings(), "setLabelMarginDistance"):
        settings.thinningSettings().setLabelMarginDistance(5)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)


def _circles_over(layer: Any, sizing: dict[str, Any]) -> Any:
    """Polygons' circles are a layer of their own, so that no polygon covers its neighbour's."""
    centre = QgsCentroidFillSymbolLayer()
    centre.setPointOnSurface(True)
    centre.setPointOnAllParts(False)
    centre.setSubSymbol(_circle(sizing["colour"], sizing))
    circles = layer.clone()
    circles.setName(f"{layer.name()}: {sizing['column']}")
    circles.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol([centre])))
    _largest_first(circles.renderer(), sizing)
    return circles


def shape_layers(source: dict[str, Any], look: dict[str, Any], name: str = "shapes") -> list[Any]:
    """The top one first. QGIS draws one kind of shape in a layer, so a mixture becomes several."""
    uri = source["path"] + (f"|layername={source['layer']}" if source.get("layer") else "")
    options = QgsVectorLayer.LayerOptions(False)
    options.forceReadOnly = True
    layers = []
    for family in look["families"]:
        layer = QgsVectorLayer(uri, name, "ogr", options)
        if len(look["families"]) > 1 or layer.wkbType() == Qgis.WkbType.Unknown:
            layer = QgsVectorLayer(f"{uri}|geometrytype={GEOMETRY_TYPES[family]}", name, "ogr", options)
        if not layer.isValid():
            raise RuntimeError(f"QGIS cannot open {name}.")
        if sizing := look.get("sizing"):
            layers += [_circles_over(layer, sizing)] if family == "polygon" else []
        layer.setRenderer(_renderer(layer, family, look))
        if sizing and family != "polygon":
            _largest_first(layer.renderer(), sizing)
        if look.get("label"):
            _label(layer, family, look["label"])
        layers.append(layer)
    return layers
