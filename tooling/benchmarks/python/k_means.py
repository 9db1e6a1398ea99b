"""scikit-learn's k-means on float32 vectors. Arguments: file, dimensions, centres, iterations."""
import json
import sys

import numpy as np
from sklearn.cluster import KMeans
from timing import cpu_milliseconds

dimensions, centres, iterations = map(int, sys.argv[2:])
vectors = np.fromfile(sys.argv[1], np.float32).reshape(-1, dimensions)
model = KMeans(centres, n_init=1, max_iter=iterations, random_state=0)
print(json.dumps({"milliseconds": cpu_milliseconds(lambda: model.fit(vectors)), "inertia": float(model.inertia_)}))
