"""Starts QGIS, and keeps one long-lived process from growing."""

from __future__ import annotations

import importlib.util
import math
import os
import sys
from collections.abc import Callable
from typing import Any

from osgeo import gdal, ogr, osr
from qgis.core import Qgis, QgsApplication, QgsProcessingUtils
from qgis.PyQt.QtCore import QCoreApplication, QEvent

from . import additions

_application: Any = None
_listeners: list[Callable[[float], None]] = []


def start(on_progress: Callable[[float], None]) -> dict[str, Any]:
    global _application
    _listeners.append(on_progress)
    _application = QgsApplication([], False)
    _application.initQgis()
    sys.path.append(os.path.join(QgsApplication.pkgDataPath(), "python", "plugins"))
    from processing.core.Processing import Processing

    Processing.initialize()
    registry = QgsApplication.processingRegistry()
    if not any(provider.id().startswith("grass") for provider in registry.providers()):
        _add_older_grass_provider(registry)
    additions.load(registry)
    # Loading SpatiaLite doubles the cost of opening a GeoPackage. Child processes still load it.
    gdal.SetConfigOption("SPATIALITE_LOAD", "NO")
    for library in (gdal, ogr, osr):
        library.UseExceptions()
    return {
        "versions": {
            "qgis": Qgis.version().split("-")[0],
            "gdal": gdal.__version__,
            "geos": Qgis.geosVersion().split("-")[0],
            "proj": f"{osr.GetPROJVersionMajor()}.{osr.GetPROJVersionMinor()}.{osr.GetPROJVersionMicro()}",
            "python": sys.version.split()[0],
        },
        "algorithms": [algorithm.id().replace("grass7:", "grass:") for algorithm in registry.algorithms()],
        "grass": _grass_version(),
        "packages": [name for name in ("exactextract", "matplotlib") if importlib.util.find_spec(name)],
        "analysis": bool(os.environ.get("ALIDADE_ANALYSIS")),
    }


def grass_utilities() -> Any:
    """The GRASS provider's helper class, under either of its names; None if the provider is not loaded."""
    for module, name in (("grassprovider.grass_utils", "GrassUtils"), ("grassprovider.Grass7Utils", "Grass7Utils")):
        if module in sys.modules:
            return getattr(sys.modules[module], name)
    return None


def _grass_version() -> str | None:
    # The provider asked GRASS while it loaded; asking again would start another process.
    return getattr(grass_utilities(), "version", None)


def _add_older_grass_provider(registry: Any) -> None:
    try:
        from grassprovider.Grass7AlgorithmProvider import Grass7AlgorithmProvider
    except ImportError:
        return
    registry.addProvider(Grass7AlgorithmProvider())


def report_progress(percent: float) -> None:
    for listener in _listeners:
        listener(percent)


def tidy() -> None:
    # With no event loop, layers that QGIS has deleted "later" would stay open for good.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # Each run ends by removing this folder, and the next algorithm needs it.
    os.makedirs(QgsProcessingUtils.tempFolder(), exist_ok=True)


def plain(value: Any) -> Any:
    """A value as JSON can carry it."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set)):
        return [plain(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if hasattr(value, "item"):
        return plain(value.item())
    if hasattr(value, "isNull") and value.isNull():
        return None
    if hasattr(value, "toString") and type(value).__name__ in ("QDate", "QTime", "QDateTime"):
        return value.toString(1)
    for method in ("authid", "asWkt", "toString"):
        if hasattr(value, method):
            return getattr(value, method)()
    return str(value)
