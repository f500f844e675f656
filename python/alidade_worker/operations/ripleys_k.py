"""Ripley's K at a series of distances, against random patterns in the same area."""

from __future__ import annotations

from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import pointpats
import shapely

from .frames import read_complete, read_frame, write_frame
from .neighbours import warn_of_repeats
from .remarks import Refusal, chance, figure, note, plural, refuse_over, warn

LEAST_POINTS, MOST_POINTS = 5, 5000


def _k(points: Any, distances: Any, area: float) -> Any:
    # pointpats takes the points' bounding box for the study area.
    return pointpats.k(points, distances)[1] * area / np.ptp(points, axis=0).prod()


def _points_and_area(parameters: dict[str, Any]) -> tuple[Any, Any]:
    points = shapely.get_coordinates(read_complete(parameters["INPUT"]).geometry.to_numpy())
    if not parameters["AREA"]:
        note("With no AREA, the points' convex hull was taken for the ground on which they could have fallen.")
        return points, shapely.convex_hull(shapely.multipoints(points))
    area = shapely.union_all(read_frame(parameters["AREA"]).geometry.to_numpy())
    inside = shapely.intersects_xy(area, *points.T)
    if not inside.all():
        warn(
            "OUTSIDE_AREA", f"{(~inside).sum():,} of {plural(len(points), 'point')} lie outside AREA, and took no part."
        )
    return points[inside], area


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    points, area = _points_and_area(parameters)
    count, steps = len(points), parameters["STEPS"]
    refuse_over(
        count, MOST_POINTS, "points for Ripley's K", "A random sample has the same K: use native:randomextract."
    )
    if count < LEAST_POINTS:
        raise Refusal(f"Too few rows: Ripley's K needs at least {LEAST_POINTS} points, and there are {count}.")
    if area.area <= 1e-9 * area.length**2 or not np.ptp(points, axis=0).all():
        raise Refusal("The points lie on one line or at one place, so they have no pattern in the plane.")
    warn_of_repeats(points, "They look like clustering at every distance.")
    distances = (parameters["MAX_DISTANCE"] or area.area**0.5 / 4) * np.arange(1, steps + 1) / steps
    generator, ground = np.random.default_rng(parameters["SEED"]), gpd.GeoSeries([area])
    drawn = (ground.sample_points(count, rng=generator).to_numpy() for _ in range(parameters["SIMULATIONS"]))
    k = np.array([_k(one, distances, area.area) for one in (points, *map(shapely.get_coordinates, drawn))])
    curves = np.sqrt(k / np.pi)
    observed, low, high = curves[0], curves[1:].min(axis=0), curves[1:].max(axis=0)
    pattern = np.select([observed > high, observed < low], ["clustered", "dispersed"], "random")
    table = {"distance_m": distances, "k": k[0], "l": observed, "l_random": curves[1:].mean(axis=0)}
    write_frame(parameters["OUTPUT"], pd.DataFrame({**table, "l_low": low, "l_high": high, "pattern": pattern}))

    # One test for the whole curve, since some distance or other will leave the envelope by chance.
    departures = curves - curves.mean(axis=0)
    greatest, at = abs(departures).max(axis=1), abs(departures[0]).argmax()
    p = (greatest >= greatest[0]).mean()
    kind = "clustered" if departures[0, at] > 0 else "evenly spaced"
    verdict = (
        f"The points are more {kind} than random ones, most of all at {figure(distances[at])} m"
        if p <= 0.05
        else f"There is no clear evidence that the points differ from random ones up to {figure(distances[-1])} m"
    )
    return {"summary": f"{verdict} ({chance(p)}).", "p_value": p, "points": count, "area_m2": area.area}
