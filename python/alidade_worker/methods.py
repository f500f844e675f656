"""The methods that the server may call: those in each module's METHODS. src/worker/protocol.ts has their types."""

from __future__ import annotations

import importlib
import os
import pkgutil

_NAMES = [found.name for found in pkgutil.iter_modules([os.path.dirname(__file__)])]
_MODULES = [importlib.import_module(f".{name}", __package__) for name in _NAMES if name not in ("__main__", "methods")]
METHODS = {function.__name__: function for module in _MODULES for function in getattr(module, "METHODS", [])}
