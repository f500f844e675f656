"""Says how a twin's results differ from those of the base runs."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from .twins_figures import Figure, Figures, Terms, grid_figures, misses, report_figures, table_figures
from .twins_frame import DEGREES, RASTERS, Frame, transform
from .twins_read import Grid, Ground, Report, Table, read_result

TRACE = re.compile(r"alidade_\w+|(?<!\S)\S*(?:\.alidade/|/scratch/|/processing_\w{6}/)\S*")
# Values that say how a grid is stored.
STORAGE = ("CRS_AUTHID", "EXTENT", "WIDTH_IN_PIXELS", "HEIGHT_IN_PIXELS")
FIGURES: dict[type, Any] = {Table: table_figures, Grid: grid_figures, Report: report_figures}


def _results(run: dict[str, Any], ground: Ground) -> dict[str, Any]:
    files = {
        name + part: found for name, path in run["files"].items() for part, found in read_result(path, ground).items()
    }
    return {**files, **{name: Report(str(value)) for name, value in run["values"].items() if name not in STORAGE}}


def _kind(result: Any) -> Any:
    unplaced = isinstance(result, (Table, Grid)) and not result.crs
    name = type(result).__name__.lower() + (" with no CRS" if unplaced else "") if result else "nothing"
    return np.array([name], object)


def _figures(base: dict[str, Any], twin: dict[str, Any], terms: Terms) -> Figures:
    figures = {}
    for name in dict.fromkeys([*base, *twin]):
        old, new = base.get(name), twin.get(name)
        figures[name] = Figure(_kind(old), _kind(new))
        # QGIS's table of styles holds random colours and the time of writing.
        if type(old) is type(new) and not name.endswith(" layer_styles"):
            figures.update({f"{name} {key}": one for key, one in FIGURES[type(old)](old, new, terms).items()})
    return figures


def _shown(values: Any, index: int) -> str:
    value = np.atleast_1d(values)[index]
    return repr(value[:80]) if isinstance(value, str) else "nothing" if np.isnan(value) else f"{value:.8g}"


def _differences(runs: list[Figures]) -> list[str]:
    said = []
    for name in dict.fromkeys(name for figures in runs for name in figures):
        figures = [figures[name] for figures in runs if name in figures]
        first, missed = figures[0], misses(figures)
        if missed.sum() > first.spare:
            index = int(np.nonzero(missed)[0][missed.sum() // 2])
            share = f" ({missed.sum()} of {missed.size} differ)" if missed.size > 1 else ""
            said.append(f"{name}: {_shown(first.expected, index)} became {_shown(first.found, index)}{share}")
    return said


def compare_twin(
    bases: list[dict[str, Any]],
    twin: dict[str, Any],
    frame: Frame,
    inputs: list[str],
    coordinate_columns: list[str],
    random: bool,
) -> dict[str, list[str]]:
    """Bases after the first were nudged, so that their ties fell the other way."""
    longitude, latitude = transform(frame["site"], frame["home"], DEGREES)[0]
    try:
        found = _results(twin, Ground(longitude + frame["shift"], latitude, frame["crs"]))
    except RuntimeError as error:
        return {"differences": [f"The result cannot be placed on the ground: {error}"], "traces": []}
    grids = [gdal.Open(path).GetGeoTransform() for path in inputs if Path(path).suffix.lower() in RASTERS]
    terms = Terms(frame, coordinate_columns, grids, random)
    runs = [_figures(_results(base, Ground(longitude, latitude, frame["home"])), found, terms) for base in bases]
    traces = {name: TRACE.search(f"{name} {result.words}") for name, result in found.items()}
    return {
        "differences": _differences(runs) if all(_differences([run]) for run in runs) else [],
        "traces": [f"{name} shows our working name {trace[0][:120]}" for name, trace in traces.items() if trace],
    }


METHODS: list[Any] = [compare_twin]
