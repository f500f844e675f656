"""Questions about a layer's rows, put to QGIS so that values read as its algorithms will read them."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsExpressionContext, QgsExpressionContextUtils, QgsFeatureRequest

from .compare import load

Source = dict[str, Any]


def rows_where(source: Source, expression: str) -> list[int]:
    """The ids of the rows for which a QGIS expression holds."""
    layer = load(source)
    request = QgsFeatureRequest().setFilterExpression(expression).setNoAttributes()
    request.setExpressionContext(QgsExpressionContext([QgsExpressionContextUtils.layerScope(layer)]))
    return [feature.id() for feature in layer.getFeatures(request)]


def held_values(source: Source, column: str) -> list[Any]:
    """A column's distinct values."""
    layer = load(source)
    return list(layer.uniqueValues(layer.fields().lookupField(column)))


METHODS: list[Any] = [held_values, rows_where]
