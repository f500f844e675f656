"""Geographically weighted regression, with a bisquare kernel over each row's nearest."""

from __future__ import annotations

import warnings
from typing import Any

import numpy as np
from esda import Moran
from mgwr.gwr import GWR
from mgwr.sel_bw import Sel_BW
from scipy.linalg import LinAlgWarning

from ..operations.frames import require_rows
from ..operations.neighbours import centres, warn_of_repeats
from ..operations.remarks import Refusal, note
from .design import Design, Fit
from .residuals import weights_for_residuals

MOST_ROWS = 5000


def _solved(design: Design, points: Any, bandwidth: int | None, least: int) -> Any:
    """Searches from `least` up if there is no bandwidth. None if some row's neighbours cannot settle its model."""
    data, options = (points, design.y, design.x), {"constant": False, "n_jobs": 1}
    with warnings.catch_warnings():
        warnings.simplefilter("error", LinAlgWarning)
        try:
            bandwidth = bandwidth or int(Sel_BW(*data, **options).search(bw_min=least, bw_max=len(points)))
            return GWR(*data, bandwidth, **options).fit()
        except (np.linalg.LinAlgError, LinAlgWarning):
            return None


def fit(design: Design, frame: Any, parameters: dict[str, Any]) -> Fit:
    rows, terms, asked = len(frame), len(design.names), parameters["BANDWIDTH"]
    require_rows(frame, max(20, 5 * terms), "this GWR")
    points = centres(frame)
    fewest = terms + 1 + warn_of_repeats(points, "They get the same coefficients.")
    if fewest >= rows:
        raise Refusal("Nearly all rows are at one place, so nothing can vary between places. Use MODEL ols.")
    if asked and not fewest <= asked <= rows:
        raise Refusal(f"BANDWIDTH counts nearest rows, and here must be from {fewest} to {rows}.", "INVALID_ARGUMENT")
    # mgwr's own lower end, where there are rows enough for it.
    least = max(fewest, min(40 + 2 * terms, rows // 2))
    while not (model := _solved(design, points, asked, least)):
        if asked or least == rows - 1:
            cause = "Around some rows an explanatory column is constant, or collinear with others."
            raise Refusal(f"{cause} {'Raise BANDWIDTH, or leave' if asked else 'Leave'} out columns that mark regions.")
        least = min(2 * least, rows - 1)
    bandwidth, local = model.model.bw, model.params @ design.back.T
    if not asked and bandwidth >= 0.95 * rows:
        note("The best bandwidth takes in nearly every row, so there is little sign that the relations vary by place.")
    values = {
        "coefficients": design.by_name(local.mean(axis=0)),
        "coefficient_ranges": design.by_name(zip(local.min(axis=0), local.max(axis=0))),
        "r_squared": model.R2,
        "adjusted_r_squared": model.adj_R2,
        "bandwidth": bandwidth,
        "aicc": model.aicc + 2 * rows * np.log(design.unit),
        "critical_t": model.critical_tval(),
    }
    if (weights := weights_for_residuals(frame, parameters)) is not None:
        left = Moran(model.resid_response, weights, permutations=0)
        values["diagnostics"] = {"residual_morans_i": {"statistic": left.I, "p_value": left.p_rand}}
    columns = {
        "local_r2": model.localR2.ravel(),
        **{f"b_{name}": column for name, column in zip(design.names, local.T)},
        **{f"t_{name}": column for name, column in zip(design.names[1:], model.tvalues.T[1:])},
    }
    remark = f", each row being fitted on its {bandwidth} nearest; the coefficients given are means of the local ones"
    return Fit(model.predy.ravel() * design.unit, values, remark, columns)
