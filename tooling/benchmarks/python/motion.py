"""Times OpenCV's optical flow, halving and warp. Arguments: two raw grey images, their width, points, a homography,
and the first image in RGBA."""
import json
import sys

import cv2
import numpy as np
from timing import cpu_milliseconds

cv2.setNumThreads(1)
first, second = (np.fromfile(path, np.uint8).reshape(-1, int(sys.argv[3])) for path in sys.argv[1:3])
# OpenCV counts from the middle of the first pixel.
points = np.fromfile(sys.argv[4], np.float32).reshape(-1, 2) - 0.5
homography = np.fromfile(sys.argv[5], np.float64).reshape(3, 3)
colour = np.fromfile(sys.argv[6], np.uint8).reshape(*first.shape, 4)
rgb = np.ascontiguousarray(colour[..., :3])


def follow():
    return cv2.calcOpticalFlowPyrLK(first, second, points, None, winSize=(16, 16), maxLevel=3)[0]


print(json.dumps({
    "flow": cpu_milliseconds(follow),
    "halve": cpu_milliseconds(lambda: cv2.resize(first, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)),
    "warp": cpu_milliseconds(lambda: cv2.warpPerspective(first, homography, first.shape[::-1], borderMode=cv2.BORDER_REPLICATE)),
    "rgbWarp": cpu_milliseconds(lambda: cv2.warpPerspective(rgb, homography, first.shape[::-1])),
    "rgbaWarp": cpu_milliseconds(lambda: cv2.warpPerspective(colour, homography, first.shape[::-1])),
    "points": (follow() + 0.5).ravel().tolist(),
}))
