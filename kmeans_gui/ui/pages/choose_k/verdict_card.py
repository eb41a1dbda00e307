"""The best values of k and the evidence for clusters, with buttons that act on them."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from kmeans_gui.clustering.sweeps.k_choice import KChoice
from kmeans_gui.engine.choose_k.evidence import Evidence
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.k_range import KRange
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.builders import Caption, button, column, label, row

_LEVELS = (Evidence.NONE, Evidence.WEAK, Evidence.MODERATE, Evidence.STRONG)


class EvidenceMeter(QWidget):
    """Three rising bars, of which strong evidence fills all."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(22, 15)
        self._level = 0

    def show_choice(self, choice: KChoice) -> None:
        self._level = _LEVELS.index(choice.evidence)
        self.setAccessibleName(choice.strength)
        self.setToolTip(choice.strength)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for bar in range(3):
                filled, height = bar < self._level, 7 + 4 * bar
                painter.setBrush(colours.colour("accent") if filled else QColor(colours.line))
                painter.drawRoundedRect(QRectF(7 * bar, 15 - height, 5, height), 1.5, 1.5)


class VerdictCard(QFrame):
    def __init__(self, model: Workspace) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._model = model
        self._choice: KChoice | None = None
        self.headline = Caption(kind="heading")
        font = self.headline.font()
        font.setPointSizeF(1.5 * font.pointSizeF())
        self.headline.setFont(font)
        self.meter, self.finding = EvidenceMeter(), Caption(lines=2)
        self.takers = [button("", partial(self._take, place)) for place in range(3)]
        for place, taker in enumerate(self.takers):
            taker.setObjectName(f"take_best_{place + 1}")
            taker.setCheckable(True)
        self.widen = button("", self._widen, tr("The best k may lie beyond this range. Widen it."))
        self.widen.setObjectName("widen")
        self.widen.setAccessibleName(self.widen.toolTip())
        self.widen.setProperty("kind", "primary")
        self.compute = button(
            tr("Compute"), model.on_demand.ask_for_sweep, tr("Try each k in the range.")
        )
        self.compute.setObjectName("compute_each_k")
        self.compute.setProperty("kind", "primary")
        self.range = KRange(model.on_demand, "page_")
        top = row((self.headline, 1), *self.takers)
        span = label(tr("Range of k"), "quiet"), self.range
        foot = row(self.meter, (self.finding, 1), self.compute, self.widen, *span)
        layout = column(top, foot, spacing=2)
        layout.setContentsMargins(12, 8, 10, 6)
        self.setLayout(layout)

    def show_choice(self, choice: KChoice | None) -> None:
        self._choice, on_demand = choice, self._model.on_demand
        self.range.refresh()
        self.compute.setVisible(on_demand.sweep_awaited)
        self.meter.setVisible(choice is not None)
        self.widen.setVisible(bool(choice and choice.wider))
        for place, taker in enumerate(self.takers):
            taker.setVisible(choice is not None and place < len(choice.best_k))
        if choice is None:
            self.headline.setText(
                tr("Trying each k") + "…" if on_demand.sweeping else tr("Choose k")
            )
            self.finding.setText(
                tr("Press Compute to try each k.") if on_demand.sweep_awaited else ""
            )
            return
        self.headline.setText(choice.headline)
        self.finding.setText(in_turn([said for said in (choice.finding, choice.caution) if said]))
        self.meter.show_choice(choice)
        self.widen.setText(tr("Widen to {k}", k=choice.wider) if choice.wider else "")
        for taker, k in zip(self.takers, choice.best_k, strict=False):
            taker.setText(tr("Use k = {k}", k=k))
            taker.setToolTip(tr("Cluster the rows into {k} groups.", k=k))
            taker.setChecked(k == self._model.settings.k)

    def _take(self, place: int) -> None:
        if self._choice:
            self._model.configure(k=self._choice.best_k[place])
            self.show_choice(self._choice)  # A second click must not release the button.

    def _widen(self) -> None:
        on_demand = self._model.on_demand
        if self._choice and self._choice.wider:
            on_demand.choose(k_range=(on_demand.k_range[0], self._choice.wider))
            on_demand.ask_for_sweep()
