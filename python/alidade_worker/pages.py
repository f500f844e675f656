"""Reads one page of a layer's attributes, holding no more than that page and the ids that a filter picks."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from itertools import islice
from typing import Any

from osgeo import ogr
from qgis.core import QgsAbstractFeatureIterator, QgsExpression, QgsExpressionContextUtils, QgsFeatureRequest

from .algorithms import new_context
from .compare import load
from .vectors import opened, query_row, quote, with_spatialite

Source = dict[str, Any]
LARGEST_EXACT = 2**53 - 1
UTC = 100


class EvaluationError(Exception):
    pass


def _matching(source: Source, where: str) -> set[int]:
    layer = load(source)
    # A project with no CRS has no ellipsoid either.
    processing, _project = new_context("EPSG:4326")
    context = processing.expressionContext()
    context.appendScope(QgsExpressionContextUtils.layerScope(layer))
    expression = QgsExpression(where)
    expression.prepare(context)
    request = QgsFeatureRequest().setSubsetOfAttributes(expression.referencedColumns(), layer.fields())
    # QGIS overlooks a shape that is used before IN.
    may_hide_shape = any(name[0] == "$" or name == "var" for name in expression.referencedFunctions())
    if not (expression.needsGeometry() or may_hide_shape):
        request.setFlags(QgsFeatureRequest.Flag.NoGeometry)
    filtered = layer.getFeatures(QgsFeatureRequest(request).setFilterExpression(where).setExpressionContext(context))
    if filtered.compileStatus() == QgsAbstractFeatureIterator.CompileStatus.Compiled:
        return {feature.id() for feature in filtered}
    filtered.close()
    # Where QGIS filters by itself, it passes over a row that it cannot evaluate.
    ids = set()
    for feature in layer.getFeatures(request):
        context.setFeature(feature)
        holds = expression.evaluate(context)
        if expression.hasEvalError():
            raise EvaluationError(expression.evalErrorString())
        if holds:
            ids.add(feature.id())
    return ids


def _sort_term(layer: Any, column: str, descending: bool) -> str:
    name = quote(column)
    kind = next((field.GetType() for field in layer.schema if field.GetName() == column), None)
    keys = {
        ogr.OFTDateTime: f"julianday({name})",
        ogr.OFTString: f"CASE WHEN {name} = CAST({name} AS NUMERIC) THEN {name} + 0 ELSE {name} END COLLATE NOCASE",
    }
    return f"{name} IS NULL, {keys.get(kind, name)}{' DESC' if descending else ''}"


def _sorted_ids(dataset: Any, layer: Any, order: list[dict[str, Any]], limit: int) -> Any:
    """SQLite sorts on disk, and with a limit keeps only that many rows."""
    native = dataset.GetDriver().ShortName in ("GPKG", "SQLite")
    key = quote(layer.GetFIDColumn()) if native and layer.GetFIDColumn() else "_rowid_"
    terms = ", ".join(_sort_term(layer, one["column"], one["descending"]) for one in order)
    sql = f"SELECT CAST({key} AS TEXT) || '' AS id FROM {quote(layer.GetName())} ORDER BY {terms}, {key} LIMIT {limit}"
    with nullcontext() if native else with_spatialite():
        result = dataset.ExecuteSQL(sql, dialect=None if native else "SQLITE")
    try:
        yield from (int(row.GetField(0)) for row in result)
    finally:
        dataset.ReleaseResultSet(result)


def _by_id(layer: Any, ids: list[int]) -> Iterable[Any]:
    if layer.TestCapability(ogr.OLCRandomRead):
        return (layer.GetFeature(one) for one in ids)
    wanted = set(ids)
    layer.ResetReading()
    found = {row.GetFID(): row for row in islice((row for row in layer if row.GetFID() in wanted), len(ids))}
    return (found[one] for one in ids)


def _from_offset(dataset: Any, layer: Any, offset: int, total: int) -> Iterator[Any]:
    key, table = quote(layer.GetFIDColumn()), quote(layer.GetName())
    layer.ResetReading()
    if offset and dataset.GetDriver().ShortName == "GPKG" and layer.GetFIDColumn():
        ends = (query_row(dataset, f"SELECT {end}({key}) || '' AS id FROM {table}")[0] for end in ("MIN", "MAX"))
        first, last = map(int, ends)
        # Keys with no gaps lead straight to the row, where SQLite would count its way there.
        if last - first + 1 == total:
            layer.SetAttributeFilter(f"{key} >= {first + offset}")
            offset = 0
    if offset:
        layer.SetNextByIndex(offset)
    return iter(layer.GetNextFeature, None)


def _exact(value: Any) -> Any:
    """What a JSON number cannot hold goes as text."""
    if isinstance(value, list):
        return [_exact(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    return str(value) if isinstance(value, int) and abs(value) > LARGEST_EXACT else value


def _iso(row: Any, index: int, kind: int) -> str:
    year, month, day, hour, minute, second, zone = row.GetFieldAsDateTime(index)
    date = f"{year:04}-{month:02}-{day:02}"
    time = f"{hour:02}:{minute:02}:{second:06.3f}".removesuffix(".000")
    if kind != ogr.OFTDateTime:
        return date if kind == ogr.OFTDate else time
    hours, minutes = divmod(abs(zone - UTC) * 15, 60)
    shift = "" if zone <= 1 else "Z" if zone == UTC else f"{'+' if zone > UTC else '-'}{hours:02}:{minutes:02}"
    return f"{date}T{time}{shift}"


def _cell(row: Any, index: int) -> Any:
    if index < 0:
        return _exact(row.GetFID())
    if not row.IsFieldSetAndNotNull(index):
        return None
    field = row.GetFieldDefnRef(index)
    if field.GetType() in (ogr.OFTDate, ogr.OFTTime, ogr.OFTDateTime):
        return _iso(row, index, field.GetType())
    if field.GetType() == ogr.OFTReal and field.GetSubType() == ogr.OFSTFloat32:
        return _exact(float(row.GetFieldAsString(index)))
    if field.GetType() in (ogr.OFTString, ogr.OFTBinary):
        return row.GetFieldAsString(index)
    return _exact(row.GetField(index))


def _within(rows: Iterable[list[Any]], max_bytes: int) -> Iterator[list[Any]]:
    """The first row always comes, so that paging moves on."""
    for count, row in enumerate(rows):
        max_bytes -= len(json.dumps(row, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")) + 1
        if max_bytes < 0 and count:
            return
        yield row


def read_page(
    source: Source,
    columns: list[str],
    offset: int,
    limit: int,
    max_bytes: int,
    where: str | None = None,
    order: list[dict[str, Any]] | None = None,
) -> dict[str, Any]:
    """A column that is no field is the layer's key."""
    try:
        matching = _matching(source, where) if where else None
    except EvaluationError as error:
        return {"error": str(error)}
    with opened(source) as (dataset, layer):
        total = layer.GetFeatureCount() if matching is None else len(matching)
        end = min(offset + limit, total)
        if offset >= end:
            return {"rows": [], "total": total}
        ids = None if matching is None or order else sorted(matching)[offset:end]
        if order:
            with closing(_sorted_ids(dataset, layer, order, end if matching is None else -1)) as ordered:
                ids = list(islice((one for one in ordered if matching is None or one in matching), offset, end))
        names = [field.GetName() for field in layer.schema]
        indexes = [names.index(name) if name in names else -1 for name in columns]
        layer.SetIgnoredFields(["OGR_GEOMETRY", "OGR_STYLE"])
        page = islice(_from_offset(dataset, layer, offset, total), limit) if ids is None else _by_id(layer, ids)
        rows = ([_cell(row, index) for index in indexes] for row in page)
        return {"rows": list(_within(rows, max_bytes)), "total": total}


METHODS: list[Any] = [read_page]
