"""Bootstrap stability in words."""

import math
from enum import Enum

from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.stability import RESAMPLES, most_rows
from kmeans_gui.i18n.messages import in_turn, mark, tr, with_and


class Grade(Enum):
    """Hennig's guidance: the least mean Jaccard index for each word."""

    HIGHLY_STABLE = 0.85, mark("highly stable")
    STABLE = 0.75, mark("stable")
    DOUBTFUL = 0.6, mark("doubtful")
    UNSTABLE = 0.0, mark("unstable")

    def __init__(self, least: float, word: str) -> None:
        self.least, self.word = least, word


def stability_grade(jaccard: float) -> Grade | None:
    """Of the index to two decimals, as it is shown. None for an empty cluster."""
    if math.isnan(jaccard):
        return None
    return next(grade for grade in Grade if round(jaccard, 2) >= grade.least)


def stability_word(jaccard: float) -> str:
    grade = stability_grade(jaccard)
    return tr(grade.word) if grade else ""


def stability_sentence(result: Result) -> str:
    grades = [stability_grade(jaccard) for jaccard in result.stability]
    wordings = {
        Grade.DOUBTFUL: (
            mark("The members of cluster {clusters} are in doubt."),
            mark("The members of clusters {clusters} are in doubt."),
        ),
        Grade.UNSTABLE: (
            mark("Cluster {clusters} is unstable, and should not be trusted."),
            mark("Clusters {clusters} are unstable, and should not be trusted."),
        ),
    }
    warnings = [
        tr(wording[len(numbers) > 1], clusters=with_and(numbers))
        for grade, wording in wordings.items()
        if (numbers := [str(j + 1) for j, own in enumerate(grades) if own is grade])
    ]
    if warnings:
        return in_turn(warnings)
    if Grade.STABLE in grades:
        return tr("Every cluster is stable.")
    return tr("Every cluster is highly stable.")


def stability_method(result: Result) -> str:
    how = tr(
        "Stability is a cluster's mean Jaccard index with its best match in {count} bootstrap "
        "resamples, each clustered again (Hennig, 2007).",
        count=RESAMPLES,
    )
    most = most_rows(result.prepared.problem, result.k)
    if len(result.point_labels) <= most:
        return how
    sampled = tr("They were drawn from a sample of about {rows} rows.", rows=f"{most:,}")
    return f"{how} {sampled}"
