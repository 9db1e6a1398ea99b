"""Times one step of OpenCV's Kalman filter with a constant-velocity model. Argument: the number of values."""
import json
import sys

import cv2
import numpy as np
from timing import cpu_milliseconds

cv2.setNumThreads(1)
size = int(sys.argv[1])
kalman = cv2.KalmanFilter(2 * size, size)
kalman.transitionMatrix = np.float32(np.eye(2 * size) + np.eye(2 * size, k=size) / 30)
kalman.measurementMatrix = np.eye(size, 2 * size, dtype=np.float32)
values = np.ones((size, 1), np.float32)


def run():
    for _ in range(1000):
        kalman.predict()
        kalman.correct(values)


print(json.dumps({"milliseconds": cpu_milliseconds(run)}))
