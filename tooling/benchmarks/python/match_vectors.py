"""OpenCV's exhaustive matcher with a ratio test. Arguments: two lists of float vectors, and their dimensions."""
import json
import sys

import cv2
import numpy as np
from timing import cpu_milliseconds

cv2.setNumThreads(1)
first, second = (np.fromfile(path, np.float32).reshape(-1, int(sys.argv[3])) for path in sys.argv[1:3])
matcher = cv2.BFMatcher(cv2.NORM_L2)
pairs = matcher.knnMatch(first, second, 2)
print(json.dumps({
    "milliseconds": cpu_milliseconds(lambda: matcher.knnMatch(first, second, 2)),
    "matches": sum(best.distance <= 0.8 * other.distance for best, other in pairs),
}))
