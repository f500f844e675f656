"""Facts about coordinate reference systems: identity, place on Earth, and distortion."""

from __future__ import annotations

import math
import warnings
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from osgeo import osr

ALIASES = {"OGC:CRS84": "EPSG:4326", "EPSG:4979": "EPSG:4326"}
STEP_DEGREES = 1e-4


@lru_cache(maxsize=128)
def reference(definition: str) -> Any:
    crs = osr.SpatialReference()
    crs.SetFromUserInput(definition)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return crs


def _code(crs: Any) -> str | None:
    return f"{crs.GetAuthorityName(None)}:{crs.GetAuthorityCode(None)}" if crs.GetAuthorityCode(None) else None


def unmistakable(crs: Any) -> str | None:
    """GDAL labels a GeoPackage in a UTM zone of feet as the zone in metres. A scale that is 1e-12 off stops it."""
    if crs is None or _code(crs) or not crs.IsProjected() or not crs.GetUTMZone() or crs.GetLinearUnits() == 1:
        return None
    return str(crs.ExportToWkt(["FORMAT=WKT2"])).replace(",0.9996,", ",0.999600000001,")


@lru_cache(maxsize=128)
def describe_crs(definition: str) -> dict[str, Any]:
    crs = reference(definition)
    code = _code(crs)
    if not code and not definition.startswith("+"):
        options = ["IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES", "CRITERION=EQUIVALENT_EXCEPT_AXIS_ORDER_GEOGCRS"]
        code = next(
            (_code(match) for match, sure in crs.FindMatches() if sure >= 90 or crs.IsSame(match, options)), None
        )
    geographic = bool(crs.IsGeographic())
    return {
        "id": ALIASES.get(code, code) if code else unmistakable(crs) or definition,
        "name": crs.GetName(),
        "geographic": geographic,
        "unit": crs.GetAngularUnitsName() if geographic else crs.GetLinearUnitsName(),
        "metres_per_unit": None if geographic else crs.GetLinearUnits(),
        "datum": crs.GetAttrValue("DATUM"),
    }


def crs_of(crs: Any) -> dict[str, Any] | None:
    """GeoPackage's "undefined" placeholders and bare local grids place nothing on Earth, so they count as no CRS."""
    if crs is None or not (crs.IsGeographic() or crs.IsProjected()) or crs.GetName().lower().startswith("undefined"):
        return None
    return describe_crs(crs.ExportToWkt(["FORMAT=WKT2"]))


@lru_cache(maxsize=128)
def transformer(source: str, target: str) -> Any:
    return osr.CoordinateTransformation(reference(source), reference(target))


def transform_box(box: Sequence[float], source: str, target: str) -> list[float]:
    return list(transformer(source, target).TransformBounds(*box, 21))


def transform_point(point: Sequence[float], source: str, target: str) -> list[float]:
    return list(transformer(source, target).TransformPoint(*point)[:2])


def transform_points(points: list[list[float]], source: str, target: str) -> list[list[float]]:
    return [list(point[:2]) for point in transformer(source, target).TransformPoints(points)] if points else []


def _ground_metres(a: Sequence[float], b: Sequence[float]) -> float:
    """The chord between two nearby places on the WGS 84 ellipsoid, which holds at the poles too."""

    def centred(lon: float, lat: float) -> tuple[float, float, float]:
        lon, lat, squared_eccentricity = math.radians(lon), math.radians(lat), 0.00669437999014
        radius = 6378137 / math.sqrt(1 - squared_eccentricity * math.sin(lat) ** 2)
        across = radius * math.cos(lat)
        return across * math.cos(lon), across * math.sin(lon), radius * (1 - squared_eccentricity) * math.sin(lat)

    return math.dist(centred(*a), centred(*b))


def placement(box: Sequence[float], crs: str) -> dict[str, Any] | None:
    """Where a box lies in longitude and latitude; and, centre first, the metres in an x and a y unit and their skew."""
    west, south, east, north = box
    spots = [((west + east) / 2, (south + north) / 2), (west, south), (east, south), (west, north), (east, north)]
    spots += [(x, y) for x, _ in spots[:1] for y in (south, north)] + [(x, spots[0][1]) for x in (west, east)]
    step = STEP_DEGREES if reference(crs).IsGeographic() else 10
    if reference(crs).IsGeographic():
        # A global grid's cells may hang over the poles.
        spots = [(x, max(-89.999, min(89.999, y))) for x, y in spots]
        box = [west, max(-90, south), east, min(90, north)]
    try:
        ground = []
        for x, y in spots:
            towards_equator = -step if y > 0 else step
            here, *beside = (
                transform_point(spot, crs, "EPSG:4326") for spot in ((x, y), (x + step, y), (x, y + towards_equator))
            )
            along_x, along_y = (_ground_metres(here, other) for other in beside)
            # The cosine of the angle between the axes, by the law of cosines.
            skew = (along_x**2 + along_y**2 - _ground_metres(*beside) ** 2) / (2 * along_x * along_y or 1)
            ground.append([along_x / step, along_y / step, max(-1, min(1, skew * towards_equator / step))])
        if east > west or north > south:
            # PROJ takes no flat box, such as that of points in a row.
            sides = max(box[2], box[0] + step / 1e4), max(box[3], box[1] + step / 1e4)
            lonlat = transform_box([*box[:2], *sides], crs, "EPSG:4326")
        else:
            lonlat = transform_point(box[:2], crs, "EPSG:4326") * 2
    except (RuntimeError, ValueError):
        return None
    return {"lonlat": lonlat, "ground": ground} if all(map(math.isfinite, lonlat + sum(ground, []))) else None


def datum_shift(source: str, target: str, lonlat: Sequence[float]) -> dict[str, Any]:
    from pyproj.aoi import AreaOfInterest
    from pyproj.transformer import TransformerGroup

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        group = TransformerGroup(source, target, area_of_interest=AreaOfInterest(*lonlat))
    used = group.transformers[0] if group.transformers else None
    better = [] if group.best_available else group.unavailable_operations[0].grids
    return {
        "method": used.description if used else "none",
        "accuracy": used.accuracy if used and used.accuracy >= 0 else None,
        "missing_grids": [grid.short_name for grid in better if not grid.available],
    }


METHODS: list[Any] = [datum_shift, describe_crs, placement, transform_box, transform_point, transform_points]
