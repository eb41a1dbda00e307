"""The table that compares the kinds of start."""

import numpy as np

from kmeans_gui.clustering.starts.start_comparison import REACHED, Comparison
from kmeans_gui.data.project.start_choices import STARTS
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.display_table import DisplayTable, numbers, words


def comparison_table(comparison: Comparison) -> DisplayTable:
    runs = {
        name: np.array([(t.J, t.iterations) for t in comparison.trials if t.start == name])
        for name in dict.fromkeys(trial.start for trial in comparison.trials)
    }
    Js = [found[:, 0] for found in runs.values()]
    reached = [100 * np.mean(comparison.best * REACHED >= J) for J in Js]
    columns = (
        words(tr("start"), (tr(STARTS[name].title) for name in runs)),
        numbers(tr("reach the best (%)"), np.round(reached, 1)),
        numbers(tr("mean iterations"), [found[:, 1].mean().round(1) for found in runs.values()]),
        numbers(tr("median J"), [np.median(J) for J in Js]),
        numbers(tr("worst J"), [J.max() for J in Js]),
        numbers(tr("runs"), [len(J) for J in Js]),
    )
    return DisplayTable(tr("Starts"), columns)
