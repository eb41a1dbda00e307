"""Centres and totals written out term by term."""

from collections.abc import Callable, Iterator
from fractions import Fraction

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.result import Result
from kmeans_gui.i18n.formatting import number, point
from kmeans_gui.i18n.messages import tr

_MOST_MEMBERS = 12
_MOST_COLUMNS = 6
_MOST_TERMS = 40


def update_lines(result: Result) -> list[str]:
    """Such as c1 = ((0+2+1)/3, (0+2+1)/3) = (1, 1), for each centre."""
    return [
        " = ".join([f"c{cluster + 1}", *_centre_steps(result, cluster, centre)])
        for cluster, centre in enumerate(result.centres.tolist())
    ]


def total_lines(result: Result) -> list[str]:
    method = result.prepared.method
    lines = [_sum_line(f"J = {method.formula}", result.costs, result.J)]
    if result.E is not None:
        lines.append(_sum_line("E = Σ‖x − c‖", np.sqrt(result.costs), result.E))
    return lines


def _centre_steps(result: Result, cluster: int, centre: list[float | str]) -> Iterator[str]:
    features, kind = result.prepared.features, result.prepared.method.centre_kind
    members = np.flatnonzero(result.point_labels == cluster)
    size, listed = len(members), members
    if size > _MOST_MEMBERS:
        listed = members[[0, 1, 2, -1]]
    more = ["…"] if len(centre) > _MOST_COLUMNS else []

    def cells(values: list, write: Callable[[float], str] = _short) -> list[str]:
        texts = [value if isinstance(value, str) else write(value) for value in values]
        return [*texts[:3], "…", texts[-1]] if size > len(listed) else texts

    def added(values: list[float]) -> str:
        return "+".join(cells(values)).replace("+-", "−")

    if kind == "direction":
        units = result.prepared.problem.embedded
        sums = [added(column) for column in units[listed].T[:_MOST_COLUMNS].tolist()]
        length = number(float(np.linalg.norm(units[members].sum(axis=0))))
        yield f"{point([*sums, *more])} / {length}"
    else:
        parts = []
        for values in list(zip(*features.decode(features.points[listed]), strict=True))[
            :_MOST_COLUMNS
        ]:
            if isinstance(values[0], str):
                parts.append(tr("mode({values})", values=", ".join(cells(list(values)))))
            elif kind == "median":
                parts.append(tr("median({values})", values=", ".join(cells(list(values)))))
            else:
                parts.append(f"({added(list(values))})/{size}")
        yield point([*parts, *more])
    decimals = point([*centre[:_MOST_COLUMNS], *more])
    if kind in ("mean", "prototype") and size <= _MOST_MEMBERS:
        exact = point([*(_as_fraction(value, size) for value in centre[:_MOST_COLUMNS]), *more])
        if exact != decimals:
            yield exact
    yield decimals


def _short(value: float) -> str:
    return number(value, 4)


def _as_fraction(value: float | str, size: int) -> float | str:
    """14/3 for a mean of whole numbers that decimals cannot write."""
    if isinstance(value, str) or abs(value) > 1e6 or abs(value - round(value, 6)) < 1e-9:
        return value
    total = round(value * size)
    return str(Fraction(total, size)) if abs(total - value * size) < 1e-9 else value


def _sum_line(head: str, terms: Floats, total: float) -> str:
    if len(terms) > _MOST_TERMS:
        written = [*map(number, terms[:5].tolist()), "…", number(float(terms[-1]))]
    else:
        written = list(map(number, terms.tolist()))
    return f"{head} = {' + '.join(written)} = {number(total)}"
