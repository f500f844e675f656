"""Rasters on their way to an engine's plain form, and back."""

from __future__ import annotations

from typing import Any

from . import areas, codes, views
from .grass_region import keep_input_cells

keep_input_cells()

METHODS: list[Any] = [*areas.METHODS, *codes.METHODS, *views.METHODS]
