"""Which rows are each other's neighbours, as NEIGHBOURS, K and DISTANCE ask. It needs the analysis libraries."""

from __future__ import annotations

from typing import Any

import numpy as np
import shapely
from libpysal.weights import WSP
from scipy import sparse
from scipy.spatial import KDTree

from ..earth.ellipsoid import LONLAT, in_space, mover
from .remarks import Refusal, note, plural, refuse_over, warn

MOST_LINKS = 5_000_000
EARTH_RADIUS = 6_371_008.8
# Shapes touch across a gap of this share of a typical shape's size, which is rounding and not ground.
TOUCHING = 1e-5
# Where outlines only come near, they share a border if they keep near for this many such gaps.
BORDER = 100


def _in_degrees(frame: Any) -> bool:
    """A GeoJSON file that names no CRS claims degrees, whatever it holds."""
    return bool(frame.crs and frame.crs.is_geographic and (abs(frame.total_bounds) <= [540, 91, 540, 91]).all())


def _width(shapes: Any) -> Any:
    return np.ptp(shapely.bounds(shapes)[:, ::2], axis=1)


def _whole_shapes(frame: Any) -> Any:
    """A shape that lies on both sides of 180° is given longitudes past 180, so that it is in one piece."""
    shapes = frame.geometry.to_numpy().copy()
    if _in_degrees(frame):
        wide = np.flatnonzero(_width(shapes) > 180)
        turned = shapely.transform(shapes[wide], lambda xy: np.column_stack([xy[:, 0] % 360, xy[:, 1]]))
        shapes[wide] = np.where(_width(turned) < 180, turned, shapes[wide])
    return shapes


def centres(frame: Any) -> Any:
    """Each row's centre in metres: in the plane, or for degrees in space, where no projection can distort."""
    points = shapely.get_coordinates(shapely.centroid(_whole_shapes(frame)))
    return in_space(*mover(frame.crs.to_wkt(), LONLAT)(*points.T)) if _in_degrees(frame) else points


def warn_of_repeats(points: Any, consequence: str) -> int:
    """Returns the most rows at any one place."""
    counts = np.unique(points, axis=0, return_counts=True)[1]
    if counts.max() > 1:
        warn("REPEATED_POINTS", f"{counts[counts > 1].sum():,} rows share their place with another. {consequence}")
    return int(counts.max())


def _common_edges(outlines: Any, one: Any, other: Any) -> tuple[Any, Any]:
    """For each pair: whether they have an edge with the same two ends, and whether every edge of both has a twin."""
    lines, owners = shapely.get_parts(outlines, return_index=True)
    points, line = shapely.get_coordinates(lines, return_index=True)
    vertices = np.unique(points[:, 0] + 1j * points[:, 1], return_inverse=True)[1]
    is_edge = (line[:-1] == line[1:]) & (vertices[:-1] != vertices[1:])
    starts, ends, owner = vertices[:-1][is_edge], vertices[1:][is_edge], owners[line[:-1][is_edge]]
    keys = np.minimum(starts, ends) * len(points) + np.maximum(starts, ends)
    _, edges, uses = np.unique(keys, return_inverse=True, return_counts=True)
    held = sparse.csr_matrix((np.ones(len(edges)), (owner, edges)), (len(outlines), len(uses)))
    enclosed = (held.getnnz(axis=1) > 0) & (held @ (uses == 1) == 0)
    return np.asarray((held @ held.T)[one, other]).ravel() > 0, enclosed[one] & enclosed[other]


def _share_border(shapes: Any, one: Any, other: Any, gap: float) -> Any:
    boxes, outlines = shapely.bounds(shapes), shapely.boundary(shapes)
    common = np.minimum(boxes[one, 2:], boxes[other, 2:]) - np.maximum(boxes[one, :2], boxes[other, :2])
    # In a clean coverage, that settles all pairs but those on its rim.
    shared, settled = _common_edges(outlines, one, other)
    possible = (common.max(axis=1) > 2 * gap) & ~shared & ~settled
    shared[possible] = shapely.relate_pattern(outlines[one[possible]], outlines[other[possible]], "1********")
    # What is left meets at a corner, or along a border that the two have drawn a little differently.
    doubtful = np.flatnonzero(possible & ~shared)
    padded, involved = np.full(len(shapes), None), np.union1d(one[doubtful], other[doubtful])
    padded[involved] = shapely.buffer(shapes[involved], gap, quad_segs=1)
    for first, second in ((one[doubtful], other[doubtful]), (other[doubtful], one[doubtful])):
        shared[doubtful] |= shapely.length(shapely.intersection(outlines[first], padded[second])) > BORDER * gap
    return shared


