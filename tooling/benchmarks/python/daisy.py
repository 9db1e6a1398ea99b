"""OpenCV's DAISY on a grid. Arguments: grey bytes, width, step, radius, rings, histograms a ring, our descriptors."""
import json
import sys

import cv2
import numpy as np
from timing import cpu_milliseconds

cv2.setNumThreads(1)
width, step, radius, rings, histograms = map(int, sys.argv[2:7])
image = np.fromfile(sys.argv[1], np.uint8).reshape(-1, width)
grid = [cv2.KeyPoint(x, y, 1) for y in range(0, len(image), step) for x in range(0, width, step)]
# Without interpolation, which is its faster setting.
daisy = cv2.xfeatures2d.DAISY_create(radius, rings, histograms, 8, cv2.xfeatures2d.DAISY_NRM_PARTIAL, None, False)

theirs = daisy.compute(image, grid)[1]
ours = np.fromfile(sys.argv[7], np.float32).reshape(theirs.shape)
inside = [radius <= k.pt[0] < width - radius and radius <= k.pt[1] < len(image) - radius for k in grid]
a, b = (each[inside] - each[inside].mean(1, keepdims=True) for each in (ours, theirs))
print(json.dumps({
    "milliseconds": cpu_milliseconds(lambda: daisy.compute(image, grid)),
    "correlation": float(np.nanmedian((a * b).sum(1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1))),
}))
