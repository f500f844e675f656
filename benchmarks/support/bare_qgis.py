"""A warm QGIS that does nothing but processing.run, or call GDAL: what alidade's cost is measured against."""

from __future__ import annotations

import json
import sys

from osgeo import gdal
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QEvent

application = QgsApplication([], False)
application.initQgis()
sys.path.append(f"{QgsApplication.pkgDataPath()}/python/plugins")

import processing  # noqa: E402
from processing.core.Processing import Processing  # noqa: E402


def typed_table(path: str) -> gdal.Dataset:
    """Types are judged from every row, as alidade judges them."""
    return gdal.OpenEx(path, open_options=["AUTODETECT_TYPE=YES", "AUTODETECT_SIZE_LIMIT=0"])


def run(name: str, parameters: dict[str, str]) -> None:
    if name == "ogrinfo":
        table = typed_table(parameters["path"])
        table.GetLayer(0).GetFeatureCount()
    elif name == "ogr2ogr":
        gdal.VectorTranslate(parameters["OUTPUT"], typed_table(parameters["INPUT"]))
    else:
        processing.run(name, parameters)


Processing.initialize()
for line in sys.stdin:
    run(*json.loads(line))
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    print("done", flush=True)
