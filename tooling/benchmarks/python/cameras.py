"""Times OpenCV's camera poses. Arguments: rows of a 3D point, its two pixels and a pixel that may be wrong; the camera."""
import json
import sys

import cv2
import numpy as np
from timing import cpu_milliseconds

cv2.setNumThreads(1)
points, first, second, dirty = map(np.ascontiguousarray, np.split(np.fromfile(sys.argv[1]).reshape(-1, 9), [3, 5, 7], 1))
focal, x, y = map(float, sys.argv[2:5])
camera = np.array([[focal, 0, x], [0, focal, y], [0, 0, 1]])


def camera_pose():
    turn = cv2.solvePnPRansac(points, dirty, camera, None, reprojectionError=3, confidence=0.995, flags=cv2.SOLVEPNP_AP3P)[1]
    return cv2.Rodrigues(turn)[0]


def relative_pose():
    essential, mask = cv2.findEssentialMat(first, second, camera, cv2.USAC_DEFAULT, 0.995, 1.5)
    return cv2.recoverPose(essential, first, second, camera, mask=mask)[1:3]


second_view = camera @ np.hstack(relative_pose())
print(json.dumps({
    "camera": {"milliseconds": cpu_milliseconds(camera_pose), "rotation": camera_pose().ravel().tolist()},
    "relative": {"milliseconds": cpu_milliseconds(relative_pose), "rotation": relative_pose()[0].ravel().tolist()},
    "points": {"milliseconds": cpu_milliseconds(lambda: cv2.triangulatePoints(camera @ np.eye(3, 4), second_view, first.T, second.T))},
}))
