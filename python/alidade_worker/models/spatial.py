"""The spatial lag and spatial error models."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import sparse, stats
from scipy.sparse.linalg import spsolve
from spreg import GM_Error_Het, ml_lag
from spreg.ml_error import BaseML_Error
from spreg.twosls_sp import BaseGM_Lag

from ..operations.frames import require_rows
from ..operations.neighbours import links_of, require_contrast, weights_of
from ..operations.remarks import chance, figure, note, warn
from .design import Design, Fit

# Maximum likelihood works on dense matrices, so its time grows with the cube of the rows.
MOST_LIKELIHOOD_ROWS = 2000


def _spread(weights: Any, values: Any, rho: float, **_: Any) -> Any:
    return spsolve(sparse.csc_matrix(sparse.identity(len(values)) - rho * weights), values)[:, None]


# spreg sums a series here, which gives up or takes minutes when rho is near 1.
ml_lag.inverse_prod = _spread


def _model(design: Design, weights: Any, is_lag: bool, by_likelihood: bool) -> Any:
    if by_likelihood:
        return (ml_lag.BaseML_Lag if is_lag else BaseML_Error)(design.y, design.x, weights)
    note(f"With over {MOST_LIKELIHOOD_ROWS:,} rows the model was fitted by the method of moments, which gives no AIC.")
    if is_lag:
        return BaseGM_Lag(design.y, design.x, w=weights, w_lags=2, robust="white")
    return GM_Error_Het(design.y, design.x[:, 1:], weights)


def fit(design: Design, frame: Any, parameters: dict[str, Any]) -> Fit:
    require_rows(frame, len(design.names) + 3, "this spatial model")
    links = links_of(frame, parameters, "Islands are fitted with no spatial term.")
    require_contrast(links)
    is_lag, by_likelihood = parameters["MODEL"] == "spatial_lag", len(frame) <= MOST_LIKELIHOOD_ROWS
    model = _model(design, weights_of(links), is_lag, by_likelihood)
    name, strength = "rho" if is_lag else "lambda", model.betas[-1, 0]
    p = 2 * stats.norm.sf(abs(strength) / np.sqrt(model.vm[-1, -1]))
    if abs(strength) > 0.98:
        warn(
            "WEAK_RESULT", f"{name} is at or past the edge of its range. A trend is probably missing from EXPLANATORY."
        )
    values = {
        **design.estimates(model, stats.norm),
        name: strength,
        "spatial_p_value": p,
        "aic": design.aic(float(np.squeeze(model.logll)), 1) if by_likelihood else None,
    }
    return Fit(model.predy.ravel() * design.unit, values, f", and {name} is {figure(strength)} ({chance(p)})")
