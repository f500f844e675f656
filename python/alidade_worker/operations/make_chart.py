"""Draws the chart that src/run/door-in/chart.ts has decided on."""

from __future__ import annotations

from typing import Any

from ..charts.draw import draw
from ..charts.table import read_series


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    chart = {**parameters["chart"], "bins": parameters["BINS"]}
    return draw(chart, read_series(parameters["INPUT"], parameters["BAND"], chart), parameters)
