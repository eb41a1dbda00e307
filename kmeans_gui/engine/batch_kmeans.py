"""k-means on many small samples in one call, as resampling and simulation need."""

import numpy as np

from kmeans_gui.arrays import Floats, Labels, Rows, frozen
from kmeans_gui.engine.compiled.kernel import kernel, subroutine, vectorised, where
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.progress import Progress

_MOST_ITERATIONS = 100
_STILL_FALLING = 1 - 1e-4


def batch_kmeans(
    points: Floats,
    samples: list[Rows],
    k: int,
    restarts: int,
    rng: np.random.Generator,
    progress: Progress,
    also_from: Floats | None = None,
) -> list[Labels]:
    """The labels of each sample of `points` (n, d), from the best of several runs of Lloyd's.

    There are `restarts` runs from greedy k-means++, and one from the centres `also_from` (k, d).
    """
    bounds = np.cumsum([0, *map(len, samples)])
    labels = np.zeros(bounds[-1], np.int32)
    _fit_samples.over_rows(
        len(samples),
        (restarts + 1) * max(map(len, samples)) * row_work(k, points.shape[1]),
        frozen(points),
        np.concatenate(samples),
        bounds,
        frozen(points[:0] if also_from is None else also_from),
        rng.random((len(samples), restarts, k, 2 + int(np.log(k)))),
        labels,
        progress=progress,
        chunk=1,
    )
    return np.split(labels, bounds[1:-1])


@kernel
def _fit_samples(
    start: int,
    stop: int,
    points: Floats,
    rows: Rows,
    bounds: Rows,
    also_from: Floats,
    draws: Floats,
    labels: Labels,
) -> None:
    restarts, k, columns = draws.shape[1], draws.shape[2], points.shape[1]
    for sample in range(start, stop):
        first, size = bounds[sample], bounds[sample + 1] - bounds[sample]
        block, centres = np.empty((columns, size)), np.empty((k, columns))
        for i in range(size):
            for column in range(columns):
                block[column, i] = points[rows[first + i], column]
        own, lowest = np.zeros(size, np.int64), np.inf
        for attempt in range(-1 if len(also_from) else 0, restarts):
            if attempt < 0:
                centres = also_from.copy()
            else:
                _seed(block, draws[sample, attempt], centres)
            J = _lloyd(block, centres, own)
            if lowest > J:
                lowest = J
                for i in range(size):
                    labels[first + i] = own[i]


@subroutine
def _squares(block: Floats, centre: Floats, out: Floats) -> None:
    """Write the squared distances from the points in `block` (d, m) to one centre."""
    for i in vectorised(len(out)):
        out[i] = 0.0
    for column in range(len(centre)):
        value, line = centre[column], block[column]
        for i in vectorised(len(out)):
            out[i] += (line[i] - value) * (line[i] - value)


@subroutine
def _seed(block: Floats, draws: Floats, centres: Floats) -> None:
    """Fill `centres` by greedy k-means++, with the uniform numbers `draws` (k, candidates)."""
    size = block.shape[1]
    closest, trial, kept = np.ones(size), np.empty(size), np.empty(size)
    centre = np.empty(len(block))
    for j in range(len(centres)):
        ends, least = closest.cumsum(), np.inf
        for candidate in range(draws.shape[1] if j else 1):
            target, row, last = draws[j, candidate] * ends[-1], 0, size - 1
            while row < last:
                middle = (row + last) // 2
                row, last = (middle + 1, last) if ends[middle] <= target else (row, middle)
            for column in range(len(centre)):
                centre[column] = block[column, row]
            _squares(block, centre, trial)
            for i in vectorised(size if j else 0):
                trial[i] = where(trial[i] < closest[i], trial[i], closest[i])
            total = trial.sum()
            if total < least:
                least, trial, kept = total, kept, trial
                for column in range(len(centre)):
                    centres[j, column] = centre[column]
        closest, kept = kept, closest


@subroutine
def _lloyd(block: Floats, centres: Floats, own: Rows) -> float:
    """Iterate from `centres`, and leave the labels in `own`. Returns J."""
    columns, size = block.shape
    least, terms, J = np.empty(size), np.empty(size), np.inf
    for _ in range(_MOST_ITERATIONS):
        for i in vectorised(size):
            least[i] = np.inf
        for j in range(len(centres)):
            _squares(block, centres[j], terms)
            for i in vectorised(size):
                nearer = terms[i] < least[i]
                own[i] = where(nearer, j, own[i])
                least[i] = where(nearer, terms[i], least[i])
        before, J = J, least.sum()
        if before * _STILL_FALLING <= J:
            break
        sums, counts = np.zeros(centres.shape), np.zeros(len(centres))
        for i in range(size):
            cluster = np.uint32(own[i])
            counts[cluster] += 1
            for column in range(columns):
                sums[cluster, column] += block[column, i]
        for j in range(len(centres)):
            for column in range(columns if counts[j] else 0):
                centres[j, column] = sums[j, column] / counts[j]
    return J
