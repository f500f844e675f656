"""Getis-Ord Gi* and local Moran's I, with a correction for testing every row."""

from __future__ import annotations

from typing import Any

import numpy as np
from esda import G_Local, Moran_Local
from scipy import sparse, stats

from .frames import count_rows, read_complete, require_rows, require_variation, write_columns
from .neighbours import links_of, require_contrast, weights_of
from .remarks import note, plural, refuse_over, warn

MOST_SHUFFLED_ROWS = 20_000
SKEWED = 2
QUADRANTS = np.array(["high-high", "low-high", "low-low", "high-low"])
CORRECTIONS = {
    "fdr": (stats.false_discovery_control, "at a false discovery rate of {:g}"),
    "bonferroni": (lambda p: np.minimum(1, p * len(p)), "at the {:g} level with Bonferroni's correction"),
    "none": (lambda p: p, "at the {:g} level with no correction, so some may be chance"),
}


def _getis_ord(values: Any, links: Any) -> tuple[Any, Any, dict[str, Any]]:
    weights = weights_of(links + sparse.identity(len(values)), "b")
    z = G_Local(values, weights, "B", permutations=0, star=None).Zs
    return z, np.where(z > 0, "hot", "cold"), {}


def _local_moran(values: Any, links: Any) -> tuple[Any, Any, dict[str, Any]]:
    moran = Moran_Local(values, weights_of(links), permutations=0)
    # esda's statistic has a divisor of n - 1, while its moments are those of Anselin's, which has n.
    index = moran.Is * moran.n / (moran.n - 1)
    z = np.where(abs(moran.z) < 1e-12, 0, (index - moran.EIc) / np.sqrt(moran.VIc))
    return z, QUADRANTS[moran.q - 1], {"local_i": index}


def _shuffled_p(values: Any, links: Any, shuffles: int, seed: int) -> Any:
    """With a row's own value held, both statistics follow the sum of its neighbours', so one test serves."""
    weights = weights_of(links, "b")
    # Whole numbers add up exactly, so that rounding cannot break a tie between a shuffle and the data.
    values = np.rint(values / values.max() * 2**30) + 1
    options = {"permutations": shuffles, "seed": seed, "keep_simulations": False, "n_jobs": 1}
    tails = [G_Local(values, weights, "B", alternative=side, **options).p_sim for side in ("greater", "lesser")]
    # esda gives p in single precision.
    return np.minimum(1, 2 * np.rint(np.minimum(*tails) * (shuffles + 1.0)).astype(float) / (shuffles + 1))


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    field, shuffles, level = parameters["FIELD"], parameters["PERMUTATIONS"], parameters["SIGNIFICANCE"]
    if shuffles:
        refuse_over(count_rows(parameters["INPUT"]), MOST_SHUFFLED_ROWS, "rows to shuffle", "Set PERMUTATIONS to 0.")
    frame = read_complete(parameters["INPUT"], [field])
    require_rows(frame, 4, "a search for hot spots")
    require_variation(frame, field)
    links = links_of(frame, parameters, "Islands were not tested.")
    require_contrast(links)
    # Gi* divides by the sum, so it needs positive values; a shift changes no z-score.
    values = frame[field].to_numpy() - frame[field].min()
    is_moran = parameters["STATISTIC"] == "local_moran"
    z, kinds, extra = (_local_moran if is_moran else _getis_ord)(values, links)

    counts = links.getnnz(axis=1)
    tested = (counts > 0) & (counts < len(frame) - 1)
    z = np.where(tested, z, np.nan)
    p = _shuffled_p(values, links, shuffles, parameters["SEED"]) if shuffles else 2 * stats.norm.sf(abs(z))
    correct, terms = CORRECTIONS[parameters["CORRECTION"]]
    p, adjusted = np.where(tested, p, np.nan), np.full(len(frame), np.nan)
    adjusted[tested] = correct(p[tested])
    cluster = np.select([counts == 0, adjusted <= level], ["no neighbours", kinds], "not significant")
    columns = {**extra, "z": z, "p": p, "p_adjusted": adjusted, "cluster": cluster}
    write_columns(parameters["INPUT"], parameters["OUTPUT"], frame.index, columns)

    if not shuffles and abs(stats.skew(values)) > SKEWED:
        note(f"{field} is strongly skewed, so the normal approximation may overstate significance. Try PERMUTATIONS.")
    if shuffles and (p <= 2 / (shuffles + 1) + 1e-9).any() and not (adjusted <= level).any():
        warn("WEAK_RESULT", f"{shuffles:,} shuffles give no p small enough to pass the correction. Raise PERMUTATIONS.")
    found = {str(kind): int((cluster == kind).sum()) for kind in (QUADRANTS if is_moran else ["hot", "cold"])}
    listed = ", ".join(f"{count:,} {kind}" for kind, count in found.items())
    name = "local Moran's I" if is_moran else "Gi*"
    summary = f"Of {plural(tested.sum(), 'row')} tested on {field}, {name} finds {listed}, {terms.format(level)}."
    return {"summary": summary, "clusters": found, "rows_tested": tested.sum()}
