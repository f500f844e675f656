"""Questions about a layer's rows, put to QGIS so that values read as its algorithms will read them."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsFeatureRequest, QgsJsonUtils

from .compare import load

Source = dict[str, Any]


def rows_where(source: Source, expression: str) -> list[int]:
    """The ids of the rows for which a QGIS expression holds."""
    layer = load(source)
    request = QgsFeatureRequest().setFilterExpression(expression).setNoAttributes()
    request.setExpressionContext(layer.createExpressionContext())
    return [feature.id() for feature in layer.getFeatures(request)]


def held_values(source: Source, column: str) -> list[Any]:
    """A column's distinct values."""
    layer = load(source)
    return list(layer.uniqueValues(layer.fields().lookupField(column)))


def reads_time_zones() -> bool:
    """Older releases keep a time's clock face and drop its offset."""
    row = '{"type": "Feature", "geometry": null, "properties": {"at": "2000-01-01T00:00:00+01:15"}}'
    (feature,) = QgsJsonUtils.stringToFeatureList(row, QgsJsonUtils.stringToFields(row))
    return bool(feature["at"].offsetFromUtc() == 75 * 60)


METHODS: list[Any] = [held_values, reads_time_zones, rows_where]
