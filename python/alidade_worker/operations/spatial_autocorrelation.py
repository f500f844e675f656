"""Global Moran's I and Geary's C."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from esda import Geary, Moran

from .frames import read_complete, require_rows, require_variation, write_frame
from .neighbours import links_of, require_contrast, weights_of
from .remarks import chance, figure


def _p_value(test: Any, observed: float, analytic: float) -> float:
    """Two-sided. A shuffle that ties with the data counts against it."""
    if not test.permutations:
        return analytic
    as_far = min((test.sim >= observed - 1e-12).sum(), (test.sim <= observed + 1e-12).sum())
    return float(min(1, 2 * (as_far + 1) / (test.permutations + 1)))


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    field, shuffles = parameters["FIELD"], parameters["PERMUTATIONS"]
    frame = read_complete(parameters["INPUT"], [field])
    require_rows(frame, 4, "a test of autocorrelation")
    require_variation(frame, field)
    links = links_of(frame, parameters, "Islands count only towards the mean and the variance.")
    require_contrast(links)
    values, weights = frame[field].to_numpy(), weights_of(links)
    # esda shuffles with numpy's global generator.
    np.random.seed(parameters["SEED"])
    moran, geary = Moran(values, weights, permutations=shuffles), Geary(values, weights, permutations=shuffles)
    p = _p_value(moran, moran.I, moran.p_rand)
    found = {
        "morans_i": moran.I,
        "expected_i": moran.EI,
        "z": moran.z_rand,
        "p_value": p,
        "gearys_c": geary.C,
        "gearys_z": geary.z_rand,
        "gearys_p_value": _p_value(geary, geary.C, 2 * geary.p_rand),
        "rows_used": len(frame),
    }
    write_frame(parameters["OUTPUT"], pd.DataFrame([found]))
    verdict = (
        f"Neighbours are {'more' if moran.I > moran.EI else 'less'} alike in {field} than chance would make them"
        if p < 0.05
        else f"There is no clear evidence of a spatial pattern in {field}"
    )
    return {"summary": f"{verdict} (Moran's I {figure(moran.I)}, {chance(p)}).", **found}
