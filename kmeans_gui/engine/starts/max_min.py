"""The max-min start: row 1, then each time the row farthest from the centres so far."""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from kmeans_gui.arrays import frozen
from kmeans_gui.engine.distances.metric import TIE
from kmeans_gui.engine.distances.pairwise import farthest_row
from kmeans_gui.engine.distances.space import MAX_K, MetricSpace
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress

_MOST_WRITTEN = 20


def farthest_rows(space: MetricSpace, first: int) -> Iterator[tuple[int, float]]:
    """Each row that is farthest from `first` and those before it, with that distance."""
    points, row = space.embedded, first
    closest = np.full(len(points), np.inf)
    while True:
        space.metric.approach(points, frozen(points[[row]]), closest)
        if not closest.any():
            return
        row = farthest_row(closest)
        yield row, float(space.as_distance(closest[[row]])[0])


def k_from_theta(space: MetricSpace, theta: float, progress: Progress) -> int:
    """How many centres there are once no row is beyond θ × the distance between the first two."""
    k, limit = 1, 0.0
    for _, distance in farthest_rows(space, 0):
        progress(k / (k + 20))
        if distance <= limit * TIE:
            break
        k, limit = k + 1, limit or theta * distance
        if k > MAX_K:
            raise Refusal(tr("This θ gives more than {most} clusters. Raise θ.", most=MAX_K))
    return k


def max_min_working(
    space: MetricSpace, k: int, theta: float | None, row_title: Callable[[int], str]
) -> list[str]:
    lines, limit = [tr("Centre 1 is the first row, row {row}.", row=row_title(0))], ""
    count = min(k - (theta is None), _MOST_WRITTEN)
    for centre, (row, distance) in enumerate(islice(farthest_rows(space, 0), count), 2):
        values = {"row": row_title(row), "distance": number(distance)}
        if centre > k:
            lines.append(
                tr(
                    "Row {row} is now the farthest, at {distance}. That is at most {limit}, "
                    "so k = {k}.",
                    limit=limit,
                    k=k,
                    **values,
                )
            )
            break
        lines.append(
            tr(
                "Row {row} is the farthest from its nearest centre, at {distance}. "
                "It becomes centre {centre}.",
                centre=centre,
                **values,
            )
        )
        if centre == 2 and theta is not None:
            limit = number(theta * distance)
            lines.append(
                tr(
                    "A further centre must be farther than θ × {distance} = {limit}.",
                    distance=number(distance),
                    limit=limit,
                )
            )
    return lines + ["…"] * (k > _MOST_WRITTEN + 1)
