"""A warm QGIS that does nothing but processing.run: what alidade's cost is measured against."""

from __future__ import annotations

import json
import sys

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QEvent

application = QgsApplication([], False)
application.initQgis()
sys.path.append(f"{QgsApplication.pkgDataPath()}/python/plugins")

import processing  # noqa: E402
from processing.core.Processing import Processing  # noqa: E402

Processing.initialize()
for line in sys.stdin:
    processing.run(*json.loads(line))
    QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    print("done", flush=True)
