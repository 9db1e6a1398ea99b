"""scikit-learn's linear SVM. Arguments: vectors, labels, our model as JSON, cost."""
import json
import sys

import numpy as np
from sklearn.svm import LinearSVC
from svm_routes import fastest_fit, objective
from timing import cpu_milliseconds

with open(sys.argv[3]) as file:
    ours = json.load(file)
cost = float(sys.argv[4])
vectors = np.fromfile(sys.argv[1], np.float32).reshape(-1, ours["dimensions"])
labels = np.fromfile(sys.argv[2], np.int8)
reached = objective(vectors, labels, cost, np.array(ours["weights"]), ours["bias"])
best = LinearSVC(C=cost, tol=1e-6, dual=False).fit(vectors, labels)
print(json.dumps({
    "milliseconds": fastest_fit(vectors, labels, cost, reached),
    "scoringMilliseconds": cpu_milliseconds(lambda: best.decision_function(vectors)),
    "objectiveRatio": reached / objective(vectors, labels, cost, best.coef_[0], best.intercept_[0]),
}))
