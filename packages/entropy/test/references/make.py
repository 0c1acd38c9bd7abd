"""Reference values from antropy, scipy and scikit-learn. Usage: python make.py > values.json"""

import json

import antropy
import numpy as np
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

rng = np.random.default_rng(1)
noise = rng.standard_normal(601).round(7)
walk = rng.standard_normal(601).cumsum().round(7)


def binned(x, bins):
    return np.digitize(x, np.histogram_bin_edges(x, bins)[1:-1])


def measures(x):
    coarse = [x[: len(x) // scale * scale].reshape(-1, scale).mean(axis=1) for scale in (1, 2, 3)]
    return {
        "signal": x.tolist(),
        "sample": antropy.sample_entropy(x),
        "sample3": antropy.sample_entropy(x, order=3, tolerance=0.5),
        "approximate": antropy.app_entropy(x),
        "approximate3": antropy.app_entropy(x, order=3, tolerance=0.5),
        "permutation": antropy.perm_entropy(x),
        "permutation5": antropy.perm_entropy(x, order=5, delay=2, normalize=True),
        "permutation9": antropy.perm_entropy(x, order=9),
        "spectral": antropy.spectral_entropy(x, sf=1),
        "spectral512": antropy.spectral_entropy(x[:512], sf=1, normalize=True),
        "welch": antropy.spectral_entropy(x, sf=1, method="welch", nperseg=101),
        "shannon": entropy(np.histogram(x, "sturges")[0], base=2),
        "shannon50": entropy(np.histogram(x, 50)[0], base=2),
        "multiscale": [antropy.sample_entropy(c, tolerance=0.2 * x.std()) for c in coarse],
        "laggedInformation": mutual_info_score(binned(x[:-1], 8), binned(x[1:], 8)) / np.log(2),
    }


print(json.dumps({"noise": measures(noise), "walk": measures(walk)}))
