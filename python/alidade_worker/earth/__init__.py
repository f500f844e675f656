"""The round earth: measuring on the ellipsoid, and taking shapes to a plane and back."""

from __future__ import annotations

from typing import Any

from osgeo import gdal

# Importing `functions` gives QGIS's expressions alidade_ground().
from . import edits, functions, regions  # noqa: F401

# An arc drawn in steps of one degree encloses 0.005% too little.
gdal.SetConfigOption("OGR_ARC_STEPSIZE", "1")

METHODS: list[Any] = [*edits.METHODS, *regions.METHODS]
