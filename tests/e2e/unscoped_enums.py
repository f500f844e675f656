"""Prints each Qt or QGIS enum in these folders that is named without its type, by asking the real bindings."""

import ast
import enum
import importlib
import sys
from pathlib import Path

NAMES = "core gui analysis PyQt.QtCore PyQt.QtGui PyQt.QtWidgets PyQt.QtNetwork PyQt.QtSvg"
MODULES = [importlib.import_module(f"qgis.{name}") for name in NAMES.split()]

for path in (path for folder in sys.argv[1:] for path in Path(folder).rglob("*.py")):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id.startswith("Q"):
            owner = next((getattr(module, node.value.id) for module in MODULES if hasattr(module, node.value.id)), None)
            value = getattr(owner, node.attr, None)
            if isinstance(value, (enum.Enum, int)) and type(value) not in (int, bool):
                print(f"{path}:{node.lineno} {node.value.id}.{node.attr}")
