"""Writes trees.json: python trees.py > trees.json (scikit-learn, XGBoost)."""
import json

import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.tree import DecisionTreeRegressor
from xgboost import XGBRegressor

rng = np.random.default_rng(1)
ROWS, LEVELS = 300, [0.05, 0.5, 0.9]
# Fewer distinct values than bins, so that the histogram search is exact; and none halfway between two others.
x = rng.integers(-50, 50, (ROWS + 100, 3)) + np.r_[np.zeros((ROWS, 3)), np.full((100, 3), 0.25)]
y = (3 * np.sin(x[:, 0] / 15) + x[:, 1] * x[:, 2] / 800 + rng.standard_normal(len(x))).round(3)
train, fresh = (x[:ROWS], y[:ROWS]), x[ROWS:]

tree = DecisionTreeRegressor(min_samples_leaf=7).fit(*train)
neighbours = tree.apply(fresh)[:, None] == tree.apply(train[0])

boosting = []
for l1, l2, min_gain in ((0, 1, 0), (2, 10, 0), (0, 0, 6)):
    # 'hist' stops at a split that gains less than gamma, as we do; but it cuts at values, so use the training rows.
    model = XGBRegressor(n_estimators=12, max_depth=3, min_child_weight=8, reg_alpha=l1, reg_lambda=l2, gamma=min_gain)
    predicted = model.fit(*train).predict(train[0])[:60].astype(float).round(5).tolist()
    boosting.append({"l1": l1, "l2": l2, "minGain": min_gain, "predicted": predicted})

stopped = XGBRegressor(n_estimators=200, max_depth=2, min_child_weight=8, early_stopping_rounds=5, tree_method="exact", base_score=train[1].mean())
stopped.fit(*train, eval_set=[(fresh, y[ROWS:])], verbose=False)

forest = RandomForestRegressor(500, random_state=1).fit(*train)
line = LinearRegression().fit(*train)
ridge = Ridge(50).fit(train[0] / train[0].std(0), train[1])
print(json.dumps({
    "x": train[0].astype(int).ravel().tolist(), "y": train[1].tolist(), "fresh": fresh.ravel().tolist(), "freshY": y[ROWS:].tolist(),
    "levels": LEVELS, "tree": tree.predict(fresh).round(9).tolist(),
    "treeQuantiles": [q for row in neighbours for q in np.quantile(train[1][row], LEVELS, method="inverted_cdf")],
    "boosting": boosting, "stopped": {"trees": stopped.best_iteration + 1, "predicted": stopped.predict(fresh).astype(float).round(5).tolist()},
    "forest": forest.predict(fresh).round(4).tolist(),
    "stumpQuantiles": [np.quantile(train[1][side], 0.9, method="weibull") for side in (train[0][:, 0] <= 0, train[0][:, 0] > 0)],
    "line": [line.intercept_, *line.coef_], "ridge": [ridge.intercept_, *(ridge.coef_ / train[0].std(0))],
}))
