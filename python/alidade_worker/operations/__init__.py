"""alidade's own operations. Each takes its parameters by name, writes OUTPUT and returns its values."""

from __future__ import annotations

import importlib
from typing import Any


def run_own(id: str, parameters: dict[str, Any]) -> dict[str, Any]:
    module = importlib.import_module(f".{id.split(':')[1]}", __name__)
    try:
        return {"values": module.run(parameters), "failure": None, "errors": [], "log": []}
    except (ValueError, RuntimeError) as error:
        return {"values": {}, "failure": str(error), "errors": [], "log": []}


METHODS: list[Any] = [run_own]
