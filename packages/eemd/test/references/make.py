"""Reference values from emd and scipy. Usage: python make.py > values.json"""

import json

import emd
import numpy as np
from scipy.signal import hilbert

signal = np.random.default_rng(1).standard_normal(1000).round(6)
# The two libraries treat the ends differently, so only the middle is compared.
MIDDLE = slice(480, 520)


def sifted(imfs, **stop):
    return emd.sift.sift(signal, max_imfs=imfs, imf_opts=stop)[MIDDLE, :imfs].T.tolist()


def analytic(length):
    z = hilbert(signal[:length])
    phase = np.unwrap(np.angle(z))
    parts = {"transform": z.imag, "amplitude": np.abs(z), "phase": phase, "frequency": np.gradient(phase) / (2 * np.pi)}
    return {name: values.tolist() for name, values in parts.items()}


print(json.dumps({
    "signal": signal.tolist(),
    "middle": MIDDLE.start,
    "tenSiftings": sifted(2, stop_method="fixed", max_iters=10),
    "sdRule": sifted(1, stop_method="sd", sd_thresh=0.02),
    "hilbert": [analytic(length) for length in (16, 21, 30)],
}))
