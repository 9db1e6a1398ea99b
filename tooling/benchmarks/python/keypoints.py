"""Times OpenCV's ORB and brute-force matcher on two raw grey images: keypoints.py A B WIDTH COUNT."""
import json
import sys

import cv2
import numpy as np
from timing import cpu_milliseconds

cv2.setNumThreads(1)
width, count = map(int, sys.argv[3:5])
first, second = (np.fromfile(path, np.uint8).reshape(-1, width) for path in sys.argv[1:3])
orb, matcher = cv2.ORB_create(count), cv2.BFMatcher(cv2.NORM_HAMMING)
(a, from_bits), (b, to_bits) = (orb.detectAndCompute(image, None) for image in (first, second))


def match():
    return matcher.knnMatch(from_bits, to_bits, 2)


kept = [best for best, next_best in match() if best.distance <= 0.8 * next_best.distance]
print(json.dumps({
    "detect": cpu_milliseconds(lambda: orb.detectAndCompute(first, None)),
    "match": cpu_milliseconds(match),
    "matches": [[value + 0.5 for value in (*a[m.queryIdx].pt, *b[m.trainIdx].pt)] for m in kept],
}))
