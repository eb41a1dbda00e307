"""The names of the criteria for choosing k."""

from kmeans_gui.clustering.scoring import CRITERIA
from kmeans_gui.i18n.messages import tr

GAP = "gap"


def criterion_title(criterion: str) -> str:
    return tr("Gap statistic") if criterion == GAP else tr(CRITERIA[criterion])
