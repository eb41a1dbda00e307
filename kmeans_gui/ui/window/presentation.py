"""Full screen for a projector: the scatter, J or the Working, and the step's sentence."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton

from kmeans_gui.clustering.result import Result
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.engine.frames import Phase
from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.explain.arithmetic import update_lines
from kmeans_gui.explain.worked_step import WorkedStep
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.hints import run_hint
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.paged import Pages
from kmeans_gui.ui.panels.curve_panels import run_curve
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.run_controls import step_sentence
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.plot.picture_view import PictureView
from kmeans_gui.ui.plot.scatter_view import ScatterView
from kmeans_gui.ui.widgets.builders import Caption, column, row, stacked
from kmeans_gui.ui.widgets.table_view import DisplayTableView

_Key = Qt.Key
_PIXELS_PER_ZOOM = 480
_WORKING_LINES = 4


class _Binding(NamedTuple):
    """`title` names the first of its `keys`, and is its button's text."""

    title: str
    keys: tuple[Qt.Key, ...]
    act: Callable[[], object]


class Presentation(Panel):
    """A presenter's clicker sends Page Down and Page Up, and F5 from its play button."""

    def __init__(self, model: Workspace) -> None:
        signals = model.selection.changed, model.on_demand.changed, model.noticed
        super().__init__(model, *signals, card=True)
        self.setObjectName("presentation_window")
        self.setWindowTitle(tr("Presentation"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._shows = {"caption": True, "working": False}
        self.title, self.caption = Caption(kind="heading"), Caption(kind="quiet", lines=2)
        self.plot = ScatterView(model, lambda: model.projection, "presented_scatter")
        self.picture = PictureView(model, "presented_picture")
        self.curve = ChartView("presented_history", tr("J by iteration"))
        self.table = DisplayTableView("presented_working", tr("Working"))
        self.arithmetic = Caption(lines=_WORKING_LINES)
        self.sentence = Caption(lines=2)
        for view in (self.plot, self.table):
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._curve = stacked(None, (self.curve, 4), None)
        self._working = stacked((self.table, 1), self.arithmetic)
        self._bindings = self._bind()
        buttons = [_button(binding) for binding in self._bindings]
        keys = stacked(row(None, *buttons, spacing=0))
        # On a narrow projector the buttons shrink, rather than make the window wider than it.
        keys.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        plots = row(
            (self.picture, 9), (self.plot, 7), (self._curve, 3), (self._working, 10), spacing=12
        )
        parts = self.title, self.caption, (plots, 1), self.sentence, keys
        self.setLayout(column(*parts, margin=16, spacing=4))

    def refresh(self) -> None:
        model, working = self.model, self._shows["working"]
        shape = [model.table.name, tr(model.method.title), f"k = {model.settings.k}"]
        self.title.setText(" · ".join(filter(None, shape)))
        self.caption.setText(model.state.caption)
        self.caption.setVisible(self._shows["caption"] and bool(model.state.caption))
        has_picture = model.table.picture is not None
        self.picture.setVisible(has_picture and not working)
        self.picture.refresh()
        self._curve.setVisible(not (working or has_picture))
        self._working.setVisible(working)
        self.plot.refresh()
        if working:
            roots = model.on_demand.plain_distances
            written = model.on_demand.about(
                "presented", lambda result, _progress: _written_out(result, roots), roots
            )
            pages, text = written or (None, "")
            self.table.show_table(pages)
            self.arithmetic.setText(text)
        else:
            self.curve.show_chart(run_curve(model))
        hint = model.notice or run_hint(model)
        said = step_sentence(model, decimals=2)
        self.sentence.setText("\n".join(filter(None, [said, hint.text if hint else ""])))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        zoom = max(1.0, min(self.height(), self.width() * 0.7) / _PIXELS_PER_ZOOM)
        sizes = {self.title: 15, self.caption: 13, self.sentence: 17, self.arithmetic: 14}
        for widget, size in (*sizes.items(), (self.table, 11), (self.table.horizontalHeader(), 10)):
            font = QFont(self.font())
            font.setPixelSize(round(size * zoom))
            widget.setFont(font)
        self.table.verticalHeader().setDefaultSectionSize(self.table.fontMetrics().height() + 5)
        for view in (self.plot, self.curve):
            view.set_zoom(zoom)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.model.notify(None)
        for binding in self._bindings:
            if event.key() in binding.keys:
                binding.act()

    def _bind(self) -> list[_Binding]:
        model, player = self.model, self.model.player
        forward = _Key.Key_Right, _Key.Key_Down, _Key.Key_Space, _Key.Key_PageDown
        backward = _Key.Key_Left, _Key.Key_Up, _Key.Key_Backspace, _Key.Key_PageUp
        return [
            _Binding(tr("← back"), backward, player.back),
            _Binding(tr("→ step"), forward, player.step),
            _Binding(
                tr("Enter run"), (_Key.Key_Return, _Key.Key_Enter, _Key.Key_F5), player.toggle
            ),
            _Binding(tr("Home start"), (_Key.Key_Home,), player.rewind),
            _Binding(tr("End finish"), (_Key.Key_End,), player.finish),
            _Binding(tr("H halves"), (_Key.Key_H,), lambda: player.set_half(not player.half)),
            _Binding("− k", (_Key.Key_Minus,), partial(self._change_k, -1)),
            _Binding("+ k", (_Key.Key_Plus, _Key.Key_Equal), partial(self._change_k, 1)),
            _Binding(tr("N new start"), (_Key.Key_N,), model.reroll),
            _Binding(tr("B best"), (_Key.Key_B,), model.find_best),
            _Binding(tr("P pin"), (_Key.Key_P,), lambda: model.pin(model.pinned is None)),
            _Binding(tr("W working"), (_Key.Key_W,), partial(self._toggle, "working")),
            _Binding(tr("C caption"), (_Key.Key_C,), partial(self._toggle, "caption")),
            _Binding(tr("[ previous"), (_Key.Key_BracketLeft,), partial(self._turn_example, -1)),
            _Binding(
                tr("] next example"), (_Key.Key_BracketRight,), partial(self._turn_example, 1)
            ),
            _Binding(tr("Esc leave"), (_Key.Key_Escape, _Key.Key_F11), self.close),
        ]

    def _toggle(self, part: str) -> None:
        self._shows[part] = not self._shows[part]
        self.refresh()

    def _change_k(self, by: int) -> None:
        self.model.configure(k=min(max(self.model.settings.k + by, 1), MAX_K))

    def _turn_example(self, by: int) -> None:
        keys, current = list(EXAMPLES), self.model.files.example
        place = keys.index(current) + by if current else min(by, 0)
        self.model.files.open_example(keys[place % len(keys)])


def _button(binding: _Binding) -> QToolButton:
    made = QToolButton(autoRaise=True)
    made.setText(binding.title)
    made.setStyleSheet("padding: 0")
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.clicked.connect(lambda: binding.act())
    return made


def _written_out(result: Result, roots: bool) -> tuple[Pages, str]:
    worked = WorkedStep(result, roots)
    lines = update_lines(result) if result.frame.phase is Phase.UPDATE else []
    if len(lines) > _WORKING_LINES:
        lines[_WORKING_LINES - 1 :] = ["…"]
    return worked.options() or worked.distances(), "\n".join(lines)
