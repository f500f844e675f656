"""The same statistics with PySAL alone, as its user would write them. Answers each line of its input with one."""

import json
import sys

import esda
import geopandas
from libpysal import weights

for line in sys.stdin:
    job, path, kind, output = json.loads(line)
    frame = geopandas.read_file(path)
    values = frame["value"].to_numpy()
    found = {"queen": weights.Queen, "rook": weights.Rook}[kind].from_dataframe(frame, use_index=False)
    if job == "spatial_autocorrelation":
        answer = esda.Moran(values, found, permutations=0).I
        esda.Geary(values, found, permutations=0)
    else:
        spots = esda.G_Local(values, found, "B", permutations=0, star=True)
        frame.assign(z=spots.Zs, p=2 * spots.p_norm, cluster=2 * spots.p_norm < esda.fdr(2 * spots.p_norm)).to_file(
            output
        )
        answer = spots.Zs[0]
    print(answer, flush=True)
