"""Makes the QGIS layers of a map."""

from __future__ import annotations

from typing import Any

from .cells import cells_in_view, cells_layer
from .shapes import shape_layers


def _faded(layers: list[Any], drawn: dict[str, Any]) -> list[Any]:
    for layer in layers:
        layer.setOpacity(drawn["opacity"])
    return layers


def layers_of_file(drawn: dict[str, Any], source: dict[str, Any]) -> list[Any]:
    """The top one first."""
    if "shapes" in drawn:
        return _faded(shape_layers(source, drawn["shapes"], drawn["name"]), drawn)
    return _faded([cells_layer(source["path"], drawn["cells"], drawn["name"])], drawn)


def layers_in_view(all_drawn: list[dict[str, Any]], view: dict[str, Any], stem: str) -> list[Any]:
    """Layers in the view's CRS, the top one first. Rasters are put on its pixels, in files whose paths start `stem`."""
    layers = []
    for at, drawn in enumerate(all_drawn):
        if "shapes" in drawn:
            layers += layers_of_file(drawn, drawn["source"])
        else:
            layers += _faded([cells_in_view(drawn["source"]["path"], drawn["cells"], view, f"{stem}{at}.tif")], drawn)
    return layers
