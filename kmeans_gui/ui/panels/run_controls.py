"""The buttons that drive a run, its totals, and the timeline."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QSlider

from kmeans_gui.explain.held_assignment import derivation, is_held
from kmeans_gui.explain.narration import sentence
from kmeans_gui.i18n.formatting import number, significant, up_to
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.player import SPEEDS
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.run_tables import totals
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import (
    ActionButton,
    Actions,
    Caption,
    column,
    label,
    row,
    switch,
    tool_button,
    with_accessible_name,
)

_TOTALS = 5
_MOST_ROWS_BY_HAND = 40
"""The totals of a table this small keep the digits that a hand calculation is checked by."""


def step_sentence(model: Workspace, decimals: int = 6) -> str:
    result = model.result
    if result is None:
        return ""
    return derivation(result) if is_held(result) else sentence(result, model.player.half, decimals)


class RunControls(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.player.changed)
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, name in enumerate(("step", "run", "reset", "find_best")):
            pushed = ActionButton(actions[name], primary=name == "step", with_icon=name != "step")
            pushed.setMinimumHeight(30)
            grid.addWidget(pushed, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        half = actions["half_steps"]
        self.half = switch("half", half.text(), model.player.set_half, half.toolTip())
        self.speed = _slider("speed", tr("Speed"))
        self.speed.setMaximum(len(SPEEDS) - 1)
        self.speed.setValue(SPEEDS.index(model.player.speed))
        self.speed.valueChanged.connect(lambda place: model.player.set_speed(SPEEDS[place]))
        pace = row(self.half, None, label(tr("Speed")), (self.speed, 3))
        self.setLayout(column(grid, pace))

    def refresh(self) -> None:
        player = self.model.player
        self.half.setChecked(player.half)
        self.speed.setValue(SPEEDS.index(player.speed))
        self.speed.setToolTip(tr("Steps a second: {speed}", speed=up_to(player.speed)))


class TotalsPanel(Panel):
    def __init__(self, model: Workspace) -> None:
        super().__init__(model, card=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 5, 8, 5)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        self.lines = [
            (label(kind="heading"), Caption(kind="quiet"), label()) for _ in range(_TOTALS)
        ]
        for place, line in enumerate(self.lines):
            line[2].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            line[2].setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            for position, part in enumerate(line):
                grid.addWidget(part, place, position)
        self.meaning = label(kind="quiet", wrap=True)
        grid.addWidget(self.meaning, _TOTALS, 0, 1, 3)

    def refresh(self) -> None:
        result = self.model.result
        shown = totals(result, self.model.method)
        by_hand = result is None or len(result.point_labels) <= _MOST_ROWS_BY_HAND
        write = number if by_hand else significant
        for place, (symbol, formula, value) in enumerate(self.lines):
            for part in (symbol, formula, value):
                part.setVisible(place < len(shown))
            if place < len(shown):
                total = shown[place]
                symbol.setText(total.symbol)
                formula.setText(total.formula, total.meaning)
                value.setText(write(total.value))
                value.setAccessibleName(total.meaning)
                symbol.setToolTip(total.meaning)
                value.setToolTip(f"{total.meaning}\n{up_to(total.value)}")
        self.meaning.setText(shown[0].meaning)
        self.meaning.setVisible(len(shown) == 1)


class Timeline(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.player.changed, card=True)
        self.slider = _slider("timeline", tr("Timeline"))
        self.slider.setToolTip(tr("Drag to any step of the run."))
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.slider.valueChanged.connect(lambda place: model.player.seek(place * self._stride))
        self.sentence = Caption(lines=2)
        self.sentence.setObjectName("sentence")
        buttons = (tool_button(actions[name]) for name in ("rewind", "back", "step", "finish"))
        layout = row(row(*buttons, spacing=0), (self.slider, 2), (self.sentence, 7), spacing=12)
        layout.setContentsMargins(4, 2, 8, 2)
        self.setLayout(layout)

    @property
    def _stride(self) -> int:
        return 1 if self.model.player.half else 2

    def refresh(self) -> None:
        run = self.model.run
        self.sentence.setText(step_sentence(self.model))
        self.slider.setEnabled(run is not None)
        # Until the run's end is known, there is always one more step to go to.
        last = (run.frame_count - 1) // self._stride + (not run.complete) if run else 0
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(last)
            self.slider.setTickInterval(1 + last // 40)
            if not self.slider.isSliderDown() and "move" not in self.model.tasks:
                self.slider.setValue(-(-run.result.index // self._stride) if run else 0)


def _slider(name: str, title: str) -> QSlider:
    slider = with_accessible_name(QSlider(Qt.Orientation.Horizontal), name, title)
    slider.setPageStep(1)
    slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return slider
