"""The criteria for choosing k: the scores that a sweep shows, and the gap statistic."""

from kmeans_gui.clustering.scoring import CRITERIA
from kmeans_gui.i18n.messages import tr

GAP = "gap"
"""Not one of `SCORES`, because it is computed for a whole sweep at once."""


def criterion_title(criterion: str) -> str:
    return tr("Gap statistic") if criterion == GAP else tr(CRITERIA[criterion].title)
