"""Writes garch.json: python garch.py > garch.json (conda-forge's arch-py, on Python 3.11 with pandas 2)."""
import json

import numpy as np
from arch import arch_model

rng = np.random.default_rng(1)
returns, variance = [], 1.0
for error in rng.standard_t(5, 1200) * np.sqrt(3 / 5):
    shock = np.sqrt(variance) * error
    returns.append(round(0.04 + shock, 3))
    variance = 0.03 + (0.05 + 0.08 * (shock < 0)) * shock**2 + 0.88 * variance
returns = np.array(returns)

LEVELS = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99]
fits = []
for rows in (1200, 80):
    for errors in ("normal", "student"):
        for asymmetric in (False, True):
            model = arch_model(returns[:rows], o=int(asymmetric), dist="t" if errors == "student" else "normal")
            fit = model.fit(disp="off", tol=1e-12, options={"maxiter": 1000})
            p = fit.params
            shape = [p["nu"]] if errors == "student" else None
            deviation = np.sqrt(fit.forecast(horizon=1, reindex=False).variance.values[-1, 0])
            entry = {
                "rows": rows, "errors": errors, "asymmetric": asymmetric, "logLikelihood": fit.loglikelihood,
                "parameters": {"mean": p["mu"], "omega": p["omega"], "alpha": p["alpha[1]"], "gamma": p.get("gamma[1]", 0), "beta": p["beta[1]"]},
                "nu": p.get("nu"), "volatility": deviation,
                "quantiles": {1: (p["mu"] + deviation * model.distribution.ppf(LEVELS, shape)).tolist()},
            }
            if rows == 1200:
                draw = (lambda size: rng.standard_t(p["nu"], size) * np.sqrt(1 - 2 / p["nu"])) if shape else rng.standard_normal
                paths = fit.forecast(horizon=20, method="simulation", simulations=500_000, rng=draw, reindex=False)
                sums = paths.simulations.values[-1].cumsum(axis=1)
                entry["quantiles"] |= {h: np.quantile(sums[:, h - 1], LEVELS).round(4).tolist() for h in (5, 10, 20)}
            fits.append(entry)
print(json.dumps({"returns": returns.tolist(), "levels": LEVELS, "fits": fits}))
