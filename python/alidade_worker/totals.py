"""Totals over a layer, from which the server estimates the size of a result."""

from __future__ import annotations

from typing import Any

from qgis.core import Qgis, QgsAggregateCalculator

from .compare import load


def sum_over(source: dict[str, Any], expression: str) -> float | None:
    """None if the expression cannot be evaluated apart from its run."""
    layer = load(source)
    aggregates = getattr(Qgis, "Aggregate", None) or QgsAggregateCalculator.Aggregate
    total, worked = layer.aggregate(aggregates.Sum, f"to_real({expression})")[:2]
    return float(total) if worked and isinstance(total, (int, float)) else None


METHODS: list[Any] = [sum_over]
