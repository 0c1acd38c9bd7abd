# python distributions.py > distributions.json
import json

from scipy import special, stats

LEVELS = [1e-30, 1e-12, 1e-4, 0.01, 0.05, 0.1, 0.11, 0.25, 0.499, 0.6, 0.95, 0.999, 1 - 1e-9]
POINTS = [-30, -8, -3, -1.74, -1.7, -1, -0.01, 0, 0.5, 2, 6]
DEGREES = [1, 2.05, 4.7, 29.9, 30.1, 500, 20_000]

print(json.dumps({
    "gammaln": [[x, special.gammaln(x)] for x in [1e-8, 0.5, 1.025, 3, 14.9, 15, 250, 1e9]],
    "normalCdf": [[x, 1, 2, stats.norm.cdf(x, 1, 2)] for x in POINTS],
    "normalQuantile": [[p, 0, 2, stats.norm.ppf(p, 0, 2)] for p in [1e-300, *LEVELS]],
    "studentCdf": [[x, d, stats.t.cdf(x, d)] for d in DEGREES for x in POINTS],
    "studentQuantile": [[p, d, stats.t.ppf(p, d)] for d in DEGREES for p in LEVELS],
    "chiSquaredCdf": [[f * d, d, stats.chi2.cdf(f * d, d)] for d in DEGREES for f in [0.8, 1, 1.02, 1.5, 3, 40]],
}))
