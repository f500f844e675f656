"""One SELECT over private copies of the input layers."""

from __future__ import annotations

import os
import sqlite3
from typing import Any

from osgeo import gdal
from qgis.utils import spatialite_connect

from ..vectors import opened, with_spatialite
from .layers import KEY, source


def _load(uris: list[str], tables: list[str], database: str) -> Any:
    if len({name.lower() for name in tables}) < len(tables):
        raise ValueError(f"Two layers would have one table name: {', '.join(tables)}. Rename a file.")
    crs = None
    for uri, table in zip(uris, tables):
        create = ["-update"] if os.path.exists(database) else ["-f", "SQLite", "-dsco", "SPATIALITE=YES"]
        create += [] if os.path.exists(database) else ["-dsco", "INIT_WITH_EPSG=YES"]
        layout = [f"FID={KEY}", "GEOMETRY_NAME=geom", "LAUNDER=NO", "SPATIAL_INDEX=NO"]
        options = [*create, "-nln", table, "-unsetFid", *(w for o in layout for w in ("-lco", o))]
        with opened(source(uri)) as (dataset, layer):
            spatial = layer.GetSpatialRef()
            crs = crs or (spatial and spatial.Clone())
            shapes = ["-nlt", "GEOMETRY" if spatial else "NONE"]
            gdal.VectorTranslate(database, dataset, options=[*options, *shapes, layer.GetName()])
    return crs


def _authorise(database: str, sql: str, tables: list[str], functions: list[str]) -> None:
    """Has SQLite compile the query, refusing every action but reading our tables and calling listed functions."""
    refused: list[str] = []

    def judge(action: int, first: str | None, second: str | None, schema: str | None, _: str | None) -> int:
        if action == sqlite3.SQLITE_FUNCTION:
            allowed, what = (second or "").lower() in functions, f"the function {second}"
        elif action == sqlite3.SQLITE_READ:
            # A table that the query itself defines belongs to no schema.
            allowed, what = first in tables or schema is None, f"the table {first}"
        else:
            allowed, what = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE), "anything but a SELECT"
        refused.extend([] if allowed else [what])
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    connection = spatialite_connect(database)
    try:
        if hasattr(connection, "setconfig"):
            # Otherwise a misspelt "column" is silently taken for text.
            connection.setconfig(1013, False)
        connection.execute("SELECT COUNT(*) FROM sqlite_master").fetchall()
        connection.set_authorizer(judge)
        connection.execute(f"EXPLAIN SELECT * FROM ({sql}\n)")
        connection.execute(f"EXPLAIN {sql}")
    except (sqlite3.Error, sqlite3.Warning) as error:
        problem = f"{refused[0]} is not allowed" if refused else str(error)
        hint = f"It must be one read-only SELECT over {', '.join(tables)}, whose shapes are in the column geom."
        raise ValueError(f"The query was refused: {problem}. {hint}") from error
    finally:
        connection.close()


@with_spatialite()
def run(parameters: dict[str, Any]) -> dict[str, Any]:
    database = os.path.join(os.path.dirname(parameters["OUTPUT"]), "query_tables.sqlite")
    sql = parameters["SQL"].strip().rstrip(";")
    crs = _load(parameters["LAYERS"], parameters["tables"], database)
    _authorise(database, sql, parameters["tables"], parameters["functions"])
    options = ["-f", "GPKG", "-nln", "result", "-unsetFid", "-lco", f"FID={KEY}", "-sql", f"SELECT * FROM ({sql}\n)"]
    tables = gdal.OpenEx(database, gdal.OF_VECTOR | gdal.OF_READONLY)
    # Shapes that the query moved with ST_Transform come back to the layers' CRS.
    gdal.VectorTranslate(
        parameters["OUTPUT"], tables, options=[*options, *(["-t_srs", crs.ExportToWkt()] if crs else [])]
    )
    return {}
