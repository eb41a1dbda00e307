"""Bisecting k-means: from one cluster, each step splits one in two."""

from dataclasses import replace

from kmeans_gui.engine.methods.bisecting.bisector import ONE_CLUSTER, Bisector, search_splits
from kmeans_gui.engine.methods.bisecting.split_explainer import SplitExplainer
from kmeans_gui.engine.methods.bisecting.split_record import Split
from kmeans_gui.engine.methods.kmeans import KMEANS
from kmeans_gui.i18n.messages import mark

BISECTING = replace(
    KMEANS,
    name="bisecting",
    title=mark("Bisecting k-means"),
    start_rules=(ONE_CLUSTER,),
    stepper=Bisector,
    search=search_splits,
    explainer=SplitExplainer(),
    detail=Split | None,
    by_nearest_centre=False,
    grows=True,
    takes_centres=False,
    can_hold=False,
)
