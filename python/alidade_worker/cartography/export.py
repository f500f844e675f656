"""Writes a layout as a picture. Nothing in the file tells when it was made, so that a repeat has the same bytes."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsLayoutExporter

OCCASION = re.compile(rb'/CreationDate \([^)]*\)|xmp:\w+Date="[^"]*"|xmpMM:DocumentID="[^"]*"')


def export_picture(layout: Any, output: str, dpi: float) -> None:
    exporter = QgsLayoutExporter(layout)
    layout.setReferenceMap(None)
    settings, write = {
        ".png": (QgsLayoutExporter.ImageExportSettings(), None),
        ".pdf": (QgsLayoutExporter.PdfExportSettings(), exporter.exportToPdf),
        ".svg": (QgsLayoutExporter.SvgExportSettings(), exporter.exportToSvg),
    }[Path(output).suffix]
    if write is None:
        # The exporter's own way would stamp the PNG with the time and a place.
        written = exporter.renderPageToImage(0, dpi=dpi).save(output, "PNG")
    else:
        settings.dpi = dpi
        settings.forceVectorOutput = True
        settings.exportMetadata = False
        settings.appendGeoreference = False
        settings.textRenderFormat = Qgis.TextRenderFormat.AlwaysText
        written = write(output, settings) == QgsLayoutExporter.ExportResult.Success
    if not written:
        raise RuntimeError("The map could not be written.")
    if output.endswith(".pdf"):
        # Blanks of the same length keep the file's table of offsets true.
        undated = OCCASION.sub(lambda found: b" " * len(found[0]), Path(output).read_bytes())
        Path(output).write_bytes(undated)
