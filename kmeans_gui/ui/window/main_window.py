"""The main window: it owns the model, the actions and the body, and handles drops and closing."""

from PySide6.QtCore import QByteArray, QEvent, QMargins, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from kmeans_gui.clustering.summaries.reduction import own_colours
from kmeans_gui.i18n import language
from kmeans_gui.i18n.formatting import choose_decimals
from kmeans_gui.model.decimals import preferred_decimals
from kmeans_gui.model.storage import preferences
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.plot.gestures import is_usable
from kmeans_gui.ui.plot.scatter_view import ScatterView
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.tabs import LazyTabs
from kmeans_gui.ui.window.dialog_commands import Commands
from kmeans_gui.ui.window.layout import Body
from kmeans_gui.ui.window.menus import fill_menu_bar, make_actions, refresh_actions

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_FIRST_SIZE = QSize(1280, 720)
_DECORATION = QMargins(4, 32, 4, 4)
"""About what the title bar and frame take, which is unknown until the window has been shown."""


class MainWindow(QMainWindow):
    """`model` is the Workspace, and `named` holds each action by its object name."""

    def __init__(self, example: str | None = "homework") -> None:
        super().__init__()
        language.set_language(preferences.text("language"))
        choose_decimals(preferred_decimals())
        self.theme_name = preferences.text("theme", "system")
        self._dress()
        self.model: Workspace = Workspace(self)
        model = self.model
        self.commands: Commands = Commands(self)
        model.files.may_discard = self.commands.may_discard
        model.files.ambiguous.connect(self.commands.ask_how_to_read)
        if example:
            model.files.open_example(example)
        self._document = model.document
        self.named = make_actions(self)
        self._build()
        self.setWindowIcon(theme.icon("application"))
        self.setAcceptDrops(True)
        room = self.screen().availableSize().shrunkBy(_DECORATION)
        self.resize(_FIRST_SIZE.boundedTo(room))
        if isinstance(geometry := preferences.store().value("layout/window"), QByteArray):
            self.restoreGeometry(geometry)
        elif self.size() != _FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        for signal in (model.changed, model.player.changed, model.selection.changed):
            signal.connect(self._refresh)

    @property
    def plot(self) -> ScatterView:
        return self.body.steps.scatter.plot

    @property
    def tabs(self) -> LazyTabs:
        return self.body.steps.tabs

    def new_canvas(self) -> None:
        def start_drawing() -> None:
            self.body.pages.reveal("steps")
            self.plot.use("point")
            self._refresh()

        self.model.files.new(then=start_drawing)

    def return_to_plot(self) -> None:
        self.model.selection.clear()
        self.model.notify(None)
        self.plot.use("select")
        self.plot.setFocus()

    def present(self) -> None:
        from kmeans_gui.ui.window.presentation import Presentation

        shown = Presentation(self.model)
        shown.setParent(self, Qt.WindowType.Window)
        shown.setScreen(self.screen())
        shown.showFullScreen()
        shown.activateWindow()
        shown.setFocus()

    def use_theme(self, name: str) -> None:
        self.theme_name = name
        preferences.store().setValue("theme", name)
        self._dress()
        refresh_actions(self, redress=True)

    def use_language(self, code: str) -> None:
        preferences.store().setValue("language", code)
        language.set_language(code)
        self.body.remember()
        # The menu that is calling goes in the rebuilding, so let it finish first.
        QTimer.singleShot(0, self, self._retranslate)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._belongs_to_focus(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field ends the typing, so the arrows step again."""
        if event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self.plot.setFocus()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        content = event.mimeData()
        if content.hasUrls() or content.hasText() or content.hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        source = self.commands.source_in(event.mimeData())
        event.acceptProposedAction()
        # A question about unsaved work must not hold up the program that the drop came from.
        QTimer.singleShot(0, self, lambda: self.model.files.open(source))

    def closeEvent(self, event: QCloseEvent) -> None:
        # A save or an export that fails keeps the window open, or its message would go unseen.
        event.ignore()
        if not self.model.tasks.finish_vital():
            return
        if self.model.files.unsaved and not self.commands.may_discard():
            return
        event.accept()
        self.body.remember()
        preferences.store().setValue("layout/window", self.saveGeometry())
        for child in self.findChildren(QWidget):
            if child.isWindow():
                child.close()
        self.hide()
        self.model.close()
        theme.use_own_colours(())

    def _belongs_to_focus(self, event: QEvent) -> bool:
        """Letters, arrows and Space are shortcuts on the plot; any other control needs them."""
        assert isinstance(event, QKeyEvent)
        always = (
            event.key() in (_Key.Key_Escape, _Key.Key_Delete)
            or _Key.Key_F1 <= event.key() <= _Key.Key_F35
        )
        if event.matches(QKeySequence.StandardKey.SelectAll):
            return self.focusWidget() not in (None, self.plot)
        held = event.modifiers() & (
            _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
        )
        return not (always or held) and self.focusWidget() not in (None, self.plot)

    def _build(self) -> None:
        self.body: Body = Body(self.model, self.named)
        self.setCentralWidget(self.body)
        fill_menu_bar(self)
        self.body.pages.currentChanged.connect(self._refresh)
        self.plot.setFocus()
        self._refresh()

    def _retranslate(self) -> None:
        page, tab = self.body.pages.current, self.tabs.current
        self.model.retranslate()
        refresh_actions(self, redress=True)
        self._build()
        self.tabs.reveal(tab)
        self.body.pages.reveal(page)

    def _refresh(self) -> None:
        model = self.model
        opened = model.document != self._document and model.table.rows
        self._document = model.document
        theme.use_own_colours(own_colours(model.result))
        if opened or not is_usable(self.plot.tool, model.editor):
            self.plot.use("select")
        refresh_actions(self)
        name = model.files.project_path.name if model.files.project_path else model.table.name
        self.setWindowTitle(
            f"{name.replace('[*]', '')}[*] – kmeans-gui" if name else "kmeans-gui[*]"
        )
        self.setWindowModified(model.files.unsaved)

    def _dress(self) -> None:
        chosen = theme.named(self.theme_name)
        QApplication.setPalette(theme.palette(chosen))
        self.setStyleSheet(theme.style_sheet(chosen))
