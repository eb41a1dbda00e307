"""The clusters' cards, one below another. Only those that come into view are made."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.summaries.portraits import Portrait
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.pages.results.cluster_card import ClusterCard

_GAP = 6


class CardList(QScrollArea):
    def __init__(self, model: Workspace) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName("cards")
        self.setAccessibleName(tr("Clusters"))
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 30)
        self._model, self._holder = model, QWidget()
        self.setWidget(self._holder)
        self.cards: dict[int, ClusterCard] = {}
        self._portraits: Sequence[Portrait] = ()
        self._names: Sequence[str] = ()
        self._stability: Floats | None = None
        self._stride, self._focus = 1, model.selection.cluster
        self.verticalScrollBar().valueChanged.connect(self._lay_out)

    def show_clusters(
        self, portraits: Sequence[Portrait], names: Sequence[str], stability: Floats | None
    ) -> None:
        self._portraits, self._names, self._stability = portraits, names, stability
        if portraits:
            # The largest cluster is not empty, so its card has every line.
            largest = max(range(len(portraits)), key=lambda cluster: portraits[cluster].size)
            self._stride = self._card(largest).sizeHint().height() + _GAP
            self._holder.setMinimumHeight(len(portraits) * self._stride - _GAP)
        focus = self._model.selection.cluster
        if focus != self._focus and focus is not None:
            self.ensureVisible(0, int((focus + 0.5) * self._stride), 0, self._stride // 2)
        self._focus = focus
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def _lay_out(self) -> None:
        top, view = self.verticalScrollBar().value(), self.viewport()
        # One beyond each end, so that the Tab key can go on to it.
        first, last = top // self._stride - 1, (top + view.height()) // self._stride + 1
        wanted = range(max(first, 0), min(last + 1, len(self._portraits)))
        for cluster, card in self.cards.items():
            if cluster not in wanted:
                card.hide()
        for cluster in wanted:
            card = self._card(cluster)
            card.setGeometry(0, cluster * self._stride, view.width(), self._stride - _GAP)
            card.show()

    def _card(self, cluster: int) -> ClusterCard:
        if cluster not in self.cards:
            self.cards[cluster] = ClusterCard(self._model, cluster, self._holder)
        stability = None if self._stability is None else float(self._stability[cluster])
        self.cards[cluster].show_cluster(self._portraits[cluster], self._names[cluster], stability)
        return self.cards[cluster]
