"""The links between neighbours, as a table."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from .frames import read_complete, require_rows, write_frame
from .neighbours import links_of
from .remarks import Refusal, figure, plural


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    key = parameters["ID_FIELD"]
    frame = read_complete(parameters["INPUT"], others=[key] if key else [])
    require_rows(frame, 2, "a list of neighbours")
    if key and (frame[key].isna() | frame[key].duplicated()).any():
        raise Refusal(f"{key} is empty or repeated in some rows, so it cannot name them. Choose another ID_FIELD.")
    links = links_of(frame, parameters, "Islands are not in the table.")
    names, counts = (frame[key] if key else frame.index + 1).to_numpy(), links.getnnz(axis=1)
    one, other = links.nonzero()
    weights = 1 / counts[one] if parameters["WEIGHTS"] == "row_standardised" else np.ones(len(one))
    write_frame(parameters["OUTPUT"], pd.DataFrame({"id": names[one], "neighbour": names[other], "weight": weights}))
    spread = f"from {counts.min()} to {counts.max()} neighbours each, and {figure(counts.mean())} on average"
    return {
        "summary": f"{plural(len(frame), 'row')} have {spread}.",
        "links": len(one),
        "mean_neighbours": counts.mean(),
        "islands": (counts == 0).sum(),
    }
