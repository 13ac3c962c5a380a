"""The Safari conquest as an engineer would write it with OpenCV, scikit-image or SciPy.

python-peers.ts drives this with a line of JSON per request. A board is an array of ranks, 0 for the
strongest animal, so that one comparison makes the mask of prey.
"""

import hashlib
import json
import sys
import time

import cv2
import numpy as np
from scipy import ndimage
from skimage.segmentation import flood

EIGHT_NEIGHBOURS = np.ones((3, 3), dtype=bool)


def passable(ranks, start):
    mask = ranks > ranks[start]
    mask[start] = True
    return mask


def with_opencv(ranks, start):
    image = passable(ranks, start).view(np.uint8)
    cv2.floodFill(image, None, start[::-1], 2, flags=8)
    return image == 2


def with_skimage(ranks, start):
    return flood(passable(ranks, start).view(np.uint8), start, connectivity=2)


def with_scipy(ranks, start):
    labels, _ = ndimage.label(passable(ranks, start), EIGHT_NEIGHBOURS)
    return labels == labels[start]


def map_with_scipy(ranks, _start):
    """Labels each predator's prey once, then adds up the distinct regions around each predator."""
    counts = np.ones(ranks.shape, dtype=np.int32)
    stride = ranks.shape[1] + 2
    steps = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1]
    for rank in range(ranks.max()):
        labels = ndimage.label(np.pad(ranks > rank, 1), EIGHT_NEIGHBOURS)[0].ravel()
        sizes = np.bincount(labels).astype(np.int32)
        sizes[0] = 0
        predators = ranks == rank
        cells = np.flatnonzero(np.pad(predators, 1))
        around = [labels[cells + step] for step in steps]
        total = np.ones(len(cells), dtype=np.int32)
        for index, regions in enumerate(around):
            is_new = np.ones(len(cells), dtype=bool)
            for earlier in around[:index]:
                is_new &= regions != earlier
            total += sizes[regions] * is_new
        counts[predators] = total
    return counts


PEERS = {
    "OpenCV": with_opencv,
    "scikit-image": with_skimage,
    "SciPy": with_scipy,
    "SciPy map": map_with_scipy,
}


def read_board(request):
    rank_of = np.zeros(128, dtype=np.uint8)
    for rank, letter in enumerate(request["strongestFirst"]):
        rank_of[ord(letter)] = rank
    ranks = rank_of[np.array([list(row.encode()) for row in request["board"]])]
    return ranks, (request["start"]["row"] - 1, request["start"]["column"] - 1)


def main():
    for line in sys.stdin:
        request = json.loads(line)
        if "board" in request:
            ranks, start = read_board(request)
            continue
        began = time.perf_counter()
        answer = PEERS[request["peer"]](ranks, start)
        milliseconds = 1000 * (time.perf_counter() - began)
        digest = hashlib.sha256(answer.tobytes()).hexdigest() if request["withDigest"] else ""
        print(json.dumps({"milliseconds": milliseconds, "digest": digest}), flush=True)


if __name__ == "__main__":
    main()
