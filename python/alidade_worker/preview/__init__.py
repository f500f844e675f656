"""Draws layers through QGIS."""

from __future__ import annotations

from typing import Any

METHODS: list[Any] = []
