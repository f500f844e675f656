"""Loads the plugins and models that the user named, and says what they hold."""

from __future__ import annotations

import importlib.util
import json
import os
import sys
from typing import Any

from qgis.core import QgsProcessingModelAlgorithm, QgsProperty

SOURCES = {0: "input", 1: "step", 2: "value", 3: "expression", 4: "template", 5: "output"}

providers = {"model"}
faults: list[str] = []
_kept: list[Any] = []


def _load_plugin(folder: str) -> None:
    name = os.path.basename(folder)
    spec = importlib.util.spec_from_file_location(name, os.path.join(folder, "__init__.py"))
    if name in sys.modules or spec is None or spec.loader is None:
        raise ImportError("a module of that name is loaded already")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    plugin = module.classFactory(None)
    _kept.append(plugin)
    # Older plugins add their provider along with their menus.
    (getattr(plugin, "initProcessing", None) or plugin.initGui)()


def _load_model(registry: Any, path: str) -> None:
    model = QgsProcessingModelAlgorithm()
    if not model.fromFile(path) or not model.name():
        raise ValueError("QGIS cannot read it as a model")
    provider = registry.providerById("model")
    if provider.algorithm(model.name()):
        raise ValueError(f"another model is called {model.name()}")
    _kept.append(model)
    provider.addAlgorithm(model)


def load(registry: Any) -> None:
    """One that fails is left out, and the rest still serve. Models go last, since a new provider resets theirs."""
    named = json.loads(os.environ.get("ALIDADE_ADDITIONS", "{}"))
    before = {provider.id() for provider in registry.providers()}
    for kind in ("plugins", "models"):
        for path in named.get(kind, []):
            try:
                _load_plugin(path) if kind == "plugins" else _load_model(registry, path)
            except (Exception, SystemExit) as error:
                faults.append(f"{os.path.basename(path)} did not load: {error}")
    providers.update({provider.id() for provider in registry.providers()} - before)


def _output_type(model: Any, source: Any) -> str | None:
    child = model.childAlgorithms().get(source.outputChildId())
    output = child and child.algorithm() and child.algorithm().outputDefinition(source.outputName())
    return output.type() if output else None


def _source(model: Any, source: Any) -> dict[str, Any]:
    kind, value = SOURCES.get(int(source.source()), "unknown"), source.staticValue()
    if kind == "value" and isinstance(value, QgsProperty):
        return {"kind": "expression", "value": value.asExpression()}
    if kind == "step":
        return {"kind": kind, "value": _output_type(model, source)}
    named = {"input": source.parameterName(), "expression": source.expression(), "value": value}
    return {"kind": kind, "value": named.get(kind)}


def _step(model: Any, child: Any) -> dict[str, Any]:
    return {
        "algorithm": child.algorithmId().replace("grass7:", "grass:"),
        "configured": bool(child.configuration()),
        "parameters": {
            name: [_source(model, one) for one in sources] for name, sources in child.parameterSources().items()
        },
    }


def describe(algorithm: Any) -> dict[str, Any]:
    is_model = isinstance(algorithm, QgsProcessingModelAlgorithm)
    return {
        "title": algorithm.displayName(),
        "help": algorithm.shortHelpString() or algorithm.shortDescription() or "",
        "tags": algorithm.tags(),
        "labels": {parameter.name(): parameter.description() for parameter in algorithm.parameterDefinitions()},
        "steps": [_step(algorithm, child) for child in algorithm.childAlgorithms().values()] if is_model else None,
    }
