"""Neighbours for a model that needs them only to test its residuals."""

from __future__ import annotations

from typing import Any

from ..operations.neighbours import links_of, require_contrast, weights_of
from ..operations.remarks import Refusal, note


def weights_for_residuals(frame: Any, parameters: dict[str, Any]) -> Any:
    """None where there are no neighbours to be had, since the fit stands without them."""
    if not parameters["NEIGHBOURS"]:
        return None
    try:
        if frame.geometry.isna().any():
            raise Refusal("Some rows have no shape.")
        links = links_of(frame, parameters, "Islands take part in the fit, but not in the spatial tests.")
        require_contrast(links)
    except Refusal as reason:
        note(f"The residuals were not tested for a spatial pattern. {reason}")
        return None
    return weights_of(links)
