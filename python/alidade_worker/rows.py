"""Questions about a layer's rows, put to QGIS so that values read as its algorithms will read them."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsExpressionContext, QgsExpressionContextUtils, QgsFeatureRequest

from .compare import load
from .vectors import opened, query_rows, quote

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


def blank_differing(members: Source, result: Source, by: list[str], columns: list[str]) -> list[str]:
    """Empties each value of a group on which its members disagree. Returns the columns where that happened."""
    tests = [f"COUNT(DISTINCT QUOTE({quote(name)})) > 1 AS differs_{index}" for index, name in enumerate(columns)]
    keys = [quote(name) for name in by]
    grouping = f"GROUP BY {', '.join(keys)}" if by else ""
    with opened(members) as (dataset, layer):
        groups = query_rows(dataset, f"SELECT {', '.join(tests + keys)} FROM {quote(layer.GetName())} {grouping}")
    mixed = {tuple(map(str, row[len(columns) :])): row[: len(columns)] for row in groups}
    blanked: set[str] = set()
    with opened(result, update=True) as (dataset, layer):
        table, key = quote(layer.GetName()), quote(layer.GetFIDColumn())
        rows = query_rows(dataset, f"SELECT {', '.join([f'{key} + 0 AS alidade_id', *keys])} FROM {table}")
        for index, name in enumerate(columns):
            # A group that cannot be found again is not known to agree.
            ids = [str(row[0]) for row in rows if mixed.get(tuple(map(str, row[1:])), tests)[index]]
            if ids:
                dataset.ExecuteSQL(f"UPDATE {table} SET {quote(name)} = NULL WHERE {key} IN ({','.join(ids)})")
                blanked.add(name)
    return [name for name in columns if name in blanked]


METHODS: list[Any] = [blank_differing, held_values, rows_where]
