"""Makes the benchmark's tables and times the peers. Each command prints one JSON value."""
import json
import sys
import time

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def make(path, rows):
    """20 numbers and one of 4 classes, as doubles, column after column."""
    x, y = make_classification(int(rows), 20, n_informative=10, n_classes=4, random_state=0)
    np.vstack([x.round(5).T, y]).tofile(path)


def read(path):
    return {"seconds": timed(lambda: pd.read_csv(path))[1]}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
