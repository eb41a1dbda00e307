"""Small builders that keep the panels short, named for screen readers, and plain-texted."""

import re
from collections.abc import Callable, Mapping
from html import escape
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QFont, QFontInfo, QFontMetrics, QPainter, QPaintEvent, QValidator
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Widget = TypeVar("Widget", bound=QWidget)
Actions = Mapping[str, QAction]
"""The window's actions by name."""
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""What a row or column holds: a pair has a stretch factor, and None is empty stretch."""

_TYPING_PAUSE_MS = 700


def row(*items: Item, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, margin, spacing)


def column(*items: Item, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, margin, spacing)


def stacked(*items: Item, spacing: int = 6) -> QWidget:
    """A column as one widget."""
    holder = QWidget()
    holder.setLayout(column(*items, spacing=spacing))
    return holder


def halves(left: QWidget, right: QWidget, share: float) -> QBoxLayout:
    """Side by side with a handle between them, the left at first taking `share` of the width."""
    splitter = QSplitter(childrenCollapsible=False)
    splitter.addWidget(left)
    splitter.addWidget(right)
    splitter.setSizes([round(1000 * share), round(1000 * (1 - share))])
    return row(splitter)


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("kind", kind)
    made.setText(text)
    return made


class Caption(QLabel):
    """Text that never widens its layout: one line is elided, and several shrink to fit."""

    def __init__(self, text: str = "", kind: str = "", lines: int = 1) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._lines = lines
        self.setText(text)

    def setText(self, text: str, tip: str = "") -> None:
        if text != self.text() or tip:
            super().setText(text)
            self.setToolTip(plain_tip(tip or text))

    def sizeHint(self) -> QSize:
        return QSize(20, self._lines * self.fontMetrics().lineSpacing() + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.text().replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")
        font, area = QFont(self.font()), self.rect()
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        if self._lines == 1:
            text = self.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, area.width() - 2
            )
        else:
            for size in range(QFontInfo(font).pixelSize() - 1, 8, -1):
                if QFontMetrics(font).boundingRect(area, flags, text).height() <= area.height():
                    break
                font.setPixelSize(size)
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(area, flags, text)


def plain_tip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML; this one shows `text` as it is."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """For a menu or a button, where & would mark a mnemonic."""
    return text.replace("&", "&&")


def button(text: str, act: Callable[[], object], tip: str = "") -> QPushButton:
    made = QPushButton(literal(text), autoDefault=False)
    made.setToolTip(tip)
    # A click leaves the keyboard with the plot, where the arrow keys step.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: act())
    return made


def tool_button(action: QAction) -> QToolButton:
    made = QToolButton(autoRaise=True)
    made.setDefaultAction(action)
    made.setAccessibleName(action.iconText())
    return made


class ActionButton(QPushButton):
    """A push button that mirrors an action."""

    def __init__(self, action: QAction, primary: bool = False, with_icon: bool = False) -> None:
        super().__init__()
        self._action, self._with_icon = action, with_icon
        self.setObjectName(f"{action.objectName()}_button")
        self.setProperty("kind", "primary" if primary else "")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._mirror)
        self._mirror()

    def _mirror(self) -> None:
        self.setText(self._action.text())
        self.setToolTip(self._action.toolTip())
        self.setEnabled(self._action.isEnabled())
        if self._with_icon:
            self.setIcon(self._action.icon())


class Choice(QComboBox):
    """A list of values with titles. `chosen` is called for the user's choices alone."""

    def __init__(
        self,
        name: str,
        title: str,
        chosen: Callable[[Any], object],
        options: Mapping[Any, str] | None = None,
    ) -> None:
        super().__init__()
        with_accessible_name(self, name, title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._options: dict[Any, str] = {}
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.offer(options or {})
        self.currentIndexChanged.connect(lambda _: chosen(self.value))

    @property
    def value(self) -> Any:
        return list(self._options)[self.currentIndex()] if self._options else None

    def offer(self, options: Mapping[Any, str], value: Any = None) -> None:
        """Show these options, with `value` current; failing that, the one that was."""
        values = list(options)
        wanted = value if value in options else self.value
        with QSignalBlocker(self):
            if list(options.items()) != list(self._options.items()):
                self._options = dict(options)
                self.clear()
                self.addItems(list(options.values()))
                self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 480))
            self.setCurrentIndex(values.index(wanted) if wanted in options else 0)

    def select(self, value: Any) -> None:
        self.offer(self._options, value)

    def fitted(self) -> "Choice":
        """As wide as its longest title."""
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToContents)
        return self


class Number(QSpinBox):
    """A whole number. `chosen` is called when the user has finished typing or stepping it."""

    def __init__(
        self, name: str, title: str, low: int, high: int, chosen: Callable[[int], object]
    ) -> None:
        super().__init__(minimum=low, maximum=high)
        self.setKeyboardTracking(False)
        with_accessible_name(self, name, title)
        self.valueChanged.connect(chosen)
        self._typing = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._typing.timeout.connect(self._take_typed)
        self.lineEdit().textEdited.connect(lambda _: self._typing.start())

    def _take_typed(self) -> None:
        if self.hasAcceptableInput():
            self.interpretText()

    def select(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(min(value, self.maximum()))


class Decimal(QDoubleSpinBox):
    """A number below 1000, with either decimal mark. Qt would drop one, and read 1,5 as 15."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        point = self.locale().decimalPoint()
        return super().validate(re.sub("[.,，。]", point, text), position)


def switch(
    name: str, title: str, toggled: Callable[[bool], object] = bool, tip: str = ""
) -> QCheckBox:
    made = with_accessible_name(QCheckBox(title), name, title)
    made.setToolTip(tip)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: toggled(made.isChecked()))
    return made


def add_command(menu: QMenu, text: str, act: Callable[[], object]) -> QAction:
    return menu.addAction(literal(text), lambda: act())


def with_accessible_name(widget: Widget, name: str, title: str) -> Widget:
    """The widget with its object name, and its title for screen readers and as a tooltip."""
    widget.setObjectName(name)
    widget.setAccessibleName(title)
    widget.setToolTip(title)
    return widget


def _filled(layout: QBoxLayout, items: tuple[Item, ...], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout
