"""Runs some of OpenCV's OpenCL filters on a small picture."""

import hashlib

import cv2
import numpy as np

picture = (np.arange(64 * 96 * 3) * 7919 % 251).astype(np.uint8).reshape(64, 96, 3)
grey = cv2.cvtColor(cv2.UMat(picture), cv2.COLOR_BGR2GRAY)
floats = cv2.multiply(grey, grey, scale=1 / 255, dtype=cv2.CV_32F)
for result in (
    cv2.medianBlur(grey, 3),
    cv2.equalizeHist(grey),
    cv2.integral(grey),
    cv2.resize(floats, (50, 41)),
    cv2.GaussianBlur(floats, (7, 7), 1.5),
    cv2.log(floats),
):
    print(hashlib.sha256(result.get().tobytes()).hexdigest())
