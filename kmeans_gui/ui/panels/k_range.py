"""The two fields that set the range of k."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.on_demand import OnDemandResults
from kmeans_gui.ui.widgets.builders import Number, label, row


class KRange(QWidget):
    def __init__(self, on_demand: OnDemandResults, prefix: str = "") -> None:
        super().__init__()
        self._on_demand = on_demand
        self.low = Number(f"{prefix}k_low", tr("Smallest k"), 1, MAX_K - 1, self._from)
        self.high = Number(f"{prefix}k_high", tr("Largest k"), 2, MAX_K, self._to)
        self.setLayout(row(self.low, label("–"), self.high, spacing=3))

    def refresh(self) -> None:
        self.low.select(self._on_demand.k_range[0])
        self.high.select(self._on_demand.k_range[1])

    def _from(self, low: int) -> None:
        self._on_demand.choose(k_range=(low, max(self.high.value(), low + 1)))

    def _to(self, high: int) -> None:
        self._on_demand.choose(k_range=(min(self.low.value(), high - 1), high))
