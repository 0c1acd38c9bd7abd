"""Writes scores.json: python scores.py > scores.json (scikit-learn, statsmodels, scoringrules, SciPy)."""
import json

import numpy as np
import scoringrules
import statsmodels.api as sm
from scipy import fft, stats
from sklearn import metrics
from sklearn.neighbors import KernelDensity
from statsmodels.stats.diagnostic import acorr_ljungbox
from statsmodels.tsa.stattools import acf

rng = np.random.default_rng(1)
n = 200
actual = (100 + rng.standard_normal(n).cumsum()).round(3)
predicted = (actual + 0.3 + np.convolve(rng.standard_normal(n + 2), [1, 1, 1], "valid")).round(3)
error = predicted - actual
levels = np.array([0.05, 0.25, 0.5, 0.75, 0.95])
offsets = np.array([-2, -1, 0, 0.5, 2.5])


def diebold_mariano(horizon, lags):
    """The HAC t-statistic of a mean, with the correction of Harvey, Leybourne and Newbold."""
    t = sm.OLS(error, np.ones(n)).fit(cov_type="HAC", cov_kwds={"maxlags": lags}).tvalues[0]
    t *= np.sqrt((n + 1 - 2 * horizon + horizon * (horizon - 1) / n) / n)
    return {"statistic": t, "pValue": 2 * stats.t.sf(abs(t), n - 1)}


def cosine_test(terms):
    """The t-statistic of a mean, with the equal-weighted cosine variance."""
    t = np.sqrt(n) * error.mean() / np.sqrt(np.mean(fft.dct(error, norm="ortho")[1 : terms + 1] ** 2))
    return {"statistic": t, "pValue": 2 * stats.t.sf(abs(t), terms)}


def test(statistic, degrees):
    return {"statistic": statistic, "pValue": stats.chi2.sf(statistic, degrees)}


# Both coverage tests are G-tests: of the counts, and of the table of transitions.
breaches = error > 2.5
rate = stats.power_divergence([breaches.sum(), n - breaches.sum()], [0.1 * n, 0.9 * n], lambda_=0).statistic
transitions = metrics.confusion_matrix(breaches[:-1], breaches[1:])
clustering = stats.chi2_contingency(transitions, correction=False, lambda_=0).statistic

bandwidth = 1.06 * offsets.std(ddof=1) * 5**-0.2
kernel = KernelDensity(kernel="epanechnikov", bandwidth=bandwidth).fit(offsets[:, None])
density = lambda x: np.exp(kernel.score_samples(np.asarray(x)[:, None]))
fine = offsets[0] - bandwidth + (np.arange(16_000) + 0.5) * 0.0005

print(json.dumps({
    "actual": actual.tolist(), "predicted": predicted.tolist(), "levels": levels.tolist(), "offsets": offsets.tolist(),
    "scores": {
        "mae": metrics.mean_absolute_error(actual, predicted),
        "mse": metrics.mean_squared_error(actual, predicted),
        "rmse": metrics.root_mean_squared_error(actual, predicted),
        "mape": 100 * metrics.mean_absolute_percentage_error(actual, predicted),
        "r2": metrics.r2_score(actual, predicted),
        "mbe": sm.tools.eval_measures.bias(predicted, actual),
    },
    "pinball": {level: metrics.mean_pinball_loss(actual, predicted, alpha=level) for level in (0.05, 0.5, 0.9)},
    "crps": scoringrules.crps_quantile(actual, predicted[:, None] + offsets, levels).mean(),
    "winkler": scoringrules.interval_score(actual, predicted - 2, predicted + 2.5, 0.1).mean(),
    "dieboldMariano": [
        {"options": {"horizon": 1}, **cosine_test(13)},
        {"options": {"horizon": 10}, **cosine_test(6)},
        {"options": {"horizon": 1, "lags": 6}, **diebold_mariano(1, 6)},
        {"options": {"horizon": 5, "lags": 8}, **diebold_mariano(5, 8)},
    ],
    "acf": acf(error, nlags=180).tolist(),
    "ljungBox": test(acorr_ljungbox(np.diff(actual), lags=[20]).lb_stat.iloc[0], 20),
    "kupiec": test(rate, 1),
    "christoffersen": {**test(rate + clustering, 2), "independence": test(clustering, 1)},
    "density": dict(zip([-3.5, -1.2, 0.3, 3], density([-3.5, -1.2, 0.3, 3]))),
    "entropy": stats.entropy(density(fine).reshape(-1, 500).sum(1), base=2),
    "student": {
        "quantiles": stats.t.ppf(levels, 5, 1, 2).tolist(), "far": stats.t.ppf(0.001, 5, 1, 2),
        "cdf": stats.t.cdf(9, 5, 1, 2),
        "tailMean": stats.t.expect(args=(5,), loc=1, scale=2, lb=stats.t.ppf(0.99, 5, 1, 2), conditional=True),
    },
}))
