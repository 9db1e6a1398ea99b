"""scikit-learn's two routes to an intersection-kernel SVM: LinearSVC on step codes, and SVC on a Gram matrix.

Arguments: vectors (the second half is the test set), labels, our model as JSON, cost.
"""
import json
import sys

import numpy as np
from scipy.sparse import csr_matrix, vstack
from scipy.spatial.distance import cdist
from sklearn.svm import SVC, LinearSVC
from svm_routes import fastest_fit, objective
from timing import cpu_milliseconds

MOST_FOR_GRAM_MATRIX = 4000

with open(sys.argv[3]) as file:
    ours = json.load(file)
cost, dimensions = float(sys.argv[4]), ours["dimensions"]
train, test = np.split(np.fromfile(sys.argv[1], np.float32).reshape(-1, dimensions), 2)
labels, truth = np.split(np.fromfile(sys.argv[2], np.int8), 2)

# On step codes, LinearSVC minimises the very objective that we do.
levels = np.reshape(ours["levels"], (dimensions, -1))
heights = np.diff(levels, prepend=0)
roots = np.sqrt(heights)


def encode(vectors):
    reached = (part[:, :, None] > levels - heights / 2 for part in np.array_split(vectors, 20))
    return vstack([csr_matrix((steps * roots).reshape(len(steps), -1)) for steps in reached], "csr")


def gram(a, b):
    return (a.sum(1)[:, None] + b.sum(1) - cdist(a, b, "cityblock")) / 2


codes = encode(train)
rises = np.diff(np.reshape(ours["weights"], levels.shape), prepend=0)
our_objective = objective(codes, labels, cost, (rises / np.where(roots > 0, roots, 1)).ravel(), ours["bias"])
best = LinearSVC(C=cost, tol=1e-5, max_iter=100_000).fit(codes, labels)
result = {
    "milliseconds": fastest_fit(codes, labels, cost, our_objective),
    "codingMilliseconds": cpu_milliseconds(lambda: encode(train)),
    "objectiveRatio": our_objective / objective(codes, labels, cost, best.coef_[0], best.intercept_[0]),
    "accuracy": 100 * best.score(encode(test), truth),
}
if len(train) <= MOST_FOR_GRAM_MATRIX:
    exact = SVC(C=cost, kernel="precomputed")
    result["exactMilliseconds"] = cpu_milliseconds(lambda: exact.fit(gram(train, train), labels))
    result["exactAccuracy"] = 100 * exact.score(gram(test, train), truth)
print(json.dumps(result))
