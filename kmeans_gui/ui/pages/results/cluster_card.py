"""One cluster's card: its name, size, stability, traits and typical rows."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLineEdit, QWidget

from kmeans_gui.clustering.summaries.portraits import Portrait, Trait
from kmeans_gui.clustering.summaries.stability_verdict import Grade, stability_grade, stability_word
from kmeans_gui.i18n.formatting import significant
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.builders import (
    Caption,
    button,
    column,
    label,
    plain_tip,
    row,
    with_accessible_name,
)

_STRIPE, _RADIUS = 5, 6
_BAR_WIDTH, _LONGEST_Z = 72, 2.5
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ClusterCard(QWidget):
    """A click highlights its cluster on every page, and a second click takes that back."""

    def __init__(self, model: Workspace, cluster: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self.cluster, self._suggestion = model, cluster, ""
        title = tr("cluster {number}", number=cluster + 1)
        self.setAccessibleName(title)
        self.setToolTip(tr("Click to highlight this cluster."))
        self.name = with_accessible_name(QLineEdit(), f"cluster_name_{cluster + 1}", title)
        self.name.setProperty("kind", "title")
        self.name.editingFinished.connect(self._rename)
        self.take = button(tr("Use"), self._take_suggestion)
        self.take.setProperty("kind", "small")
        self.rows, self.stability = Caption(kind="quiet"), label(kind="quiet")
        self.traits, self.typical = TraitBars(cluster), Caption(kind="quiet")
        heading = row(label(str(cluster + 1), "heading"), (self.name, 1), self.take, spacing=3)
        sizes = row((self.rows, 1), self.stability)
        layout = column(heading, sizes, self.traits, self.typical, None, spacing=3)
        layout.setContentsMargins(_STRIPE + 8, 6, 8, 3)
        self.setLayout(layout)

    def show_cluster(self, portrait: Portrait, name: str, stability: float | None) -> None:
        if not (self.name.hasFocus() and self.name.isModified()):
            self.name.setText(name)
            self.name.setCursorPosition(0)
        font = self.font()
        font.setWeight(font.Weight.DemiBold if name else font.Weight.Normal)
        self.name.setFont(font)
        self.name.setPlaceholderText(portrait.suggestion or tr("Type a name"))
        self._suggestion = portrait.suggestion
        advice = tr("The cluster's name. Click to edit it.")
        self.name.setToolTip(plain_tip(f"{name or portrait.suggestion}\n{advice}".strip()))
        self.take.setVisible(bool(portrait.suggestion) and not name)
        self.take.setToolTip(plain_tip(tr("Name this cluster “{name}”.", name=portrait.suggestion)))
        share = f"{portrait.share:.1%}" if not 0 < portrait.share < 0.0005 else "< 0.1%"
        size = tr("1 row") if portrait.size == 1 else tr("{count} rows", count=f"{portrait.size:,}")
        self.rows.setText(f"{size} · {share}")
        self.traits.show_traits(portrait.traits)
        typical = tr("Typical rows: {rows}", rows=", ".join(portrait.typical))
        self.typical.setText(typical if portrait.typical else "")
        self._show_stability(stability)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            selection = self._model.selection
            selection.highlight(None if selection.cluster == self.cluster else self.cluster)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, lit = theme.current(), self._model.selection.cluster == self.cluster
        own, area = colours.colour(self.cluster), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(own if lit else QColor(colours.line)))
            for fill in (QColor(colours.paper), colours.colour(self.cluster, 0.1 * lit)):
                painter.setBrush(fill)
                painter.drawRoundedRect(area, _RADIUS, _RADIUS)
            painter.setClipRect(0, 0, _STRIPE, self.height())
            painter.setPen(own)
            painter.setBrush(own)
            painter.drawRoundedRect(area, _RADIUS, _RADIUS)

    def _show_stability(self, jaccard: float | None) -> None:
        grade = None if jaccard is None else stability_grade(jaccard)
        self.stability.setText(
            f"{stability_word(jaccard)} {jaccard:.2f}" if jaccard is not None and grade else ""
        )
        self.stability.setToolTip(
            tr("Stability, from 0 to 1: how well this cluster is found again in resampled data.")
        )
        kind = "alert" if grade in (Grade.DOUBTFUL, Grade.UNSTABLE) else "quiet"
        if kind != self.stability.property("kind"):
            self.stability.setProperty("kind", kind)
            self.stability.style().polish(self.stability)

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self._model.rename_cluster(self.cluster, self.name.text())

    def _take_suggestion(self) -> None:
        self._model.rename_cluster(self.cluster, self._suggestion)


class TraitBars(QWidget):
    """A line for each trait: the column, a bar from the overall mean, and the cluster's value."""

    def __init__(self, cluster: int) -> None:
        super().__init__()
        self._cluster = cluster
        self._traits: Sequence[Trait] = ()

    def show_traits(self, traits: Sequence[Trait]) -> None:
        self._traits = traits = sorted(traits, key=lambda trait: trait.place)
        sentences = "\n".join(map(_sentence, traits))
        self.setAccessibleName(sentences)
        self.setToolTip(plain_tip(sentences))
        self.setFixedHeight(len(traits) * self._line_height)
        self.update()

    @property
    def _line_height(self) -> int:
        return self.fontMetrics().height() + 1

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics, height = theme.current(), self.fontMetrics(), self._line_height
        values = max(map(metrics.horizontalAdvance, ["000,000", *map(_value, self._traits)])) + 6
        middle = self.width() - values - _BAR_WIDTH / 2
        room = int(middle - _BAR_WIDTH / 2 - 6)
        with QPainter(self) as painter:
            for line, trait in enumerate(self._traits):
                area = QRectF(0, line * height, self.width(), height)
                name = trait.column + ("" if trait.category is None else f": {trait.category}")
                name = " ".join(name.split())
                painter.drawText(
                    area, _LEFT, metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room)
                )
                painter.drawText(area, _RIGHT, _value(trait))
                track = QRectF(middle - _BAR_WIDTH / 2, area.center().y() - 3, _BAR_WIDTH, 7)
                painter.fillRect(track, QColor(colours.window))
                reach = max(-1.0, min(trait.z / _LONGEST_Z, 1.0)) * _BAR_WIDTH / 2
                bar = QRectF(middle, track.top(), reach, track.height()).normalized()
                painter.fillRect(bar, colours.colour(self._cluster))
                painter.fillRect(QRectF(middle, track.top() - 2, 1, 11), QColor(colours.quiet))


def _value(trait: Trait) -> str:
    return significant(trait.value) if trait.category is None else f"{trait.value:.0%}"


def _sentence(trait: Trait) -> str:
    if trait.category is not None:
        return tr(
            "{column} is {category} in {share} of its rows, and in {overall} of all.",
            column=trait.column,
            category=trait.category,
            share=_value(trait),
            overall=f"{trait.overall:.0%}",
        )
    return tr(
        mark("{column}: geometric mean {mean}, against {overall} in all rows (z = {z}).")
        if trait.logged
        else mark("{column}: mean {mean}, against {overall} in all rows (z = {z})."),
        column=trait.column,
        mean=_value(trait),
        overall=significant(trait.overall),
        z=f"{trait.z:+z.2f}",
    )
