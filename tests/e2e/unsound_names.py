"""Prints each name in these folders that the real bindings lack, and each enum that is named without its type."""

import ast
import enum
import importlib
import sys
from pathlib import Path

NAMES = "core gui analysis PyQt.QtCore PyQt.QtGui PyQt.QtWidgets PyQt.QtNetwork PyQt.QtSvg"
MODULES = [importlib.import_module(f"qgis.{name}") for name in NAMES.split()]
OWNERS = {name: getattr(module, name) for module in MODULES for name in dir(module) if name.startswith("Q")}
OWNERS |= {name: importlib.import_module(f"osgeo.{name}") for name in ("gdal", "ogr", "osr")}

for path in (path for folder in sys.argv[1:] for path in Path(folder).rglob("*.py")):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in OWNERS:
            value = getattr(OWNERS[node.value.id], node.attr, None)
            if value is None or (isinstance(value, (enum.Enum, int)) and type(value) not in (int, bool)):
                print(f"{path}:{node.lineno} {node.value.id}.{node.attr}")
