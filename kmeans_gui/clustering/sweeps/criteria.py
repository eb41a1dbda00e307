"""The criteria for choosing k: scores of each clustering, and readings of the whole sweep."""

from kmeans_gui.clustering.scoring import CRITERIA
from kmeans_gui.i18n.messages import mark, tr

ELBOW, BELOW_CHORD, FALL_RATIO = "elbow", "below_chord", "fall_ratio"
GAP, ABOVE_NOISE = "gap", "above_noise"
"""Not among `SCORES`, because each is computed for a whole sweep at once."""

TITLES = {
    ELBOW: mark("J and its elbow"),
    BELOW_CHORD: mark("J below the chord"),
    FALL_RATIO: mark("Ratio of falls"),
    GAP: mark("Gap statistic"),
    ABOVE_NOISE: mark("Silhouette vs noise"),
}
_MEANINGS = {
    ELBOW: mark("J always falls as k grows. After the elbow, more clusters gain little."),
    BELOW_CHORD: mark("How far J lies below the line between its curve's ends. Higher is better."),
    FALL_RATIO: mark(
        "J's fall on the way to k, over the steepest fall after it. Higher is better."
    ),
    GAP: mark(
        "How far log J lies below that of uniform noise. It picks the smallest k within one "
        "standard error of the highest."
    ),
    ABOVE_NOISE: mark(
        "How far the silhouette exceeds that of noise like the data, in standard deviations. "
        "Above 3 is evidence for clusters."
    ),
    "silhouette": mark(
        "How much nearer the rows are to their own cluster than to the next. Higher is better."
    ),
    "calinski_harabasz": mark("The variance between clusters over that within. Higher is better."),
    "davies_bouldin": mark("How wide the clusters are for their distance apart. Lower is better."),
    "b_over_w": mark("b ÷ J. It keeps rising with k, so it picks none."),
}


def criterion_title(criterion: str) -> str:
    return tr(TITLES.get(criterion) or CRITERIA[criterion].title)


def criterion_meaning(criterion: str) -> str:
    return tr(_MEANINGS[criterion]) if criterion in _MEANINGS else criterion_title(criterion)
