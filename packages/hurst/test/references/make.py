"""Reference values from antropy, and from the textbook formulas in numpy. Usage: python make.py > values.json"""

import json

import antropy
import numpy as np
from scipy.special import gammaln

steps = np.random.default_rng(1).standard_t(5, 700).round(6)
levels = steps.cumsum()
profile = (steps - steps.mean()).cumsum()
SIZES = np.array([8, 16, 33, 70, 350])


def slope(scales, fluctuations):
    return np.polyfit(np.log(scales), np.log(fluctuations), 1)[0]


def windows(x, size):
    return x[: len(x) // size * size].reshape(-1, size)


def dfa(q, order):
    def fluctuation(size):
        t = np.linspace(-1, 1, size)
        rms = np.array([np.std(w - np.polyval(np.polyfit(t, w, order), t)) for w in windows(profile, size)])
        return np.exp(np.log(rms).mean()) if q == 0 else np.mean(rms**q) ** (1 / q)

    return slope(SIZES, [fluctuation(size) for size in SIZES])


def generalized(q):
    lags = np.arange(1, 20)
    return slope(lags, [np.mean(np.abs(profile[k:] - profile[:-k]) ** q) ** (1 / q) for k in lags])


def rescaled_range(size):
    w = windows(steps, size)
    return np.mean(np.ptp((w - w.mean(axis=1, keepdims=True)).cumsum(axis=1), axis=1) / w.std(axis=1))


def anis_lloyd(n):
    i = np.arange(1, n)
    return np.exp(gammaln((n - 1) / 2) - gammaln(n / 2)) / np.sqrt(np.pi) * np.sqrt((n - i) / i).sum()


spreads = [np.std(levels[k:] - levels[:-k]) for k in range(2, 100)]
print(json.dumps({
    "steps": steps.tolist(),
    "antropyDfa": antropy.detrended_fluctuation(steps),
    "differences": slope(range(2, 100), spreads),
    "firstSpread": spreads[0],
    "generalized": [{"q": q, "exponent": generalized(q)} for q in (0.5, 1, 2, 3)],
    "sizes": SIZES.tolist(),
    "dfa": [{"q": q, "order": m, "exponent": dfa(q, m)} for q in (-3, -0.5, 0, 2, 4) for m in (1, 2, 3)],
    "rescaledRange": slope(SIZES, [rescaled_range(n) for n in SIZES]),
    "correctedRange": 0.5 + slope(SIZES, [rescaled_range(n) / anis_lloyd(n) for n in SIZES]),
}))
