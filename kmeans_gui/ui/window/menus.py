"""Turning the declared commands into actions and menus, and keeping them true."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QMenu

from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.export.formats import menu_entries
from kmeans_gui.i18n import language
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.decimals import decimals_titles, preferred_decimals, use_decimals
from kmeans_gui.model.storage import preferences
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.builders import add_command, plain_tip
from kmeans_gui.ui.widgets.shortcuts import key_names
from kmeans_gui.ui.widgets.start_menu import StartMenu
from kmeans_gui.ui.window.actions import SPECS, ActionSpec

if TYPE_CHECKING:
    from kmeans_gui.ui.window.main_window import MainWindow


def _exports(group: str) -> str:
    return " ".join(f"export_{entry.name}" for entry, *_ in menu_entries() if entry.group == group)


# "|" is a separator, and a name in capitals is filled in by a function below.
_MENUS = {
    mark("&File"): "new open open_with_options RECENT type_points generate exercise "
    "| import_options | save save_as | quit",
    mark("&Edit"): "undo redo | paste paste_as_new add_row delete select_all deselect "
    "| exclude exclude_outliers include_all "
    "| edit_points select point brush erase lasso snap | columns caption",
    mark("&Cluster"): "step back run finish rewind reset half_steps | find_best search_longer "
    "cancel "
    "| type_centres ROWS reroll hold pin | check_answer assign",
    mark("&View"): "page_data page_steps page_choose_k page_results "
    "| regions trails spokes row_names classes equal_scales | zoom_in zoom_out fit "
    "| three_d rotate_left rotate_right rotate_up rotate_down "
    "| enlarge presentation | DECIMALS THEME LANGUAGE",
    mark("Ex&amples"): "EXAMPLES",
    mark("E&xport"): f"{_exports('report')} | export_figure {_exports('picture')} copy_figure "
    f"| {_exports('workbook')} {_exports('table')} {_exports('data')} | copy_python",
    mark("&Help"): "guide shortcuts about",
}
_GROUPS = {
    "textbook": mark("Textbook exercises"),
    "demonstration": mark("Demonstrations"),
    "real": mark("Real data"),
}


def make_actions(window: "MainWindow") -> dict[str, QAction]:
    actions = {}
    for name, spec in SPECS.items():
        action = actions[name] = QAction(window, checkable=bool(spec.checked))
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(keys) for keys in spec.keys.split()])
        action.setIconVisibleInMenu(False)
        action.triggered.connect(partial(_trigger, window, spec))
        _describe(window, action, spec)
    return actions


def refresh_actions(window: "MainWindow", redress: bool = False) -> None:
    for name, action in window.named.items():
        spec = SPECS[name]
        if redress or (callable(spec.text) and tr(spec.text(window)) != action.text()):
            _describe(window, action, spec)
        if spec.visible:
            action.setVisible(bool(spec.visible(window)))
        if spec.enabled:
            action.setEnabled(bool(spec.enabled(window)))
        if spec.checked:
            action.setChecked(bool(spec.checked(window)))


def fill_menu_bar(window: "MainWindow") -> None:
    fillers: dict[str, Callable[[MainWindow, QMenu], object]] = {
        "RECENT": _recent,
        "ROWS": lambda window, menu: menu.addMenu(StartMenu(window.model, menu)),
        "DECIMALS": _decimals,
        "THEME": _themes,
        "LANGUAGE": _languages,
        "EXAMPLES": _examples,
    }
    bar = window.menuBar()
    for old in bar.findChildren(QMenu):
        old.deleteLater()
    bar.clear()
    for title, names in _MENUS.items():
        menu = bar.addMenu(tr(title))
        menu.setToolTipsVisible(names == "EXAMPLES")
        for name in names.split():
            if name == "|":
                menu.addSeparator()
            elif name in fillers:
                fillers[name](window, menu)
            else:
                menu.addAction(window.named[name])


def _trigger(window: "MainWindow", spec: ActionSpec, _checked: bool = False) -> None:
    if isinstance(field := window.focusWidget(), QAbstractSpinBox | QLineEdit):
        field.clearFocus()  # What was being typed takes effect first.
        window.plot.setFocus()
    spec.act(window)
    refresh_actions(window)


def _describe(window: "MainWindow", action: QAction, spec: ActionSpec) -> None:
    text = tr(spec.text(window) if callable(spec.text) else spec.text)
    action.setText(text)
    keys = key_names(action.shortcut())
    heading = f"{text.rstrip('…')} ({keys})" if keys else text
    action.setToolTip(f"{heading}\n{tr(spec.tip)}" if spec.tip else heading)
    if spec.icon:
        action.setIcon(theme.icon(spec.icon(window) if callable(spec.icon) else spec.icon))


def _recent(window: "MainWindow", parent: QMenu) -> None:
    menu = parent.addMenu(tr("Open recent"))
    menu.setObjectName("recent")

    def fill() -> None:
        menu.clear()
        for path in preferences.recent():
            add_command(menu, str(path), partial(window.model.files.open, path))
        menu.setEnabled(not menu.isEmpty())

    parent.aboutToShow.connect(fill)


def _decimals(window: "MainWindow", parent: QMenu) -> None:
    menu = parent.addMenu(tr("Decimals"))
    actions = {
        count: add_command(menu, title, partial(use_decimals, window.model, count))
        for count, title in decimals_titles().items()
    }
    for count, action in actions.items():
        action.setObjectName(f"decimals_{'automatic' if count is None else count}")
        action.setCheckable(True)

    def tick() -> None:
        for count, action in actions.items():
            action.setChecked(count == preferred_decimals())

    menu.aboutToShow.connect(tick)


def _themes(window: "MainWindow", parent: QMenu) -> None:
    names = ("theme_system", "theme_light", "theme_dark")
    parent.addMenu(tr("Theme")).addActions([window.named[name] for name in names])


def _languages(window: "MainWindow", parent: QMenu) -> None:
    # It says so in both, for whoever has landed in a language that they cannot read.
    menu = parent.addMenu("Language / 语言")
    for code, title in {"": tr("Follow the system"), **language.LANGUAGES}.items():
        action = add_command(menu, title, partial(window.use_language, code))
        action.setObjectName(f"language_{code or 'system'}")
        action.setCheckable(True)
        action.setChecked(code == preferences.text("language"))


def _examples(window: "MainWindow", menu: QMenu) -> None:
    for group, title in _GROUPS.items():
        menu.addSection(tr(title))
        for key, example in EXAMPLES.items():
            if example.group == group:
                action = add_command(
                    menu, tr(example.title), partial(window.model.files.open_example, key)
                )
                action.setObjectName(f"example_{key}")
                action.setToolTip(plain_tip(tr(example.caption)))
