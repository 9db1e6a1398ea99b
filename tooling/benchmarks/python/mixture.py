"""scikit-learn's Gaussian mixture on float32 vectors. Arguments: file, dimensions, components."""
import json
import sys

import numpy as np
from sklearn.mixture import GaussianMixture
from timing import cpu_milliseconds

vectors = np.fromfile(sys.argv[1], np.float32).reshape(-1, int(sys.argv[2]))


def fit(seed):
    return GaussianMixture(int(sys.argv[3]), random_state=seed).fit(vectors)


fitted = fit(0)
print(json.dumps({
    "milliseconds": cpu_milliseconds(lambda: [fit(seed) for seed in range(3)]) / 3,
    "scoringMilliseconds": cpu_milliseconds(lambda: fitted.score_samples(vectors)),
    "logLikelihood": float(np.mean([fit(seed).score(vectors) for seed in range(3)])),
}))
