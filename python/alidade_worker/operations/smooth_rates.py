"""Empirical Bayes rates: each is drawn towards the overall or the local rate, the more the smaller its population."""

from __future__ import annotations

from typing import Any

import numpy as np
from esda.smoothing import Empirical_Bayes, Spatial_Empirical_Bayes

from .frames import read_complete, require_rows, write_columns
from .neighbours import links_of, weights_of
from .remarks import Refusal, figure, note, plural, warn


def _towards_overall(events: Any, people: Any) -> Any:
    raw, overall = events / people, events.sum() / people.sum()
    smoothed = Empirical_Bayes(events, people).r.ravel()
    # esda lets the estimate of the rates' variance go below nought, which throws them past the overall rate.
    if ((smoothed - raw) * (smoothed - overall) <= 1e-18 * overall**2).all():
        return smoothed
    note("The rates differ no more than chance would make them, so each smoothed rate is the overall rate.")
    return np.full(len(raw), overall)


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    names, per, local = [parameters["EVENTS"], parameters["POPULATION"]], parameters["PER"], parameters["NEIGHBOURS"]
    frame = read_complete(parameters["INPUT"], names, placed=bool(local))
    for name in names:
        if (frame[name] < 0).any():
            raise Refusal(f"{name} has negative values, so it is not a count. If they mark gaps, make them NULL.")
    empty = frame[names[1]] == 0
    if empty.any():
        warn("NULLS_LEFT_OUT", f"{names[1]} is 0 in {plural(empty.sum(), 'row')}, which can have no rate.")
    frame = frame[~empty]
    require_rows(frame, 2, "smoothing")
    events, people = (frame[name].to_numpy() for name in names)
    if local:
        weights = weights_of(links_of(frame, parameters, "Islands keep their raw rate."), "b")
        # With no event nearby it divides nought by nought.
        smoothed = np.nan_to_num(Spatial_Empirical_Bayes(events, people, weights).r.ravel())
    else:
        smoothed = _towards_overall(events, people)
    raw, smoothed, overall = per * events / people, per * smoothed, per * events.sum() / people.sum()
    write_columns(parameters["INPUT"], parameters["OUTPUT"], frame.index, {"raw_rate": raw, "smoothed_rate": smoothed})
    spans = [f"{figure(rates.min())} to {figure(rates.max())}" for rates in (raw, smoothed)]
    summary = f"The overall rate is {figure(overall)} per {figure(per)}; raw rates run from {spans[0]}"
    return {"summary": f"{summary}, and smoothed ones from {spans[1]}.", "overall_rate": overall}
