"""Styles layers and lays out maps with QGIS. src/cartography decides what they show, and types these methods."""

from __future__ import annotations

from typing import Any

from . import cells, places, values

METHODS: list[Any] = [
    cells.raster_looks,
    places.copy_shapes,
    places.north_angles,
    places.outline_in,
    places.write_graticule,
    places.write_land,
    places.write_surround,
    values.count_classes,
    values.survey_categories,
    values.survey_numbers,
]
