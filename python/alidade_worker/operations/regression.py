"""Fits one of the models in ../models, and writes its fitted values and residuals."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..models import least_squares, local, spatial
from ..models.design import Design
from .frames import count_rows, read_complete, write_columns
from .remarks import Refusal, figure, plural, refuse_over

MODELS = {
    "ols": (least_squares.fit, "Least squares", "R²"),
    "spatial_lag": (spatial.fit, "The spatial lag model", "a pseudo-R²"),
    "spatial_error": (spatial.fit, "The spatial error model", "a pseudo-R²"),
    "gwr": (local.fit, "GWR", "R²"),
}


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    model, dependent = parameters["MODEL"], parameters["DEPENDENT"]
    explanatory = list(dict.fromkeys(parameters["EXPLANATORY"]))
    if model == "gwr":
        fix = "Aggregate to zones, or take a sample with native:randomextract."
        refuse_over(count_rows(parameters["INPUT"]), local.MOST_ROWS, "rows for GWR", fix)
    elif parameters["BANDWIDTH"]:
        raise Refusal("BANDWIDTH is only for MODEL gwr. Set that, or leave it out.", "INVALID_ARGUMENT")
    frame = read_complete(parameters["INPUT"], [dependent, *explanatory], placed=model != "ols")
    design = Design(frame, dependent, explanatory)
    fit, name, measure = MODELS[model]
    found = fit(design, frame, parameters)
    columns = {"fitted": found.fitted, "residual": design.observed - found.fitted, **found.columns}
    write_columns(parameters["INPUT"], parameters["OUTPUT"], frame.index, columns)
    share = found.values.get("r_squared", np.nan_to_num(np.corrcoef(design.observed, found.fitted)[0, 1]) ** 2)
    summary = f"{name} fits {dependent} in {plural(len(frame), 'row')} with {measure} of {figure(share)}{found.remark}."
    return {"summary": summary, **found.values, "r_squared": share, "vif": design.inflation, "rows_used": len(frame)}
