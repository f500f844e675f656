"""Puts a chart on a page, with its words."""

from __future__ import annotations

import os
import re
import warnings
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.patches import Patch

from ..cartography.lettering import FAINT, INK
from .axes import lines
from .kinds import KINDS
from .table import Series

STYLE: Any = {
    "font.family": ["DejaVu Sans", *sorted(name for name in fontManager.get_font_names() if "Noto Sans" in name)],
    "font.size": 9,
    # Text is not read as mathematics, and is written as text.
    "text.parse_math": False,
    "svg.fonttype": "none",
    "pdf.fonttype": 42,
    "svg.hashsalt": "alidade",
    "text.color": INK,
    "axes.edgecolor": FAINT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e3e6ea",
    "grid.linewidth": 0.6,
    "agg.path.chunksize": 10_000,
}
#: With no date in it, a repeat has the same bytes.
UNDATED: Any = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}}
MM_PER_INCH, LINES_PER_INCH = 25.4, 6.5


def draw(chart: dict[str, Any], series: list[Series], page: dict[str, Any]) -> dict[str, Any]:
    rows, used = map(sum, zip(*(one.tally() for one in series)))
    if not used:
        raise ValueError("There is nothing to chart: every value is missing.")
    with matplotlib.rc_context(STYLE), warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        width = page["WIDTH"] / MM_PER_INCH
        figure = Figure((width, width * 0.6))
        figure.set_layout_engine("constrained", w_pad=0.1, h_pad=0.08)
        axes = figure.add_subplot()
        drawn = KINDS[chart["kind"]](axes, chart, series)
        if used < rows:
            noun = "cells" if chart["raster"] else "rows"
            drawn.notes.append(f"Left out for want of a value: {rows - used:,} of {rows:,} {noun}.")
        fitting = max(width * 0.6, drawn.rows / LINES_PER_INCH + 1.3)
        figure.set_figheight(page["HEIGHT"] / MM_PER_INCH if page["HEIGHT"] else fitting)
        labels = [page["X_LABEL"] or drawn.by, page["Y_LABEL"] or drawn.measure][:: -1 if drawn.rows else 1]
        axes.set_xlabel(lines(labels[0], int(width * 9)))
        axes.set_ylabel(lines(labels[1], int(figure.get_figheight() * 10)))
        if page["TITLE"]:
            figure.suptitle(lines(page["TITLE"], int(width * 9.5), 6), x=0.01, ha="left", fontsize=13)
        if foot := [lines(text, int(width * 18), 6) for text in (" ".join(drawn.notes), page["CREDIT"]) if text]:
            figure.supxlabel("\n".join(foot), x=0.01, ha="left", fontsize=7, color=FAINT)
        if chart.get("group"):
            keys = [Patch(color=one.colour) for one in series]
            title = lines(chart["group"], 22)
            legend = axes.legend(
                keys,
                ["name"] * len(keys),
                title=title,
                frameon=False,
                alignment="left",
                loc="upper left",
                bbox_to_anchor=(1.01, 1),
            )
            # Set afterwards, since a name that starts with an underscore would be dropped.
            for text, one in zip(legend.get_texts(), series):
                text.set_text(lines(str(one.name), 22))
        output = page["OUTPUT"]
        figure.savefig(output, dpi=page["DPI"], metadata=UNDATED.get(os.path.splitext(output)[1]))
    marks = [{key: value for key, value in mark.items() if value is not None} for mark in drawn.marks]
    values = {"rows_drawn": used, "rows_left_out": rows - used, "marks": marks, "footnote": " ".join(drawn.notes)}
    glyphs = {chr(int(code)) for one in said for code in re.findall(r"^Glyph (\d+) ", str(one.message))}
    # An SVG is lettered where it is opened.
    return (
        {**values, "missing_letters": "".join(sorted(glyphs))[:40]}
        if glyphs and not output.endswith(".svg")
        else values
    )
