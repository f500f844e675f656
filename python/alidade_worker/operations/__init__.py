"""alidade's own operations. Each is a module whose `run` takes the parameters by name, and returns its values."""

from __future__ import annotations

import importlib
import os
import sys
import warnings
from typing import Any

from .remarks import Refusal, Remark


def _reach_analysis_libraries() -> None:
    """Only now, because QGIS's own Python imports some of them as soon as it can find them."""
    folder = os.environ["ALIDADE_ANALYSIS"]
    if folder not in sys.path:
        sys.path.insert(0, folder)


def run_own(id: str, parameters: dict[str, Any], analysis: bool = False) -> dict[str, Any]:
    if analysis:
        _reach_analysis_libraries()
    outcome: dict[str, Any] = {"values": {}, "failure": None, "errors": [], "log": []}
    module = importlib.import_module(f".{id.split(':')[1]}", __name__)
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always", Remark)
        try:
            outcome["values"] = module.run(parameters)
        except Refusal as refusal:
            outcome["refusal"] = {"code": refusal.code, "message": str(refusal)}
        except (ValueError, RuntimeError) as error:
            outcome["failure"] = str(error)
    remarks = [one.message for one in heard if isinstance(one.message, Remark)]
    return {**outcome, "remarks": [{"code": remark.code, "message": str(remark)} for remark in remarks]}


METHODS: list[Any] = [run_own]
