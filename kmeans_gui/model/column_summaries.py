"""The columns' summaries, computed in the background and kept while their cells stay the same."""

from time import monotonic
from typing import TYPE_CHECKING

from kmeans_gui.data.features.column_summary import ColumnSummary, column_summary, variance_shares
from kmeans_gui.model.background.tasks import Task

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace

_PUBLISH_SECONDS = 0.2


class ColumnSummaries:
    def __init__(self, model: "Workspace") -> None:
        self._model = model
        self._known: dict[int, ColumnSummary] = {}
        self.shares: dict[int, float] = {}

    def of(self, index: int) -> ColumnSummary | None:
        """None until it is known for the table as it is now."""
        summary, table = self._known.get(index), self._model.table
        fresh = summary and index < len(table.columns) and summary.describes(table, index)
        return summary if fresh else None

    def update(self) -> None:
        """Take what has arrived, and ask for what is lacking."""
        model, table, before = self._model, self._model.table, self._known

        def summarise(task: Task) -> dict[int, ColumnSummary]:
            known, published = dict(before), monotonic()
            for index in range(len(table.columns)):
                task(index / len(table.columns))
                if index not in known or not known[index].describes(table, index):
                    known[index] = column_summary(table, index)
                if monotonic() - published > _PUBLISH_SECONDS:
                    task.publish(dict(known))
                    published = monotonic()
            return {index: known[index] for index in range(len(table.columns))}

        self._known = model.on_demand.derived("summaries", table, summarise) or before
        self.shares = {}
        if model.current and model.projection:
            features = model.projection.features
            shares = model.on_demand.derived(
                "shares", features, lambda task: features.cached(variance_shares, task)
            )
            self.shares = shares or {}
