"""Fits one peer on one thread for tree-errors.ts, which sends the job as JSON; prints its time and predictions."""
import json
import os
import sys
import time

os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np  # noqa: E402  (must see OMP_NUM_THREADS)
from sklearn.ensemble import RandomForestRegressor  # noqa: E402
from xgboost import XGBRegressor  # noqa: E402

MODELS = {
    "forest": lambda: RandomForestRegressor(100, n_jobs=1, random_state=1),
    "boosting": lambda: XGBRegressor(n_estimators=100, max_depth=6, n_jobs=1),
}

job = json.load(sys.stdin)
results = []
for sample in job["samples"]:
    y = np.array(sample["y"])
    x = np.reshape(sample["x"], (len(y), -1))
    start = time.process_time()
    model = MODELS[job["model"]]().fit(x, y)
    ms = (time.process_time() - start) * 1e3
    results.append({"ms": ms, "predicted": model.predict(np.reshape(sample["fresh"], (-1, x.shape[1]))).tolist()})
print(json.dumps(results))
