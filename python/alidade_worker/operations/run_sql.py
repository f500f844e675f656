"""One SELECT over private copies of the input layers."""

from __future__ import annotations

import os
import sqlite3
from typing import Any

from osgeo import gdal, ogr
from qgis.utils import spatialite_connect

from ..earth.sql import measure_on_ground
from ..vectors import opened, with_spatialite
from .layers import KEY, source
from .sql_result import write_result

# SQLite steps that a recursive query may take, and more for each row of its tables: some seconds' worth.
RECURSION_STEPS, STEPS_A_ROW, STEPS_A_LOOK = 100_000_000, 1000, 100_000
# The tables' own column types, which SQLite does not hand on to a query's result.
Schema = dict[str, tuple[int, int]]


def _load(uris: list[str], tables: list[str], database: str) -> tuple[str | None, Schema, int]:
    if len({name.lower() for name in tables}) < len(tables):
        raise ValueError(f"Two layers would have one table name: {', '.join(tables)}. Rename a file.")
    crs, schema, rows = None, {}, 0
    for uri, table in zip(uris, tables):
        create = ["-update"] if os.path.exists(database) else ["-f", "SQLite", "-dsco", "SPATIALITE=YES"]
        create += [] if os.path.exists(database) else ["-dsco", "INIT_WITH_EPSG=YES"]
        layout = [f"FID={KEY}", "GEOMETRY_NAME=geom", "LAUNDER=NO", "SPATIAL_INDEX=NO"]
        options = [*create, "-nln", table, "-unsetFid", *(w for o in layout for w in ("-lco", o))]
        with opened(source(uri)) as (dataset, layer):
            spatial = layer.GetSpatialRef()
            crs = crs or (spatial and spatial.ExportToWkt(["FORMAT=WKT2"]))
            schema.update({field.GetName(): (field.GetType(), field.GetSubType()) for field in layer.schema})
            rows += layer.GetFeatureCount()
            has_shapes = layer.GetGeomType() != ogr.wkbNone
            shapes = ["-nlt", "GEOMETRY", "-nlt", "CONVERT_TO_LINEAR"] if has_shapes else ["-nlt", "NONE"]
            gdal.VectorTranslate(database, dataset, options=[*options, *shapes, layer.GetName()])
    return crs, schema, rows


def _authorise(connection: Any, sql: str, tables: list[str], functions: list[str]) -> bool:
    """Has SQLite compile the query, refusing all but reading our tables and calling listed functions.

    Returns whether it is recursive.
    """
    refused: list[str] = []
    actions = set()

    def judge(action: int, first: str | None, second: str | None, schema: str | None, _: str | None) -> int:
        if action == sqlite3.SQLITE_FUNCTION:
            allowed, what = (second or "").lower() in functions, f"the function {second}"
        elif action == sqlite3.SQLITE_READ:
            # A table that the query itself defines belongs to no schema.
            allowed, what = first in tables or schema is None, f"the table {first}"
        else:
            allowed, what = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE), "anything but a SELECT"
        actions.add(action)
        refused.extend([] if allowed else [what])
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    try:
        if hasattr(connection, "setconfig"):
            # Otherwise a misspelt "column" is silently taken for text.
            connection.setconfig(1013, False)
        connection.execute("SELECT COUNT(*) FROM sqlite_master").fetchall()
        connection.set_authorizer(judge)
        connection.execute(f"EXPLAIN SELECT * FROM ({sql}\n)").fetchall()
        connection.execute(f"EXPLAIN {sql}").fetchall()
    except (sqlite3.Error, sqlite3.Warning) as error:
        problem = f"{refused[0]} is not allowed" if refused else str(error)
        hint = f"It must be one read-only SELECT over {', '.join(tables)}, whose shapes are in the column geom."
        raise ValueError(f"The query was refused: {problem}. {hint}") from error
    connection.set_authorizer(lambda *_: sqlite3.SQLITE_OK)
    return sqlite3.SQLITE_RECURSIVE in actions


def _answer(connection: Any, sql: str, max_rows: int, max_steps: int | None) -> None:
    if max_steps:
        looks = iter(range(max_steps // STEPS_A_LOOK))
        connection.set_progress_handler(lambda: next(looks, None) is None, STEPS_A_LOOK)
    try:
        connection.execute(f"CREATE TABLE {KEY} AS SELECT * FROM ({sql}\n) LIMIT {max_rows + 1}")
    except sqlite3.Error as error:
        if "interrupted" not in str(error):
            raise ValueError(f"The query failed: {error}.") from error
        raise ValueError("Its recursion is over the limit of work. Give it a WHERE or a LIMIT that ends it.") from error
    connection.set_progress_handler(None, 0)
    if connection.execute(f"SELECT COUNT(*) FROM {KEY}").fetchone()[0] > max_rows:
        raise ValueError(f"Its result is over the limit rows = {max_rows}. Narrow the query, or raise limits.rows.")


@with_spatialite()
def run(parameters: dict[str, Any]) -> dict[str, Any]:
    database = os.path.join(os.path.dirname(parameters["OUTPUT"]), "query_tables.sqlite")
    sql = parameters["SQL"].strip().rstrip(";")
    crs, schema, rows = _load(parameters["LAYERS"], parameters["tables"], database)
    connection = spatialite_connect(database)
    try:
        recursive = _authorise(connection, sql, parameters["tables"], parameters["functions"])
        with measure_on_ground(connection, database, crs, parameters["on_ground"]) as crs_of:
            max_steps = RECURSION_STEPS + STEPS_A_ROW * rows if recursive else None
            _answer(connection, sql, int(parameters["max_rows"]), max_steps)
            write_result(connection, parameters["OUTPUT"], crs, crs_of, schema)
    finally:
        connection.close()
    return {}
