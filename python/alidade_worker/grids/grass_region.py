"""Keeps GRASS on its input's own cells.

QGIS gives GRASS a region of square cells, fitted to the bounds of all the inputs, so that oblong cells, or a layer
that reaches past the raster, would have the raster resampled without a word.
"""

from __future__ import annotations

import os
import re
import sys
from typing import Any

from qgis.core import QgsRasterLayer


def _own_cells(algorithm: Any) -> str:
    """What follows "res=" in the command that sets the region."""
    rasters = [layer for layer in algorithm.inputLayers if isinstance(layer, QgsRasterLayer)]
    if not rasters:
        return "100"
    coarsest = max(rasters, key=lambda layer: layer.rasterUnitsPerPixelX())
    imported = re.escape(f'input="{os.path.normpath(coarsest.source())}"') + r' band=\d+ output="(\w+)"'
    found = re.search(imported, "\n".join(algorithm.commands))
    sizes = f"{coarsest.rasterUnitsPerPixelX()} nsres={coarsest.rasterUnitsPerPixelY()}"
    return f"{sizes} align={found[1]}" if found else sizes


def _margin(algorithm: Any) -> float:
    """By how much the region must grow, or shrink, for GRASS to take it as it is meant."""
    if not algorithm.inputLayers or algorithm.region.isNull():
        return 0
    if algorithm.region.isEmpty():
        # GRASS refuses the flat bounds of one point, or of points in a row.
        return 1e-5 if algorithm.inputLayers[0].crs().isGeographic() else 1
    # Aligning rounds outwards, so the last digit of a bound could add a row or a column.
    aligned = re.search(r"res=(\S+) nsres=(\S+) align=", algorithm.commands[-1])
    return -min(map(float, aligned.groups())) / 100 if aligned else 0


def _with_margin(set_region: Any) -> Any:
    def set_again(algorithm: Any, context: Any) -> None:
        set_region(algorithm, context)
        if margin := _margin(algorithm):
            algorithm.region = algorithm.region.buffered(margin)
            algorithm.commands.pop()
            set_region(algorithm, context)

    return set_again


def keep_input_cells() -> None:
    for module, name in (("grass_algorithm", "GrassAlgorithm"), ("Grass7Algorithm", "Grass7Algorithm")):
        if f"grassprovider.{module}" in sys.modules:
            wrapper = getattr(sys.modules[f"grassprovider.{module}"], name)
            wrapper.getDefaultCellSize, wrapper.postInputs = _own_cells, _with_margin(wrapper.postInputs)
