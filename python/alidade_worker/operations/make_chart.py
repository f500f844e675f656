"""Draws the chart that src/run/door-in/chart.ts has decided on."""

from __future__ import annotations

from typing import Any

from ..charts.band import read_band
from ..charts.draw import draw
from ..charts.table import read_series


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    chart = {**parameters["chart"], "bins": parameters["BINS"]}
    if not chart["raster"]:
        return draw(chart, read_series(parameters["INPUT"], chart), parameters)
    # A class's bar adds up its counts in each strip of the raster.
    return draw({**chart, "aggregate": "sum"}, [read_band(parameters["INPUT"], parameters["BAND"], chart)], parameters)
