"""Drives the real window as a person does, with mouse and key events."""

import time

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QWidget

from kmeans_gui.ui.pages.steps import steps_page
from kmeans_gui.ui.window.layout import PAGES

TABS = [*PAGES, *steps_page.TABS]
LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def pause(milliseconds):
    """Unlike QTest.qWait, this lets the workers have the interpreter meanwhile."""
    loop = QEventLoop()
    # Given a bound slot instead, PySide leaks on each call, which would pass for the window's leak.
    QTimer.singleShot(milliseconds, loop, lambda: loop.quit())
    loop.exec()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class User:
    def __init__(self, window):
        self.window, self.model = window, window.model

    @property
    def result(self):
        return self.model.result

    @property
    def plot(self):
        return self.window.plot

    @property
    def banner(self):
        banner = self.window.body.messages.banner
        return banner if banner is not None and banner.isVisible() else None

    @property
    def sentence(self):
        return self.find("sentence").text()

    @property
    def dialog(self):
        (shown,) = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown

    def wait(self, until, seconds=90):
        deadline = time.monotonic() + seconds
        while not until():
            assert time.monotonic() < deadline, "the window did not get there"
            pause(2)

    def settle(self):
        """Until no work is left, even of the kind that a redraw starts."""
        for _ in range(2):
            pause(0)
            self.wait(lambda: not self.model.busy)
        pause(0)

    def find(self, name):
        found = self.window.findChild(QWidget, name)
        assert found is not None, name
        return found

    def trigger(self, *names):
        for name in names:
            action = self.window.findChild(QAction, name)
            assert action.isEnabled(), name
            action.trigger()
            self.settle()

    def click(self, widget):
        widget = self.find(widget) if isinstance(widget, str) else widget
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))
        self.settle()

    def press(self, key, modifier=PLAIN):
        QTest.keyClick(self.window.windowHandle(), key, modifier)
        self.settle()

    def enter(self, widget, text):
        widget = self.find(widget) if isinstance(widget, str) else widget
        widget.setFocus()
        widget.selectAll()
        QTest.keyClicks(widget, str(text))
        widget.clearFocus()
        self.settle()

    def choose(self, widget, title):
        widget = self.find(widget) if isinstance(widget, str) else widget
        assert widget.findText(title) >= 0, title
        widget.setCurrentIndex(widget.findText(title))
        self.settle()

    def confirm(self):
        roles = QDialogButtonBox.ButtonRole
        box = self.dialog.buttons
        self.click(next(b for b in box.buttons() if box.buttonRole(b) == roles.AcceptRole))

    def remedy(self, title):
        self.click(next(button for button in self.banner.buttons if button.text() == title))

    def tab(self, name):
        """A page, or a tab of the Steps page."""
        tab = self.reveal(name)
        self.settle()
        return tab

    def reveal(self, name):
        page = self.window.body.pages.reveal(name if name in PAGES else "steps")
        return page if name in PAGES else self.window.tabs.reveal(name)

    def open(self, path):
        self.model.files.open(path)
        self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.trigger("paste_as_new")

    def pixel(self, xy, chart=None):
        return QPointF(*(chart or self.plot).view.pixels(np.array([xy], float))[0])

    def mouse(self, kind, at, chart=None, modifier=PLAIN, held=True):
        viewport = (chart or self.plot).viewport()
        none = Qt.MouseButton.NoButton
        button = none if kind == QEvent.Type.MouseMove else LEFT
        down = LEFT if held and kind != QEvent.Type.MouseButtonRelease else none
        event = QMouseEvent(kind, at, viewport.mapToGlobal(at), button, down, modifier)
        QApplication.sendEvent(viewport, event)

    def drag(self, *places, chart=None, modifier=PLAIN, drop=True, settle=True):
        """Through places in the plot's units. One place alone is a click."""
        if settle:
            self.wait(lambda: not self.plot.gliding)
        first, *rest = pixels = [self.pixel(xy, chart) for xy in places]
        self.mouse(QEvent.Type.MouseButtonPress, first, chart, modifier)
        for at in rest:
            self.mouse(QEvent.Type.MouseMove, at, chart, modifier)
            pause(0)
        if drop:
            self.mouse(QEvent.Type.MouseButtonRelease, pixels[-1], chart, modifier)
        if settle:
            self.settle()

    def click_cell(self, table, row, column):
        index = table.model().index(row, column)
        table.scrollTo(index)
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(index).center())
        table.setFocus()
        self.settle()

    def type_cell(self, table, row, column, text):
        self.click_cell(table, row, column)
        self.press(Qt.Key.Key_F2)
        editor = QApplication.focusWidget()
        editor.setText(text)
        QTest.keyClick(editor, Qt.Key.Key_Return)
        self.settle()


def cells(table, column=None):
    """What a table widget shows."""
    model = table.model()
    rows = [
        [model.index(row, place).data() for place in range(model.columnCount())]
        for row in range(model.rowCount())
    ]
    return rows if column is None else [row[model.headers.index(column)] for row in rows]


def layers(chart, kind):
    return [layer for layer in (*chart.chart.layers, *chart.overlay) if isinstance(layer, kind)]
