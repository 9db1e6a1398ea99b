"""scikit-learn's one-against-the-rest SVM, trained on the first half. Arguments: vectors, labels, cost."""
import json
import sys

import numpy as np
from sklearn.svm import LinearSVC
from timing import cpu_milliseconds

labels = np.fromfile(sys.argv[2], np.int8)
vectors = np.fromfile(sys.argv[1], np.float32).reshape(len(labels), -1)
half = len(labels) // 2
solvers = [LinearSVC(C=float(sys.argv[3]), dual=dual, tol=tol) for dual, tol in ((True, 0.1), (False, 0.01))]
times = [cpu_milliseconds(lambda: solver.fit(vectors[:half], labels[:half])) for solver in solvers]
fastest = solvers[int(np.argmin(times))]
print(json.dumps({
    "milliseconds": min(times),
    "scoringMilliseconds": cpu_milliseconds(lambda: fastest.predict(vectors[half:])),
    "accuracy": 100 * fastest.score(vectors[half:], labels[half:]),
}))
