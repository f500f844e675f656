"""Reads algorithm facts from the live Processing registry, leaving all help text behind."""

from __future__ import annotations

from typing import Any

from qgis.core import Qgis, QgsApplication, QgsProcessingAlgorithm, QgsProcessingParameterDefinition

from . import additions

KINDS = {-1: "vector", 0: "point", 1: "line", 2: "polygon", 3: "raster", 5: "table", 7: "mesh", 9: "pointcloud"}
FIELD_TYPES = {0: "numeric", 1: "string", 2: "datetime", 3: "binary", 4: "boolean"}
DIALECTS = {1: "pointcloud", 2: "raster"}
UNBOUNDED = 1e300


def _plain(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if hasattr(value, "authid"):
        return value.authid() or None
    return value if isinstance(value, (bool, int, float, str)) else None


def _parameter(parameter: Any) -> dict[str, Any]:
    stored = parameter.toVariantMap()
    kind = parameter.type()
    codes = stored.get("data_types") or []
    if kind == "multilayer":
        codes = [stored["layer_type"]]
    elif kind in ("sink", "vectorDestination"):
        codes = [int(parameter.dataType())]
    numeric = hasattr(parameter, "minimum")
    parents = (stored.get(key) for key in ("parent_layer", "parent", "mesh_layer"))
    facts = {
        "name": parameter.name(),
        "type": kind,
        "optional": bool(parameter.flags() & QgsProcessingParameterDefinition.Flag.FlagOptional) or None,
        "default": None if parameter.isDestination() else _plain(parameter.defaultValue()),
        "options": parameter.options() if kind == "enum" else None,
        "by_label": stored.get("uses_static_strings") or None,
        "per_feature": parameter.isDynamic() or None,
        "multiple": stored.get("allow_multiple") or None,
        "integer": (numeric and int(parameter.dataType()) == 0) or None,
        "min": parameter.minimum() if numeric and abs(parameter.minimum()) < UNBOUNDED else None,
        "max": parameter.maximum() if numeric and abs(parameter.maximum()) < UNBOUNDED else None,
        "parent": next((name for name in parents if isinstance(name, str) and name), None),
        "kinds": [KINDS[int(code)] for code in codes if int(code) in KINDS] or None,
        "field_type": FIELD_TYPES.get(int(parameter.dataType())) if kind == "field" else None,
        "extension": parameter.defaultFileExtension() if kind == "fileDestination" else None,
        "folder": (kind == "file" and int(parameter.behavior()) == 1) or None,
        "dialect": DIALECTS.get(stored.get("expression_type", 0)),
    }
    return {key: value for key, value in facts.items() if value is not None and value != ""}


def _algorithm(algorithm: Any) -> dict[str, Any]:
    # Deprecation is two bits; either alone only hides a live algorithm from the toolbox or the modeler.
    both = int(QgsProcessingAlgorithm.Flag.FlagDeprecated)
    return {
        "id": algorithm.id().replace("grass7:", "grass:"),
        "group": algorithm.groupId(),
        **({"deprecated": True} if int(algorithm.flags()) & both == both else {}),
        "parameters": [_parameter(parameter) for parameter in algorithm.parameterDefinitions()],
        "outputs": [{"name": output.name(), "type": output.type()} for output in algorithm.outputDefinitions()],
    }


def read_registry(added: bool = False) -> dict[str, Any]:
    """With `added`, only what the user's plugins and models brought, with the words and steps that a draft needs."""
    algorithms = QgsApplication.processingRegistry().algorithms()
    if added:
        own = [a for a in algorithms if a.provider().id() in additions.providers]
        return {"added": [{"facts": _algorithm(a), **additions.describe(a)} for a in own], "faults": additions.faults}
    return {"engine": f"QGIS {Qgis.version().split('-')[0]}", "algorithms": [_algorithm(a) for a in algorithms]}


METHODS: list[Any] = [read_registry]
