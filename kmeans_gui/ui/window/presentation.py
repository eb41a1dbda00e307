"""Full screen for a projector: the scatter, J and the step's sentence."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeyEvent, QResizeEvent

from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.hints import run_hint
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.curve_panels import run_curve
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.run_controls import step_sentence
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.plot.scatter_view import ScatterView
from kmeans_gui.ui.widgets.builders import Caption, column, label, row

_Key = Qt.Key
_PIXELS_PER_ZOOM = 480


class Presentation(Panel):
    """A presenter's clicker sends Page Down and Page Up, and F5 from its play button."""

    def __init__(self, model: Workspace) -> None:
        super().__init__(model, model.selection.changed, model.on_demand.changed, card=True)
        self.setObjectName("presentation_window")
        self.setWindowTitle(tr("Presentation"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.plot = ScatterView(model, lambda: model.projection, "presented_scatter")
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.curve = ChartView("presented_history", tr("J by iteration"))
        self.sentence = Caption(lines=3)
        hint = tr(
            "→ step · ← back · Enter run · Home start · P pin · N new start · B find best · "
            "Esc leave"
        )
        keys = label(hint, "quiet")
        keys.setAlignment(Qt.AlignmentFlag.AlignRight)
        plots = row((self.plot, 7), (column(None, (self.curve, 4), None), 3), spacing=12)
        self.setLayout(column((plots, 1), self.sentence, keys, margin=18))

    def refresh(self) -> None:
        self.plot.refresh()
        self.curve.show_chart(run_curve(self.model))
        hint = run_hint(self.model)
        said = step_sentence(self.model, decimals=2).replace(" = ", "\u00a0=\u00a0")
        self.sentence.setText("\n".join(filter(None, [said, hint.text if hint else ""])))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        zoom = max(1.0, min(self.height(), self.width() * 0.7) / _PIXELS_PER_ZOOM)
        font = QFont(self.font())
        font.setPixelSize(round(17 * zoom))
        self.sentence.setFont(font)
        for view in (self.plot, self.curve):
            view.set_zoom(zoom)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model, player = self.model, self.model.player
        bindings: dict[tuple[Qt.Key, ...], Callable[[], object]] = {
            (_Key.Key_Right, _Key.Key_Down, _Key.Key_Space, _Key.Key_PageDown): player.step,
            (_Key.Key_Left, _Key.Key_Up, _Key.Key_Backspace, _Key.Key_PageUp): player.back,
            (_Key.Key_Return, _Key.Key_Enter, _Key.Key_F5): player.toggle,
            (_Key.Key_Home,): player.rewind,
            (_Key.Key_End,): player.finish,
            (_Key.Key_P,): lambda: model.pin(model.pinned is None),
            (_Key.Key_N,): model.reroll,
            (_Key.Key_B,): model.find_best,
            (_Key.Key_Escape, _Key.Key_F11): self.close,
        }
        for keys, act in bindings.items():
            if event.key() in keys:
                act()