def _touching(frame: Any, by_border: bool) -> tuple[Any, Any]:
    """Unlike a comparison of vertices, this also finds a corner that stands on the middle of another's side."""
    shapes, rows = _whole_shapes(frame), np.arange(len(frame))
    boxes = shapely.bounds(shapes)
    gap = TOUCHING * float(np.median(np.hypot(*(boxes[:, 2:] - boxes[:, :2]).T)))
    if _in_degrees(frame):
        eastern = np.flatnonzero(boxes[:, 2] + gap >= boxes[:, 0].min() + 360)
        shapes = np.append(shapes, shapely.transform(shapes[eastern], lambda xy: xy - [360, 0]))
        rows = np.append(rows, eastern)
    one, other = shapely.STRtree(shapes).query(shapes, "dwithin", gap)
    one, other = (side[rows[one] < rows[other]] for side in (one, other))
    refuse_over(2 * len(one), MOST_LINKS, "links between neighbours", "The shapes overlap heavily: use nearest.")
    kept = _share_border(shapes, one, other, gap) if by_border and len(one) else slice(None)
    one, other = rows[one[kept]], rows[other[kept]]
    return np.append(one, other), np.append(other, one)


def _nearest(frame: Any, k: int) -> tuple[Any, Any]:
    points, count = centres(frame), len(frame)
    if k >= count:
        raise Refusal(f"Too few rows: K is {k}, but each row has only {plural(count - 1, 'other')}. Lower K.")
    refuse_over(count * k, MOST_LINKS, "links between neighbours", "Lower K.")
    warn_of_repeats(points, "They count as each other's nearest neighbours.")
    distances, found = KDTree(points).query(points, k + 2)
    tied = np.isclose(distances[:, k], distances[:, k + 1], rtol=1e-9, atol=0).sum()
    if tied:
        note(f"For {plural(tied, 'row')} the last of the {k} nearest was one of several equally near.")
    # Among repeated points a row need not come first in its own list.
    others = np.argsort(found == np.arange(count)[:, None], axis=1, kind="stable")[:, :k]
    return np.repeat(np.arange(count), k), np.take_along_axis(found, others, 1).ravel()


def _within(frame: Any, metres: float) -> tuple[Any, Any]:
    points = centres(frame)
    warn_of_repeats(points, "They count as each other's neighbours.")
    if _in_degrees(frame):
        metres = 2 * EARTH_RADIUS * np.sin(metres / EARTH_RADIUS / 2) if metres < np.pi * EARTH_RADIUS else np.inf
    tree, reach = KDTree(points), metres * (1 + 1e-9)
    refuse_over(tree.count_neighbors(tree, reach) - tree.n, MOST_LINKS, "links between neighbours", "Shorten DISTANCE.")
    one, other = tree.query_pairs(reach, output_type="ndarray").T
    return np.append(one, other), np.append(other, one)


def links_of(frame: Any, parameters: dict[str, Any], of_islands: str) -> Any:
    """A sparse matrix with 1 for each neighbour of each row. `of_islands` says what becomes of those with none."""
    kind, count = parameters["NEIGHBOURS"], len(frame)
    if kind == "nearest":
        pairs = _nearest(frame, parameters["K"])
    else:
        pairs = _within(frame, parameters["DISTANCE"]) if kind == "distance" else _touching(frame, kind == "rook")
    links = sparse.csr_matrix((np.ones(len(pairs[0]), bool), pairs), (count, count)).astype(float)
    islands = frame.index[links.getnnz(axis=1) == 0] + 1
    fix = "Give a longer DISTANCE, or use" if kind == "distance" else "Use"
    if len(islands) == count:
        raise Refusal(f"No row has a neighbour by NEIGHBOURS {kind}: all are islands. {fix} NEIGHBOURS nearest.")
    if len(islands):
        listed = ", ".join(map(str, islands[:8])) + (" and more" if len(islands) > 8 else "")
        said = f"No neighbour was found for {plural(len(islands), 'island')} (by row number: {listed})."
        warn("ISLANDS", f"{said} {of_islands} {fix} NEIGHBOURS nearest, to give every row some.")
    return links


def weights_of(links: Any, transform: str = "r") -> Any:
    """PySAL's weights: row-standardised, or with "b" binary."""
    weights = WSP(links).to_W(silence_warnings=True)
    weights.transform = transform
    return weights


def require_contrast(links: Any) -> None:
    if links.nnz == links.shape[0] * (links.shape[0] - 1):
        raise Refusal("Every row is a neighbour of every other, so near cannot be told from far. Lower K or DISTANCE.")
