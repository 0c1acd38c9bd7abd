"""Writes arima.json: python arima.py > arima.json (statsmodels)."""
import json
import warnings

import numpy as np
from scipy.signal import lfilter
from scipy.stats import norm
from statsmodels.tsa.arima.model import ARIMA
from statsmodels.tsa.stattools import kpss

warnings.simplefilter("ignore")
rng = np.random.default_rng(1)
ROWS, LEVELS, HORIZON = 400, [0.1, 0.5, 0.975], 6
inputs = (rng.standard_normal((ROWS, 2)) * [1, 5] + [0, 20]).round(2)
series = (0.3 + lfilter([1, 0.5], [1, -0.6, 0.3], rng.standard_normal(ROWS))).round(3)
driven = (series + np.r_[2, inputs[:-1] @ [0.8, 0.1]]).round(3)


def fit(values, p, q, constant=True, exog=None):
    model = ARIMA(values, exog, order=(p, 0, q), trend="c" if constant else "n")
    return model.fit(method_kwargs={"pgtol": 1e-9, "factr": 10, "maxiter": 500})


def quantiles(result):
    return (result.predicted_mean[-1] + result.se_mean[-1] * norm.ppf(LEVELS)).tolist()


fits = []
for p, q, constant, exogenous in [(0, 0, 1, 0), (1, 0, 1, 0), (0, 2, 1, 0), (2, 1, 1, 0), (1, 1, 0, 0), (4, 0, 1, 0), (2, 1, 1, 1)]:
    centred = inputs - inputs[:-1].mean(0)
    result = fit(driven[1:], p, q, constant, centred[:-1]) if exogenous else fit(series, p, q, constant)
    entry = {
        "p": p, "q": q, "constant": bool(constant), "driven": bool(exogenous), "parameters": result.params.tolist(),
        "logLikelihood": result.llf, "aic": result.aic, "bic": result.bic,
        "next": quantiles(result.get_forecast(1, exog=centred[-1:] if exogenous else None)),
    }
    if not exogenous:
        entry["value"] = quantiles(result.get_forecast(HORIZON))
        entry["means"] = result.predict(1, 10).tolist()
        # The sum of the next values is the change in the running total, which is an ARIMA with one difference.
        total = ARIMA(series.cumsum(), order=(p, 1, q), trend="t" if constant else "n").filter(result.params)
        entry["sum"] = (quantiles(total.get_forecast(HORIZON)) - series.sum()).tolist()
    fits.append(entry)

integrated = []
for d, values in ((1, series.cumsum()), (2, series.cumsum().cumsum())):
    params = fit(np.diff(values, d), 2, 1, d == 1).params
    result = ARIMA(values, order=(2, d, 1), trend="t" if d == 1 else "n").filter(params)
    integrated.append({"d": d, "parameters": params.tolist(), "value": quantiles(result.get_forecast(HORIZON))})

grid = {(p, q): fit(series, p, q) for p in range(3) for q in range(3)}
# The least slope of an added trend at which the KPSS statistic passes its 1% point.
slope = next(s for s in np.arange(0, 0.1, 1e-5) if kpss(series + s * np.arange(ROWS), nlags=5)[0] > 0.739)
print(json.dumps({
    "series": series.tolist(), "driven": driven.tolist(), "inputs": inputs.ravel().tolist(),
    "levels": LEVELS, "horizon": HORIZON, "fits": fits, "integrated": integrated, "criticalSlope": slope,
    "best": {name: min(grid, key=lambda order: getattr(grid[order], name)) for name in ("aic", "bic")},
}))
