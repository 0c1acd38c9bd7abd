"""Writes confidence-set.json: python confidence-set.py > confidence-set.json (arch, statsmodels)."""
import json

import numpy as np
from arch.bootstrap import MCS
from statsmodels.stats.multitest import multipletests

OFFSETS = [0, 0.01, 0.03, 0.05, 0.2]
ROW_COUNT = 4000

# The minimal standard generator, which the test repeats, so that the losses need not be stored.
state, uniforms = 1, []
for _ in range(len(OFFSETS) * (ROW_COUNT + 1)):
    state = state * 48271 % 2147483647
    uniforms.append(state / 2147483647)
noise = np.reshape(uniforms, (len(OFFSETS), ROW_COUNT + 1))
losses = (noise[:, 1:] + noise[:, :-1]).T + OFFSETS

mcs = MCS(losses, size=0.05, reps=50000, block_size=10, method="R", bootstrap="circular", seed=1)
mcs.compute()
p_values = [0.01, 0.04, 0.03, 0.005, 0.04, 0.6, 0.7]
print(json.dumps({
    "offsets": OFFSETS,
    "rowCount": ROW_COUNT,
    "setPValues": mcs.pvalues.sort_index().Pvalue.tolist(),
    "holm": {"pValues": p_values, "adjusted": multipletests(p_values, method="holm")[1].tolist()},
}))
