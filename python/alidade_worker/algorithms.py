"""Runs one Processing algorithm, in a context that no other run has touched."""

from __future__ import annotations

import re
import shutil
from collections import deque
from functools import lru_cache
from typing import Any

from osgeo import gdal, ogr, osr
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsExpression,
    QgsExpressionContextUtils,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsProject,
    QgsProperty,
    QgsUnitTypes,
)
from qgis.PyQt.QtCore import QDateTime, Qt

from .crs import reference
from .datasets import mesh_layer, read_only_layer
from .session import grass_utilities, plain, report_progress

KEPT_LINES = 60


class Feedback(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__(False)
        self.log: deque[str] = deque(maxlen=KEPT_LINES)
        self.errors: list[str] = []
        self.imported: dict[str, str] = {}
        self.percent = 0
        self.progressChanged.connect(self._progress, Qt.ConnectionType.DirectConnection)

    def _progress(self, percent: float) -> None:
        if 0 <= percent <= 100 and int(percent) != self.percent:
            self.percent = int(percent)
            report_progress(self.percent)

    def reportError(self, error: str, fatalError: bool = False) -> None:
        if error.strip():
            self.errors.append(error.strip()[:2000])
            # The first lines name the cause and the last the exit code; the middle can go.
            del self.errors[KEPT_LINES // 2 : -KEPT_LINES // 2]

    def pushInfo(self, info: str) -> None:
        self.log.append(info.strip()[:2000])

    def pushCommandInfo(self, command: str) -> None:
        if found := re.match(r'[rv]\.(?:in\.\w+|external) .*?input="([^"]+)".*? output="(\w+)"', command):
            self.imported[found[2]] = found[1]

    pushConsoleInfo = pushInfo
    pushWarning = reportError


def _qgis_value(value: Any, context: Any) -> Any:
    """Builds the few values that JSON cannot carry."""
    if isinstance(value, list):
        return [_qgis_value(item, context) for item in value]
    if not isinstance(value, dict):
        return value
    if "$crs" in value:
        return _qgis_crs(value["$crs"])
    if "$mesh" in value:
        mesh = mesh_layer(value["$mesh"])
        # The algorithms that sample a mesh crash on one that was never drawn.
        mesh.updateTriangularMesh()
        return context.temporaryLayerStore().addMapLayer(mesh)
    if "$expression" in value:
        return QgsProperty.fromExpression(value["$expression"])
    if "$time" in value:
        return QDateTime.fromString(value["$time"], Qt.DateFormat.ISODate)
    if "$field_index" in value:
        layer, name = value["$field_index"]
        return QgsProcessingUtils.mapLayerFromString(layer, context).fields().lookupField(name)
    if "$join" in value:
        return value["with"].join(str(item) for item in _qgis_value(value["$join"], context))
    return {key: _qgis_value(item, context) for key, item in value.items()}


@lru_cache(maxsize=1)
def _empty_project() -> Any:
    """Eleven algorithms crash without a project. Making one costs twice a small run, so it is kept while unused."""
    project = QgsProject()
    project.setEllipsoid("EPSG:7030")
    return project


@lru_cache(maxsize=128)
def _qgis_crs(definition: str) -> Any:
    return QgsCoordinateReferenceSystem.fromWkt(reference(definition).ExportToWkt(["FORMAT=WKT2"]))


def new_context(crs: str | None) -> tuple[Any, Any]:
    """A context of its own for each run, because one that is reused serves stale layers."""
    if _empty_project().count():
        _empty_project.cache_clear()
    context, project = QgsProcessingContext(), _empty_project()
    project.setCrs(_qgis_crs(crs) if crs else QgsCoordinateReferenceSystem())
    context.setProject(project)
    context.setEllipsoid("EPSG:7030")
    context.setDistanceUnit(QgsUnitTypes.DistanceUnit.DistanceMeters)
    context.setAreaUnit(QgsUnitTypes.AreaUnit.AreaSquareMeters)
    context.expressionContext().appendScope(QgsExpressionContextUtils.projectScope(project))
    # The server has had every input checked, and repaired where the algorithm needs it.
    context.setInvalidGeometryCheck(QgsFeatureRequest.InvalidGeometryCheck.GeometryNoCheck)
    return context, project


def _forget_grass() -> None:
    """Masks and imported maps would otherwise leak into the next run."""
    utilities = grass_utilities()
    utilities.endGrassSession()
    shutil.rmtree(utilities.grassDataFolder(), ignore_errors=True)


def _forget_temporary_files() -> None:
    """QGIS keeps each run's intermediate files until it exits. Results are written elsewhere."""
    shutil.rmtree(QgsProcessingUtils.tempFolder(), ignore_errors=True)


def run_algorithm(
    id: str,
    parameters: dict[str, Any],
    crs: str | None = None,
    stated: list[str] | None = None,
    read_only: list[str] | None = None,
) -> dict[str, Any]:
    registry = QgsApplication.processingRegistry()
    algorithm = registry.createAlgorithmById(id) or registry.createAlgorithmById(id.replace("grass:", "grass7:"))
    context, project = new_context(crs)
    # QGIS looks for a source among the context's layers before it opens the file itself.
    context.temporaryLayerStore().addMapLayers([read_only_layer(source) for source in read_only or []])
    feedback = Feedback()
    values = _qgis_value(parameters, context)
    results, failure = {}, None
    # QGIS's own Python algorithms are written for GDAL's return codes, not its exceptions.
    for library in (osr, ogr, gdal):
        library.DontUseExceptions()
    try:
        # QGIS ignores names that it does not know, which on an older version would silently change the result.
        unknown = [name for name in stated or [] if algorithm.parameterDefinition(name) is None]
        if unknown:
            raise ValueError(f"This version of QGIS has no parameter {', '.join(unknown)} here. Use QGIS 3.44.")
        valid, why = algorithm.checkParameterValues(values, context)
        if not valid:
            raise ValueError(why)
        results, finished = algorithm.run(values, context, feedback, {}, False)
        failure = None if finished else "The algorithm did not finish."
    except Exception as error:
        failure = str(error).strip() or type(error).__name__
    finally:
        if id.startswith("grass:"):
            _forget_grass()
        for library in (gdal, ogr, osr):
            library.UseExceptions()
    reply = {"values": plain(results), "failure": failure, "errors": feedback.errors, "log": list(feedback.log)}
    del algorithm, context, project
    _forget_temporary_files()
    return {**reply, "imported": feedback.imported}


def parse_expression(text: str) -> dict[str, Any]:
    expression = QgsExpression(text)
    variables = sorted(expression.referencedVariables())
    return {
        "error": expression.parserErrorString().strip(),
        "functions": sorted(expression.referencedFunctions()),
        "columns": sorted(expression.referencedColumns() - {QgsFeatureRequest.ALL_ATTRIBUTES}),
        "variables": variables,
        # QGIS keeps a help text for each variable that it defines.
        "unknown_variables": [name for name in variables if name and not QgsExpression.variableHelpText(name)],
    }


METHODS: list[Any] = [parse_expression, run_algorithm]
