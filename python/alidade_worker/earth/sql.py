"""Puts functions that are true to the ground in the place of SpatiaLite's planar ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, partial
from typing import Any

from osgeo import ogr
from qgis.utils import spatialite_connect

from ..crs import reference
from .functions import on_ground

# By name: what each measures, and how many arguments it may take.
PLANAR = {
    "ST_Buffer": ("buffer", (2, 3)),
    **dict.fromkeys(("ST_Simplify", "ST_SimplifyPreserveTopology"), ("", (2,))),
    **dict.fromkeys(("ST_HausdorffDistance", "ST_Azimuth", "ST_ShortestLine", "ST_ClosestPoint"), ("", (2,))),
}
# With one more argument than this, SpatiaLite measures on the ellipsoid, but only in degrees.
MEASURES = {"ST_Area": ("area", 1), "ST_Length": ("length", 1), "ST_Perimeter": ("perimeter", 1)}
MEASURES["ST_Distance"] = ("distance", 2)


@contextmanager
def measure_on_ground(
    connection: Any, database: str, crs: str | None, every_function: bool
) -> Iterator[Callable[[int], str | None]]:
    """Yields the CRS of each SRID. Shapes in the layers' own CRS are measured in metres, and others in their unit."""
    with closing(spatialite_connect(":memory:")) as plain, closing(spatialite_connect(database)) as tables:
        listed = dict(tables.execute("SELECT srid, srtext FROM spatial_ref_sys"))
        own = {srid for (srid,) in tables.execute("SELECT srid FROM geometry_columns")}
        tables.close()

        @cache
        def crs_of(srid: int) -> str | None:
            if srid in own or srid <= 0 or srid not in listed:
                return crs
            code = reference(listed[srid]).GetAuthorityCode(None)
            return f"EPSG:{code}" if code == str(srid) else listed[srid]

        def builtin(name: str, arguments: Sequence[Any]) -> Any:
            shapes = [isinstance(one, ogr.Geometry) for one in arguments]
            slots = ", ".join("GeomFromWKB(?)" if is_shape else "?" for is_shape in shapes)
            values = [bytes(one.ExportToIsoWkb()) if is_shape else one for one, is_shape in zip(arguments, shapes)]
            query = f"SELECT result, AsBinary(result) FROM (SELECT {name}({slots}) AS result LIMIT 1)"
            result, wkb = plain.execute(query, values).fetchone()
            return ogr.CreateGeometryFromWkb(wkb) if wkb else result

        def call(name: str, measure: str, in_metres: bool, *given: Any) -> Any:
            read = [plain.execute("SELECT AsBinary(?1), SRID(?1)", (one,)).fetchone() for one in given]
            arguments = [ogr.CreateGeometryFromWkb(wkb) if wkb else one for one, (wkb, _) in zip(given, read)]
            srid = max((srid for wkb, srid in read if wkb), default=0)
            place = crs_of(srid) or ""
            if len({crs_of(srid) for wkb, srid in read if wkb}) > 1:
                raise ValueError(f"{name} was given shapes in different CRSs")
            result = on_ground(measure, place, in_metres or place == crs, arguments, partial(builtin, name))
            if not isinstance(result, ogr.Geometry):
                return result
            return plain.execute("SELECT GeomFromWKB(?, ?)", (bytes(result.ExportToIsoWkb()), srid)).fetchone()[0]

        def within(first: Any, second: Any, reach: float | None, *_: Any) -> int | None:
            apart = call("ST_Distance", "distance", True, first, second)
            return None if apart is None or reach is None else int(apart <= reach)

        for name, (measure, count) in MEASURES.items() if crs else []:
            in_metres = partial(call, name, measure, True)
            connection.create_function(name, count + 1, lambda *given, use=in_metres: use(*given[:-1]))
            if every_function:
                connection.create_function(name, count, partial(call, name, measure, False))
        for name, (measure, counts) in PLANAR.items() if crs and every_function else []:
            for count in counts:
                connection.create_function(name, count, partial(call, name, measure, False))
        for count in (3, 4) if crs and every_function else []:
            connection.create_function("PtDistWithin", count, within)
        yield crs_of
