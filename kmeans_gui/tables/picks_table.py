"""What each criterion picks for k, and the result of their vote."""

from kmeans_gui.clustering.sweeps.criteria import criterion_title
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.display_table import DisplayTable, Mark, numbers, words


def picks_table(sweep: Sweep) -> DisplayTable:
    choice = sweep.choice()
    rows = {criterion_title(name): ranking for name, ranking in choice.rankings.items() if ranking}
    rows[tr("All together")] = list(choice.best_k)
    columns = [words(tr("criterion"), rows)]
    for place, title in enumerate((tr("best k"), tr("second"), tr("third"))):
        picks = [ranking[place] if place < len(ranking) else None for ranking in rows.values()]
        columns.append(numbers(title, picks))
    marks: dict[tuple[int, int], Mark] = {
        (row, 1 + place): "best"
        for row, ranking in enumerate(rows.values())
        for place, k in enumerate(ranking[:3])
        if k == choice.best_k[0]
    }
    return DisplayTable(tr("Each criterion's picks"), tuple(columns), marks=marks)
