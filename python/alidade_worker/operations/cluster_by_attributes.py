"""Groups rows with like values: by k-means, or by Ward's method among neighbours, for connected groups."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components
from sklearn.cluster import AgglomerativeClustering, KMeans

from .frames import read_complete, require_rows, require_variation, write_columns
from .neighbours import links_of
from .remarks import Refusal, plural


def _regions(values: Any, links: Any, count: int) -> Any:
    pieces, piece = connected_components(links, directed=False)
    if pieces > count:
        fix = f"Ask for {pieces} CLUSTERS or more, or use wider NEIGHBOURS."
        raise Refusal(f"The rows fall into {pieces} separate pieces, which cannot make {count} connected groups. {fix}")
    # scikit-learn would bridge separate pieces. Set this far apart, they are the last that it would merge.
    apart = piece * np.ceil(10 * np.linalg.norm(values))
    return AgglomerativeClustering(count, connectivity=links).fit_predict(np.column_stack([values, apart]))


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    names, count, joined = list(dict.fromkeys(parameters["FIELDS"])), parameters["CLUSTERS"], parameters["NEIGHBOURS"]
    frame = read_complete(parameters["INPUT"], names, placed=bool(joined))
    if joined:
        links = links_of(frame, parameters, "Islands were put in no group.")
        linked = links.getnnz(axis=1) > 0
        frame, links = frame[linked], links[linked][:, linked]
    require_rows(frame, count, f"a division into {count} groups")
    for name in names:
        require_variation(frame, name)
    table = pd.DataFrame(frame[names])
    values = (table - table.mean()) / (table.std(ddof=0) if parameters["STANDARDISE"] else 1)
    if joined:
        labels = _regions(values.to_numpy(), links, count)
    elif (distinct := len(table.drop_duplicates())) < count:
        raise Refusal(f"The rows have only {distinct} different sets of values. Ask for no more CLUSTERS than that.")
    else:
        labels = KMeans(count, n_init=10, random_state=parameters["SEED"]).fit_predict(values.to_numpy())
    order = table.groupby(labels).mean().sort_values(names).index
    cluster = np.argsort(order)[labels] + 1
    write_columns(parameters["INPUT"], parameters["OUTPUT"], frame.index, {"cluster": cluster})

    explained = (values.groupby(cluster).transform("mean") ** 2).to_numpy().sum() / (values**2).to_numpy().sum()
    groups = [{"cluster": at, "rows": len(rows), "means": dict(rows.mean())} for at, rows in table.groupby(cluster)]
    what = f"{count} {'connected ' if joined else ''}groups of {plural(len(frame), 'row')}"
    summary = f"{what} account for {explained:.0%} of the variation in {', '.join(names)}."
    return {"summary": summary, "explained": explained, "clusters": groups}
