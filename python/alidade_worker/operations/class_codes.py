"""Rasters whose cells are class codes."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..rasters import strips
from .remarks import Refusal

MOST_CLASSES, MOST_WITH_FRACTIONS = 1000, 32


def classes_of(band: Any, name: str) -> Any:
    """The codes that a band holds, in order. `name` is its parameter's."""
    codes = np.array([])
    for cells, valid in strips(band):
        codes = np.union1d(codes, np.unique(cells[valid & np.isfinite(cells)]))
        most = MOST_WITH_FRACTIONS if (codes % 1).any() else MOST_CLASSES
        if codes.size > most:
            raise Refusal(
                f"{name} holds over {most} different values, so it looks like measurements and not classes. "
                "Class it first, with native:reclassifybytable."
            )
    return codes


def as_written(code: float) -> int | float:
    """A Float32 cell of 0.1 is read as 0.10000000149."""
    return int(code) if code % 1 == 0 else float(str(np.float32(code))) if np.float32(code) == code else float(code)
