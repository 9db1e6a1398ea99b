"""Times OpenCV's USAC on raw matches: estimators.py homography|fundamental MATCHES TRIALS THRESHOLD."""
import json
import sys

import cv2
import numpy as np
from timing import cpu_milliseconds

cv2.setNumThreads(1)
kind, path, trials, threshold = sys.argv[1:5]
sides = np.fromfile(path, np.float64).reshape(int(trials), 2, -1, 2)


def estimate(a, b):
    if kind == "homography":
        return cv2.findHomography(a, b, cv2.USAC_DEFAULT, float(threshold), maxIters=5000, confidence=0.995)[0]
    return cv2.findFundamentalMat(a, b, cv2.USAC_DEFAULT, float(threshold), 0.995, 5000)[0]


def estimate_all():
    return [estimate(a, b) for a, b in sides]


print(json.dumps({
    "milliseconds": cpu_milliseconds(estimate_all) / len(sides),
    "models": [None if model is None else model.ravel()[:9].tolist() for model in estimate_all()],
}))
