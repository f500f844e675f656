"""How often, and for how many bands on end, each cell is beyond a threshold."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..blocks import Window
from .series import Series, Steps, warn_of_gaps

# Each test, and the way that the threshold moves so that a value which differs only by rounding counts as equal.
TESTS = {
    "above": (np.greater, 1),
    "at_or_above": (np.greater_equal, -1),
    "below": (np.less, -1),
    "at_or_below": (np.less_equal, 1),
}
NAMES = {
    "count": "number of bands",
    "share": "share of bands",
    "spells": "number of spells",
    "longest": "longest spell, in bands,",
}


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    series, statistic, least = Series(parameters), parameters["STATISTIC"], parameters["MIN_LENGTH"]
    test, side = TESTS[parameters["WHEN"]]
    # As a Python number it takes the cells' own precision, in which 0.2 is 0.2.
    threshold = float(parameters["THRESHOLD"] + side * parameters["series"]["tolerance"])

    def count(window: Window, steps: Steps) -> list[Any]:
        present, length, found = np.zeros((3, window[2] * window[3]), "int32")
        bands = (band for cells, _ in series.batches(window, steps) for band in cells)
        for band, step in zip(bands, steps):
            present += band == band
            length = (length + 1 if step["follows"] else np.int32(1)) * test(band, threshold)
            if statistic == "longest":
                np.maximum(found, length * (length >= least), out=found)
            elif statistic == "spells":
                found += length == least
            else:
                # A spell's first bands count once it has lasted long enough.
                found += (length > least) + (length == least) * np.int32(least)
        return [np.where(present > 0, found / present if statistic == "share" else found, np.nan), present]

    patchy = series.write([parameters["OUTPUT"]], count, "Float32")
    warn_of_gaps(patchy, "those bands are not counted there, and they end a spell")
    beyond = f"{parameters['WHEN'].replace('_', ' ')} {parameters['THRESHOLD']:g}"
    lasting = f" for {least} bands or more on end" if least > 1 else ""
    what = f"{NAMES[statistic]} {beyond}{lasting}"
    return series.values(f"Each cell's {what}, over {series.described}{series.grouping()}.")
