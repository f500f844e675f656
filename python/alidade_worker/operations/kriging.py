"""Ordinary and universal kriging of points onto a grid, with GSTools."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import gstools as gs
import numpy as np
from osgeo import osr
from scipy.spatial import KDTree
from scipy.spatial.distance import pdist

from ..blocks import Window
from ..session import report_progress
from . import variograms
from .frames import count_rows, positions, read_complete, require_rows, require_variation
from .new_rasters import NewRaster, empty_grid
from .remarks import Refusal, figure, note, plural, refuse_over, warn

MOST_POINTS, FEW_POINTS = 5000, 30
# Cells times points, and for the variance cells times points squared: some minutes of work each.
MOST_PAIRS, MOST_VARIANCE_WORK = 10**10, 10**13
PAIRS_AT_ONCE = 1 << 19
DEGREES = {"linear": 1, "quadratic": 2}


class Kriging(gs.Krige):  # type: ignore[misc]
    """GSTools' equations, multiplied out by BLAS: its own loop takes points squared for each cell, variance or not."""

    def __init__(self, model: Any, places: Any, values: Any, degree: int) -> None:
        super().__init__(model, places.T, values, drift_functions=degree or None, exact=True, pseudo_inv=False)
        self.dual = self._krige_mat @ self._krige_cond

    def _summate(self, field: Any, variance: Any, part: slice, covariances: Any, with_variance: bool) -> None:
        field[part] = self.dual @ covariances
        if with_variance:
            variance[part] = np.einsum("ij,ij->j", covariances, self._krige_mat @ covariances)

    def left_out(self) -> tuple[Any, Any]:
        """Each point's error when it is predicted from the others, and its kriging variance, from the one inverse."""
        diagonal = np.diag(self._krige_mat)[: self.cond_no]
        return -self.dual[: self.cond_no] / diagonal, 1 / diagonal


def _distinct(places: Any, values: Any) -> tuple[Any, Any]:
    """Two values at one place make the equations singular, so their mean stands for them."""
    tree = KDTree(places)
    close = tree.query_ball_tree(tree, 1e-7 * np.ptp(places, axis=0).max())
    groups = np.unique([min(others) for others in close], return_inverse=True)[1]
    counts = np.bincount(groups)
    if counts.max() > 1:
        repeats = f"{plural(counts[counts > 1].sum(), 'point')} repeat {plural((counts > 1).sum(), 'place')}"
        warn("REPEATED_POINTS", f"{repeats}; each such place was given the mean of its values.")
    return places[np.unique(groups, return_index=True)[1]], np.bincount(groups, values) / counts


def _terms(places: Any, degree: int) -> Any:
    x, y = places.T
    return np.column_stack([x**i * y**j for i in range(degree + 1) for j in range(degree + 1 - i)])


def _grid(places: Any, extent: str | None, side: float, crs: str | None) -> Any:
    """Over the extent; or else with the centres of its outermost cells on the outermost points."""
    if side <= 0:
        raise Refusal('CELL_SIZE must be more than 0, as in "100 m".', "INVALID_ARGUMENT")
    (west, south), (east, north) = places.min(0) - side / 2, places.max(0) + side / 2
    if extent:
        west, east, south, north = map(float, extent.split("[")[0].split(","))
    size = [max(1, math.ceil(length / side - 0.05)) for length in (east - west, north - south)]
    return empty_grid(size, (west, side, 0, north, 0, -side), crs and osr.SpatialReference(crs))


