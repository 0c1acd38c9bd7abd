"""Writes linear.json: python linear.py > linear.json (scikit-learn, SciPy)."""
import json

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import QuantileRegressor

rng = np.random.default_rng(1)
x = (rng.standard_normal((151, 3)) * [1, 10, 0.1] + [0, 50, 0]).round(4)
y = (2 + x @ [1, -0.2, 5] + rng.standard_t(3, 151) * (1 + 0.3 * abs(x[:, 0]))).round(4)
levels = [0.01, 0.25, 0.5, 0.95]
fits = [QuantileRegressor(quantile=level, alpha=0).fit(x, y) for level in levels]

# The ridge problem as a quadratic programme in the coefficients and the losses of the rows.
ridge, level = 20, 0.25
design = np.c_[np.ones(151), (x - x.mean(0)) / x.std(0)]
target = (y - y.mean()) / y.std()
bounds = np.r_[np.c_[level * design, np.eye(151)], np.c_[(level - 1) * design, np.eye(151)]]
solution = minimize(
    lambda v: v[4:].sum() + ridge / 2 * v[1:4] @ v[1:4],
    np.r_[np.zeros(4), abs(target)],
    jac=lambda v: np.r_[0, ridge * v[1:4], np.ones(151)],
    constraints={"type": "ineq", "fun": lambda v: bounds @ v - np.r_[level * target, (level - 1) * target], "jac": lambda v: bounds},
    method="SLSQP",
    options={"ftol": 1e-12, "maxiter": 1000},
)
print(json.dumps({
    "x": x.ravel().tolist(), "y": y.tolist(), "levels": levels,
    "coefficients": [[fit.intercept_, *fit.coef_] for fit in fits],
    "ridgeSlopes": (solution.x[1:4] * y.std() / x.std(0)).tolist(),
}))
