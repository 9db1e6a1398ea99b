"""Times OpenCV's camera poses. Arguments: rows of a 3D point, its two pixels and a pixel that may be wrong; the camera; the number of draws."""
import json
import sys

import cv2
import numpy as np
from timing import cpu_milliseconds

cv2.setNumThreads(1)
draws = [
    [np.ascontiguousarray(part) for part in np.split(rows, [3, 5, 7], 1)]
    for rows in np.fromfile(sys.argv[1]).reshape(int(sys.argv[5]), -1, 9)
]
_, first, second, _ = draws[0]
focal, x, y = map(float, sys.argv[2:5])
camera = np.array([[focal, 0, x], [0, focal, y], [0, 0, 1]])


def camera_pose(draw):
    points, _, _, dirty = draw
    turn = cv2.solvePnPRansac(points, dirty, camera, None, reprojectionError=3, confidence=0.995, flags=cv2.SOLVEPNP_AP3P)[1]
    return cv2.Rodrigues(turn)[0]


def relative_pose(first, second):
    essential, mask = cv2.findEssentialMat(first, second, camera, cv2.USAC_DEFAULT, 0.995, 1.5)
    return cv2.recoverPose(essential, first, second, camera, mask=mask)[1:3]


def measure(rotation_of):
    return {
        "milliseconds": cpu_milliseconds(lambda: [rotation_of(draw) for draw in draws]) / len(draws),
        "rotations": [rotation_of(draw).ravel().tolist() for draw in draws],
    }


second_view = camera @ np.hstack(relative_pose(first, second))
print(json.dumps({
    "camera": measure(camera_pose),
    "relative": measure(lambda draw: relative_pose(draw[1], draw[2])[0]),
    "dirtyRelative": measure(lambda draw: relative_pose(draw[1], draw[3])[0]),
    "points": {"milliseconds": cpu_milliseconds(lambda: cv2.triangulatePoints(camera @ np.eye(3, 4), second_view, first.T, second.T))},
}))
