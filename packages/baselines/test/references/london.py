"""Writes london.json: GOLD_DATA=... python london.py > london.json (the environment of garch.py)."""
import json
import os

import numpy as np
from arch import arch_model

with open(os.path.join(os.environ["GOLD_DATA"], "gold", "lbma_gold_pm.json")) as file:
    prices = [row["v"][0] for row in json.load(file) if "2000" <= row["d"] < "2018" and row["v"][0]]
fits = [arch_model(100 * np.diff(np.log(prices)), o=o, dist="t").fit(disp="off", tol=1e-12) for o in (0, 1)]
print(json.dumps([{"parameters": fit.params.tolist(), "logLikelihood": fit.loglikelihood} for fit in fits]))
