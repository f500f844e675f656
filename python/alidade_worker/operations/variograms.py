"""Fits a variogram with GSTools. Distances are shares of the points' span, and values have a variance near 1."""

from __future__ import annotations

from typing import Any

import gstools as gs
import numpy as np
from scipy.spatial.distance import pdist

from .remarks import Refusal

# Each is scaled so that its length is the range: where it reaches the sill, or 95% of a sill that it only nears.
MODELS = {"spherical": (gs.Spherical, 1), "exponential": (gs.Exponential, 3), "gaussian": (gs.Gaussian, 3**0.5)}
LAGS, LEAST_LAGS, LONGEST_RANGE = 15, 3, 3
# With none, the Gaussian model's equations cannot be solved in double precision.
GAUSSIAN_NUGGET = 1e-6


def empirical(places: Any, values: Any) -> tuple[Any, Any, Any]:
    """Mean distance, semivariance and number of pairs for each lag, to half the span; or further, for few points."""
    distances = pdist(places)
    # Just over round shares, so that points on a lattice do not fall on the lags' edges.
    for reach in (0.507, 1.007) if len(places) >= 20 else (1.007,):
        edges = np.linspace(0, reach * distances.max(), LAGS + 1)
        _, semivariances, pairs = gs.vario_estimate(places.T, values, edges, return_counts=True)
        held = pairs > 0
        if held.sum() >= LEAST_LAGS:
            totals, _ = np.histogram(distances, edges, weights=distances)
            return totals[held] / pairs[held], semivariances[held], pairs[held]
    raise Refusal("The points lie at too few different distances to fit a variogram. Give RANGE and SILL.")


def model_of(name: str, partial_sill: float, reach: float, nugget: float) -> Any:
    kind, rescale = MODELS[name]
    least = GAUSSIAN_NUGGET * partial_sill if name == "gaussian" else 0
    return kind(dim=2, var=partial_sill, len_scale=reach, nugget=max(nugget, least), rescale=rescale)


def fitted(name: str, lags: tuple[Any, Any, Any], reach: float | None, nugget: float | None) -> Any:
    """By least squares, each lag weighted by its pairs over its distance squared. What is not None stays as it is."""
    distances, semivariances, pairs = lags
    # Unlimited, a first lag of a few close pairs would decide the whole fit.
    weights = np.sqrt(pairs) / np.maximum(distances, distances[-1] / LAGS)
    fixed = {key: value for key, value in (("len_scale", reach), ("nugget", nugget)) if value is not None}

    def from_start(start: float) -> Any:
        model = model_of(name, 1, reach or start, 0.1)
        if reach is None:
            model.set_arg_bounds(len_scale=[min(distances[0], start) / 2, LONGEST_RANGE, "cc"])
        options = {"init_guess": "current", "weights": weights / weights.max(), "loss": "linear", "max_eval": 10_000}
        model.fit_variogram(distances, semivariances, **options, **fixed)
        return model_of(name, max(model.var, 1e-9), model.len_scale, model.nugget * (model.nugget > 1e-6))

    # The fit has local minima, above all for the spherical model.
    models = [from_start(start) for start in (0.1, 0.4, 1.5)]
    return min(models, key=lambda model: np.sum((weights * (model.variogram(distances) - semivariances)) ** 2))