def _windows(grid: Any, cells: int) -> Iterator[tuple[Window, Any]]:
    """Windows of about this many cells, each with its cells' centres."""
    west, side, _, north, _, _ = grid.GetGeoTransform()
    width, height = grid.RasterXSize, grid.RasterYSize
    rows = max(1, cells // width)
    for top in range(0, height, rows):
        report_progress(100 * top // height)
        for left in range(0, width, cells):
            window = left, top, min(cells, width - left), min(rows, height - top)
            row, column = np.indices(window[:1:-1]).reshape(2, -1) + 0.5
            yield window, np.column_stack([west + (left + column) * side, north - (top + row) * side])


def _models(parameters: dict[str, Any], places: Any, values: Any, span: float, unit: float) -> Iterator[Any]:
    """Each variogram to try, by name. `unit` is the variance, in the field's own units, that counts as 1."""
    name, reach = parameters["MODEL"], parameters["RANGE"] and parameters["RANGE"] / span
    sill, nugget = (None if parameters[key] is None else parameters[key] / unit for key in ("SILL", "NUGGET"))
    if reach == 0 or (sill is not None and (reach is None or sill <= (nugget or 0))):
        raise Refusal("RANGE must be more than 0, and a SILL needs a RANGE and a lower NUGGET.", "INVALID_ARGUMENT")
    if sill is not None or not values.any():
        name = "spherical" if name == "auto" else name
        yield name, variograms.model_of(name, (sill or 1) - (nugget or 0) * bool(sill), reach or 1, nugget or 0)
        return
    lags = variograms.empirical(places, values)
    for one in variograms.MODELS if name == "auto" else [name]:
        yield one, variograms.fitted(one, lags, reach, nugget)


def _cross_validation(kriging: Kriging, spread: float, values: Any) -> dict[str, Any]:
    errors, variances = kriging.left_out()
    return {
        "cv_rmse": spread * np.sqrt(np.mean(errors**2)),
        "cv_mean_error": spread * errors.mean(),
        "cv_r_squared": 1 - spread**2 * np.mean(errors**2) / values.var(),
        "cv_standardised_rmse": np.sqrt(np.mean(errors**2 / variances)),
    }


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    field, is_fitted = parameters["FIELD"], parameters["SILL"] is None
    thin = "Krige one district at a time, or take a sample with native:randomextract."
    refuse_over(count_rows(parameters["INPUT"]), MOST_POINTS, "rows for kriging", thin)
    trend = parameters["TREND"] or ("linear" if parameters["METHOD"] == "universal" else None)
    degree, method = DEGREES[trend] if trend else 0, "universal" if trend else "ordinary"
    frame = read_complete(parameters["INPUT"], [field])
    least = (degree + 1) * (degree + 2) // 2 + (4 if is_fitted else 1)
    require_rows(frame, least, f"{method} kriging")
    require_variation(frame, field)
    places, values = _distinct(positions(frame), frame[field].to_numpy())
    if len(places) < least or not np.ptp(values):
        raise Refusal(f"Too few places: {method} kriging needs {least} with different values; the points repeat.")
    grid = _grid(places, parameters["EXTENT"], parameters["CELL_SIZE"], frame.crs and frame.crs.to_wkt())
    cells, count = grid.RasterXSize * grid.RasterYSize, len(places)
    most = min(MOST_PAIRS // count, MOST_VARIANCE_WORK // count**2 if parameters["VARIANCE"] else MOST_PAIRS)
    refuse_over(cells, most, f"cells for kriging {plural(count, 'point')}", "Give a larger CELL_SIZE.")

    # In these terms the equations are well conditioned, whatever the coordinates and the units.
    centre, span = places.mean(0), pdist(places).max()
    unit_places = (places - centre) / span
    terms = _terms(unit_places, degree)
    if np.linalg.matrix_rank(terms, rtol=1e-5) < terms.shape[1]:
        raise Refusal(f"The points lie along a line or a curve, so fix no {trend} trend. Use METHOD ordinary.")
    coefficients = np.linalg.lstsq(terms, values, rcond=None)[0]
    residuals = values - terms @ coefficients
    is_exact = residuals.std() < 1e-9 * values.std()
    spread = (0 if is_fitted else values.std()) if is_exact else residuals.std()
    residuals = np.zeros(count) if is_exact else residuals / spread
    tried = (
        (name, Kriging(model, unit_places, residuals, degree))
        for name, model in _models(parameters, unit_places, residuals, span, spread**2 or 1)
    )
    name, kriging = min(tried, key=lambda pair: np.sum(pair[1].left_out()[0] ** 2))

    surface = NewRaster(parameters["OUTPUT"], grid, [field], "Float64")
    variance = parameters["VARIANCE"] and NewRaster(parameters["VARIANCE"], grid, ["kriging variance"], "Float64")
    low, high = values.min(), values.max()
    for window, centres in _windows(grid, max(256, PAIRS_AT_ONCE // count)):
        at = (centres - centre) / span
        found = kriging(at.T, return_var=bool(variance), store=False)
        estimate = _terms(at, degree) @ coefficients + spread * (found[0] if variance else found)
        low, high = min(low, estimate.min()), max(high, estimate.max())
        surface.write(window, estimate)
        if variance:
            variance.write(window, spread**2 * found[1])
    for raster in filter(None, (surface, variance)):
        raster.close()

    model, scores = kriging.model, _cross_validation(kriging, spread, values)
    if is_fitted and count < FEW_POINTS:
        warn("WEAK_RESULT", f"A variogram fitted to {count} points is a rough guess, and so is the kriging variance.")
    if scores["cv_r_squared"] <= 0:
        warn("WEAK_RESULT", f"Kriging predicts a point left out no better than the mean of {field} does.")
    if high - low > 2 * np.ptp(values) and not is_exact:
        beyond = f"Estimates run from {figure(low)} to {figure(high)}, far beyond the values of {field}"
        warn("WEAK_RESULT", f"{beyond}. Keep EXTENT near the points, or use ordinary kriging and MODEL spherical.")
    if is_fitted and model.len_scale > 1 and not trend:
        note("The variogram does not level off within the data, which suggests a trend; METHOD universal fits one.")
    variogram = {"model": name, "nugget": model.nugget * spread**2, "sill": model.sill * spread**2}
    variogram.update(range_m=model.len_scale * span, fitted=is_fitted)
    summary = (
        f"{method.capitalize()} kriging of {field} from {plural(count, 'point')}, with a "
        f"{'fitted' if is_fitted else 'given'} {name} variogram: a point left out is predicted with an error (RMSE) of "
        f"{figure(scores['cv_rmse'])}, against a standard deviation of {figure(values.std())}; far from the points, "
        "errors will be larger."
    )
    return {"summary": summary, "points": count, "variogram": variogram, **scores}
