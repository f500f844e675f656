"""Ordinary least squares, with tests of what it assumes."""

from __future__ import annotations

from typing import Any

from scipy import stats
from spreg import diagnostics
from spreg.diagnostics_sp import LMtests, MoranRes
from spreg.ols import BaseOLS
from statsmodels.stats.diagnostic import het_breuschpagan

from ..operations.remarks import chance, figure, note
from .design import Design, Fit
from .residuals import weights_for_residuals

LAGRANGE = {"lm_lag": "lml", "lm_error": "lme", "robust_lm_lag": "rlml", "robust_lm_error": "rlme"}


def _test(statistic: Any, p: Any) -> dict[str, Any]:
    return {"statistic": statistic, "p_value": p}


def _spatial_tests(model: Any, frame: Any, parameters: dict[str, Any]) -> dict[str, Any]:
    weights = weights_for_residuals(frame, parameters)
    if weights is None:
        return {}
    moran, lagrange = MoranRes(model, weights, z=True), LMtests(model, weights, list(LAGRANGE.values()))
    tests = {name: _test(*getattr(lagrange, short)) for name, short in LAGRANGE.items()}
    return {"residual_morans_i": _test(moran.I, moran.p_norm), **tests}


def fit(design: Design, frame: Any, parameters: dict[str, Any]) -> Fit:
    model = BaseOLS(design.y, design.x)
    values = {**design.estimates(model, stats.t(model.n - model.k)), "adjusted_r_squared": diagnostics.ar2(model)}
    fitted = model.predy.ravel() * design.unit
    if model.utu < 1e-18 * model.n:
        note("The fit is exact, so there are no residuals to test.")
        return Fit(fitted, {**values, "p_values": None})
    normality = diagnostics.jarque_bera(model)
    tests = {
        "f": _test(*diagnostics.f_stat(model)),
        "jarque_bera": _test(normality["jb"], normality["pvalue"]),
        "koenker": _test(*het_breuschpagan(model.u.ravel(), design.x)[:2]),
        **_spatial_tests(model, frame, parameters),
    }
    doubts = []
    if (moran := tests.get("residual_morans_i")) and moran["p_value"] < 0.05:
        seen = f"Moran's I {figure(moran['statistic'])}, {chance(moran['p_value'])}"
        doubts.append(f"have a spatial pattern ({seen}), for which spatial_lag or spatial_error allows")
    if tests["koenker"]["p_value"] < 0.05:
        doubts.append("are uneven in their spread")
    remark = f". The p-values are doubtful, as the residuals {', and '.join(doubts)}" if doubts else ""
    return Fit(fitted, {**values, "aic": design.aic(diagnostics.log_likelihood(model)), "diagnostics": tests}, remark)
