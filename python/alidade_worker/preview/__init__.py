"""Draws layers through QGIS. src/preview/methods.ts has the types of these methods."""

from __future__ import annotations

from typing import Any

from . import features, ground, pictures, shapes, sheet

METHODS: list[Any] = [
    features.sample_features,
    ground.ground_scale,
    pictures.draw_cells,
    pictures.draw_styled,
    pictures.reduce_picture,
    pictures.shrink_picture,
    shapes.burn_shapes,
    shapes.draw_shapes,
    sheet.compose_sheet,
]
