"""Counts and rates carried from one set of polygons to another, by the area that they share."""

from __future__ import annotations

from typing import Any

import geopandas as gpd
import numpy as np
import shapely
from scipy.sparse import csr_matrix, diags
from tobler.area_weighted import area_interpolate

from .frames import read_frame, write_columns
from .remarks import Refusal, plural, warn

# Two drawings of one outline differ by this share of its area, so a source covered as nearly as this is covered.
MISFIT = 1e-3
# An overlap of less than this share of the smaller polygon is rounding along a common edge.
SLIVER = 1e-6


def _shared_areas(sources: Any, zones: Any) -> Any:
    """A row for each source. tobler's own table is in single precision, which would not keep a large total."""
    rows, columns = shapely.STRtree(zones).query(sources, "intersects")
    areas = shapely.area(shapely.intersection(sources[rows], zones[columns]))
    real = areas > SLIVER * np.minimum(shapely.area(sources)[rows], shapely.area(zones)[columns])
    return csr_matrix((areas[real], (rows[real], columns[real])), (len(sources), len(zones)))


def _carried(values: Any, sources: Any, zones: Any, table: Any, kind: str) -> Any:
    """From the sources that have a value. A zone that meets none of them gets NaN, where tobler gives 0."""
    known = np.isfinite(values)
    if not table[known].nnz:
        return np.full(len(zones), np.nan)
    frames = gpd.GeoDataFrame({"value": values[known]}, geometry=sources[known]), gpd.GeoDataFrame(geometry=zones)
    found = area_interpolate(*frames, table=table[known], allocate_total=False, **{f"{kind}_variables": ["value"]})
    return np.where(table[known].getnnz(axis=0) > 0, found["value"], np.nan)


def _amount(value: float) -> str:
    return f"{value:,.10g}" if abs(value) < 1 else f"{value:,.2f}".removesuffix(".00")


def _warn_of_gaps(values: dict[str, Any], table: Any, zone_areas: Any) -> None:
    for name, column in values.items():
        if (blank := ~np.isfinite(column) & (table.getnnz(axis=1) > 0)).any():
            zones = plural(np.count_nonzero(table[blank].getnnz(axis=0)), "zone")
            sources = plural(blank.sum(), "source")
            warn("NULLS_LEFT_OUT", f"{name} is NULL in {sources}, so the figure for {zones} rests on the others alone.")
    shares = np.ravel(table.sum(axis=0))[zone_areas > 0] / zone_areas[zone_areas > 0]
    if beyond := np.count_nonzero(shares < 1 - MISFIT):
        which = f"SOURCE does not cover all of {beyond:,} of {plural(len(shares), 'zone')}."
        outcome = (
            f"Their figures are for the part that it does, and NULL for the {np.sum(shares == 0):,} that it misses."
        )
        warn("NOT_COVERED", f"{which} {outcome}")


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    counts, rates, weight = parameters["FIELDS"] or [], parameters["RATE_FIELDS"] or [], parameters["RATE_WEIGHT"]
    if not counts + rates:
        raise Refusal("Name the columns to carry over: counts in FIELDS, rates in RATE_FIELDS.", "MISSING_ARGUMENT")
    if both := sorted(set(counts) & set(rates)):
        raise Refusal(f"{both[0]} is in both FIELDS and RATE_FIELDS. Keep it in one.", "INVALID_ARGUMENT")
    names = list(dict.fromkeys([*counts, *rates, *([weight] if weight else [])]))
    frame, targets = read_frame(parameters["SOURCE"], names), read_frame(parameters["INPUT"])
    values = {name: frame[name].to_numpy(float, na_value=np.nan) for name in names}
    if weight and (values[weight] < 0).any():
        raise Refusal(f"{weight} is negative in some rows, so it cannot weight a rate. Choose another RATE_WEIGHT.")
    sources, zones = frame.geometry.to_numpy(), targets.geometry.to_numpy()
    table = _shared_areas(sources, zones)
    if not table.nnz:
        raise Refusal("No zone of INPUT overlaps a polygon of SOURCE. Check that the two cover the same ground.")
    _warn_of_gaps(values, table, shapely.area(zones))

    covered = np.nan_to_num(np.ravel(table.sum(axis=1)) / shapely.area(sources))
    given_whole = (covered > 0) & (parameters["KEEP_TOTALS"] | (abs(covered - 1) <= MISFIT))
    shares = (diags(1 / np.where(given_whole, covered, 1)) @ table).tocsr()

    def spread(amounts: Any) -> Any:
        return _carried(amounts, sources, zones, shares, "extensive")

    def averaged(rate: Any) -> Any:
        if not weight:
            return _carried(rate, sources, zones, table, "intensive")
        return spread(rate * values[weight]) / spread(np.where(np.isfinite(rate), values[weight], np.nan))

    columns = {name: spread(values[name]) for name in counts} | {name: averaged(values[name]) for name in rates}
    write_columns(parameters["INPUT"], parameters["OUTPUT"], targets.index, columns)

    finite = {name: np.where(np.isfinite(values[name]), values[name], 0) for name in counts}
    totals = {name: {"source": finite[name].sum(), "zones": np.nansum(columns[name])} for name in counts}
    outside = np.where(given_whole, 0, np.maximum(0, 1 - covered))
    if lost := [f"{_amount(finite[name] @ outside)} of {name}" for name in counts if abs(finite[name]) @ outside]:
        which = f"{np.count_nonzero(outside):,} of {plural(len(sources), 'source')}"
        fix = "" if parameters["KEEP_TOTALS"] else " KEEP_TOTALS gives all of a source to the zones that it meets."
        warn("NOT_COVERED", f"The zones do not cover all of {which}, so {', '.join(lost)} fell in no zone.{fix}")
    kept = [f"{_amount(one['zones'])} of the {_amount(one['source'])} in {name}" for name, one in totals.items()]
    held = f"The zones hold {', '.join(kept)}. " if kept else ""
    return {"totals": totals, "summary": f"{held}Each figure is an estimate that takes a source to be even throughout."}
