"""Every command of the window, declared as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kmeans_gui.charts.scatter import MOST_SPOKES, names_by_default
from kmeans_gui.export.formats import menu_entries
from kmeans_gui.export.menu_entry import MenuEntry
from kmeans_gui.i18n.messages import mark
from kmeans_gui.ui.plot.gestures import is_usable

if TYPE_CHECKING:
    from kmeans_gui.ui.window.main_window import MainWindow

Ask = Callable[["MainWindow"], object]

_ZOOM = 1.4
_TURN = 10


@dataclass(frozen=True)
class ActionSpec:
    """`act` on a `checked` action should flip what `checked` reads. `keys` are space-separated.

    `text` and `icon` may be functions of the window, for an action that names what it will do.
    """

    text: str | Callable[["MainWindow"], str]
    act: Ask
    keys: str = ""
    tip: str = ""
    icon: str | Callable[["MainWindow"], str] = ""
    enabled: Ask | None = None
    checked: Ask | None = None
    visible: Ask | None = None


def _has_run(w: "MainWindow") -> bool:
    return w.model.run is not None or "derived" in w.model.tasks


def _has_result(w: "MainWindow") -> bool:
    return w.model.run is not None


def _has_picture(w: "MainWindow") -> bool:
    return w.model.table.picture is not None


def _has_table(w: "MainWindow") -> bool:
    return not _has_picture(w)


def _can_go_on(w: "MainWindow") -> bool:
    return _has_run(w) and not w.model.player.at_end


def _can_go_back(w: "MainWindow") -> bool:
    return w.model.run is not None and (w.model.run.result.index > 0 or "move" in w.model.tasks)


def _has_plot(w: "MainWindow") -> bool:
    return w.model.projection is not None


def _is_3d(w: "MainWindow") -> bool:
    return w.model.projection is not None and w.model.projection.is_3d


def _toggle_3d(w: "MainWindow") -> None:
    if (projection := w.model.projection) is not None:
        w.plot.use("select")
        w.model.set_scatter_options(axes=projection.toggled_axes)


def _rotate(text: str, keys: str, right: float, down: float) -> ActionSpec:
    return ActionSpec(text, lambda w: w.model.rotate(right, down), keys, visible=_is_3d)


def _names_shown(w: "MainWindow") -> bool:
    wanted, projection = w.model.scatter_options.row_names, w.model.projection
    return bool(projection and names_by_default(projection)) if wanted is None else wanted


def _step_text(w: "MainWindow") -> str:
    player = w.model.player
    if not player.half:
        return mark("Step")
    return mark("Update") if player.updates_next else mark("Assign")


def _tool(name: str, text: str, keys: str, tip: str) -> ActionSpec:
    def enabled(w: "MainWindow") -> bool:
        return _has_plot(w) and is_usable(name, w.model.editor)

    return ActionSpec(
        text, lambda w: w.plot.use(name), keys, tip, name, enabled, lambda w: w.plot.tool == name
    )


def _scatter_switch(
    name: str, text: str, keys: str, tip: str = "", enabled: Ask | None = None
) -> ActionSpec:
    def shown(w: "MainWindow") -> bool:
        return bool(getattr(w.model.scatter_options, name))

    return ActionSpec(
        text,
        lambda w: w.model.set_scatter_options(**{name: not shown(w)}),
        keys,
        tip,
        "",
        enabled,
        shown,
    )


def _export(entry: MenuEntry, what: str | None, suffixes: Sequence[str]) -> ActionSpec:
    def act(w: "MainWindow") -> None:
        if entry.group == "report":
            w.commands.export_report(suffixes[0])
        else:
            w.commands.export(entry.ending, what, *suffixes)

    visible = _has_picture if entry.pictures_only else None
    return ActionSpec(entry.text, act, entry.keys, enabled=_has_result, visible=visible)


def _page(name: str, text: str, keys: str) -> ActionSpec:
    return ActionSpec(
        text,
        lambda w: w.body.pages.reveal(name),
        keys,
        checked=lambda w: w.body.pages.current == name,
    )


def _theme(name: str, text: str) -> ActionSpec:
    return ActionSpec(text, lambda w: w.use_theme(name), checked=lambda w: w.theme_name == name)


FILE = {
    "new": ActionSpec(mark("New empty canvas"), lambda w: w.new_canvas(), "Ctrl+N"),
    "open": ActionSpec(
        mark("Open…"),
        lambda w: w.commands.open(),
        "Ctrl+O",
        mark("Open a table, a picture or a project. You can also drop a file on the window."),
    ),
    "open_with_options": ActionSpec(
        mark("Open with options…"), lambda w: w.commands.open_with_options(), "Ctrl+Shift+O"
    ),
    "import_options": ActionSpec(
        mark("Import options…"),
        lambda w: w.commands.import_options(),
        "Ctrl+I",
        mark("Change the separator, decimal mark, encoding, header or sheet."),
        enabled=lambda w: w.model.files.read_from,
    ),
    "exercise": ActionSpec(
        mark("Set an exercise…"),
        lambda w: w.commands.set_exercise(),
        tip=mark("Write question sheets in many variants, with a worked key."),
    ),
    "type_points": ActionSpec(
        mark("Type the data…"), lambda w: w.commands.type_points(), "Ctrl+Shift+T"
    ),
    "generate": ActionSpec(mark("Generate data…"), lambda w: w.commands.generate(), "Ctrl+G"),
    "save": ActionSpec(mark("Save project"), lambda w: w.commands.save(), "Ctrl+S"),
    "save_as": ActionSpec(mark("Save project as…"), lambda w: w.commands.save_as(), "Ctrl+Shift+S"),
    "quit": ActionSpec(mark("Quit"), lambda w: w.close(), "Ctrl+Q"),
}

EDIT = {
    "undo": ActionSpec(
        mark("Undo"),
        lambda w: w.model.undo(),
        "Ctrl+Z",
        icon="undo",
        enabled=lambda w: bool(w.model.history.done),
    ),
    "redo": ActionSpec(
        mark("Redo"),
        lambda w: w.model.redo(),
        "Ctrl+Y Ctrl+Shift+Z",
        icon="redo",
        enabled=lambda w: bool(w.model.history.undone),
    ),
    "paste": ActionSpec(mark("Paste"), lambda w: w.commands.paste(), "Ctrl+V"),
    "paste_as_new": ActionSpec(
        mark("Paste as new data"), lambda w: w.commands.paste_as_new(), "Ctrl+Shift+V"
    ),
    "add_row": ActionSpec(
        mark("Add row"), lambda w: w.model.editor.add_row(), "Ctrl+Return", visible=_has_table
    ),
    "delete": ActionSpec(
        mark("Delete rows"),
        lambda w: w.model.editor.remove_selected(),
        "Del",
        mark("Delete the selected points."),
        visible=_has_table,
        enabled=lambda w: len(w.model.selection.rows),
    ),
    "exclude": ActionSpec(
        lambda w: (
            mark("Include rows") if w.model.preparer.selection_is_excluded else mark("Exclude rows")
        ),
        lambda w: w.model.preparer.toggle_selected(),
        "Ctrl+Shift+X",
        mark("An excluded row stays in the table, with no cluster."),
        visible=_has_table,
        enabled=lambda w: len(w.model.selection.rows),
    ),
    "exclude_outliers": ActionSpec(
        mark("Exclude outliers"),
        lambda w: w.model.preparer.exclude_outliers(),
        tip=mark("Exclude rows more than 3 interquartile ranges outside a feature's quartiles."),
        visible=_has_table,
        enabled=lambda w: w.model.table.rows,
    ),
    "include_all": ActionSpec(
        mark("Include all"),
        lambda w: w.model.preparer.exclude(w.model.table.excluded_rows, False),
        tip=mark("Cluster the excluded rows again."),
        visible=_has_table,
        enabled=lambda w: w.model.table.excluded is not None,
    ),
    "select_all": ActionSpec(mark("Select all"), lambda w: w.model.editor.select_all(), "Ctrl+A"),
    "deselect": ActionSpec(mark("Select nothing"), lambda w: w.return_to_plot(), "Esc"),
    "columns": ActionSpec(
        mark("Columns"),
        lambda w: w.body.pages.reveal("data"),
        "Ctrl+L",
        mark("Choose which columns are features, row names or a known class."),
        visible=_has_table,
    ),
    "caption": ActionSpec(mark("Caption…"), lambda w: w.commands.caption()),
    "edit_points": ActionSpec(
        mark("Edit points"),
        lambda w: w.model.editor.allow_editing(w.model.editor.locked),
        "U",
        mark("Let the plot move, add and erase this file's points. Edited rows are marked."),
        "edit",
        lambda w: w.model.table.is_imported,
        lambda w: not w.model.editor.locked,
        _has_table,
    ),
    "select": _tool(
        "select",
        mark("Select and move"),
        "V",
        mark("Drag to pan, or drag a star or a point. A file's points need Edit points."),
    ),
    "point": _tool(
        "point",
        mark("Add a point"),
        "P",
        mark("Click to add a point. The plot must show every feature."),
    ),
    "brush": _tool(
        "brush",
        mark("Spray brush"),
        "B",
        mark("Drag to spray points. The plot must show every feature."),
    ),
    "erase": _tool("erase", mark("Eraser"), "E", mark("Click or drag to delete points.")),
    "lasso": _tool(
        "lasso",
        mark("Lasso"),
        "L",
        mark("Draw around points, then drag one to move them all, or press Delete."),
    ),
    "snap": ActionSpec(
        mark("Snap to grid"),
        lambda w: w.plot.use(snap=not w.plot.snap),
        "G",
        icon="snap",
        checked=lambda w: w.plot.snap,
    ),
}

CLUSTER = {
    "step": ActionSpec(
        _step_text,
        lambda w: w.model.player.step(),
        "Right F8",
        mark("Assign each point to its nearest centre, then update the centres."),
        "step",
        _can_go_on,
    ),
    "back": ActionSpec(
        mark("Back"), lambda w: w.model.player.back(), "Left F7", "", "back", _can_go_back
    ),
    "run": ActionSpec(
        lambda w: mark("Pause") if w.model.player.playing else mark("Run"),
        lambda w: w.model.player.toggle(),
        "Space F5",
        mark("Play the steps one by one."),
        lambda w: "pause" if w.model.player.playing else "run",
        _has_run,
    ),
    "finish": ActionSpec(
        mark("Finish"), lambda w: w.model.player.finish(), "End F9", "", "finish", _can_go_on
    ),
    "rewind": ActionSpec(
        mark("To the start"),
        lambda w: w.model.player.rewind(),
        "Home F6",
        "",
        "rewind",
        _can_go_back,
    ),
    "reset": ActionSpec(
        mark("Reset"),
        lambda w: w.model.reset(),
        "Ctrl+R",
        mark("Start again from the start rule."),
        "reset",
    ),
    "find_best": ActionSpec(
        mark("Find best"),
        lambda w: w.model.find_best(),
        "Ctrl+B",
        mark("Search for the clustering with the lowest J."),
        "best",
        lambda w: w.model.prepared,
    ),
    "search_longer": ActionSpec(
        mark("Search longer"),
        lambda w: w.model.search_longer(),
        "Ctrl+Shift+B",
        mark("Repeat Find best with four times the effort."),
        "",
        lambda w: w.model.can_search_longer,
    ),
    "cancel": ActionSpec(mark("Cancel work"), lambda w: w.model.tasks.cancel(), "Ctrl+."),
    "half_steps": ActionSpec(
        mark("Half steps"),
        lambda w: w.model.player.set_half(not w.model.player.half),
        "H",
        mark("Make assigning and updating separate steps."),
        checked=lambda w: w.model.player.half,
    ),
    "hold": ActionSpec(
        mark("Hold the assignment"),
        lambda w: w.model.editor.hold(not w.model.editor.holding),
        "A",
        mark("After a step, drag a centre while its points stay with it, and watch J."),
        enabled=lambda w: w.model.method.can_hold,
        checked=lambda w: w.model.editor.holding,
    ),
    "type_centres": ActionSpec(
        mark("Type the start…"),
        lambda w: w.commands.type_centres(),
        "Ctrl+T",
        mark("Give the centres, the rows or the partition to start from."),
        icon="edit",
        enabled=lambda w: w.model.prepared,
    ),
    "reroll": ActionSpec(
        mark("New seed"),
        lambda w: w.model.reroll(),
        "Ctrl+D",
        mark("Draw the start again with another seed."),
        "dice",
    ),
    "pin": ActionSpec(
        mark("Pin this run"),
        lambda w: w.model.pin(w.model.pinned is None),
        "Ctrl+Shift+P",
        mark("Keep this run's trails and curve, to compare with the next."),
        "pin",
        _has_result,
        lambda w: w.model.pinned,
    ),
    "check_answer": ActionSpec(
        mark("Check my answer…"),
        lambda w: w.commands.check_answer(),
        "Ctrl+K",
        mark("Compare your own centres or labels with this run."),
        enabled=_has_result,
    ),
    "assign": ActionSpec(
        mark("Assign another file…"),
        lambda w: w.commands.assign(),
        tip=mark("Give each row of another file the nearest of these centres."),
        enabled=_has_result,
    ),
}

VIEW = {
    "page_data": _page("data", mark("Data"), "Ctrl+1"),
    "page_steps": _page("steps", mark("Steps"), "Ctrl+2"),
    "page_choose_k": _page("choose_k", mark("Choose k"), "Ctrl+3"),
    "page_results": _page("results", mark("Results"), "Ctrl+4"),
    "regions": _scatter_switch(
        "regions", mark("Regions"), "R", enabled=lambda w: w.model.editor.can_add
    ),
    "trails": _scatter_switch("trails", mark("Trails"), "T"),
    "spokes": _scatter_switch(
        "spokes", mark("Spokes"), "S", enabled=lambda w: w.model.table.rows <= MOST_SPOKES
    ),
    "row_names": ActionSpec(
        mark("Row names"),
        lambda w: w.model.set_scatter_options(row_names=not _names_shown(w)),
        "N",
        enabled=_has_plot,
        checked=_names_shown,
    ),
    "classes": _scatter_switch("classes", mark("Known class as marker shape"), "C"),
    "equal_scales": _scatter_switch(
        "equal_scales", mark("Always one scale for both axes"), "=", enabled=lambda w: not _is_3d(w)
    ),
    "three_d": ActionSpec(
        mark("Three dimensions"),
        _toggle_3d,
        "D",
        mark("Add a Z axis. Drag to rotate the plot, or press Alt and an arrow key."),
        "cube",
        checked=_is_3d,
        visible=lambda w: w.model.projection and w.model.projection.allows_3d,
    ),
    "rotate_left": _rotate(mark("Rotate left"), "Alt+Left", -_TURN, 0),
    "rotate_right": _rotate(mark("Rotate right"), "Alt+Right", _TURN, 0),
    "rotate_up": _rotate(mark("Rotate up"), "Alt+Up", 0, -_TURN),
    "rotate_down": _rotate(mark("Rotate down"), "Alt+Down", 0, _TURN),
    "zoom_in": ActionSpec(mark("Zoom in"), lambda w: w.plot.magnify(_ZOOM), "Ctrl++ Ctrl+="),
    "zoom_out": ActionSpec(mark("Zoom out"), lambda w: w.plot.magnify(1 / _ZOOM), "Ctrl+-"),
    "fit": ActionSpec(
        mark("Fit"), lambda w: w.plot.fit(), "F Ctrl+0", mark("Show all the points."), "fit"
    ),
    "enlarge": ActionSpec(
        mark("Larger or smaller tables"),
        lambda w: w.body.steps.toggle_large_tables(),
        "F4",
        icon="enlarge",
    ),
    "presentation": ActionSpec(mark("Presentation mode"), lambda w: w.present(), "F11"),
    "theme_system": _theme("system", mark("Follow the system")),
    "theme_light": _theme("light", mark("Light")),
    "theme_dark": _theme("dark", mark("Dark")),
}

EXPORT = {
    "export_figure": ActionSpec(
        mark("Figure…"), lambda w: w.commands.export_figure(), "Ctrl+E", enabled=_has_result
    ),
    **{
        f"export_{entry.name}": _export(entry, what, suffixes)
        for entry, what, suffixes in menu_entries()
    },
    "copy_figure": ActionSpec(
        mark("Copy the scatter"),
        lambda w: w.commands.copy_figure(),
        "Ctrl+Shift+C",
        enabled=_has_result,
    ),
    "copy_python": ActionSpec(
        mark("Copy as Python"), lambda w: w.commands.copy_script(), enabled=_has_result
    ),
}

HELP = {
    "guide": ActionSpec(mark("How k-means works"), lambda w: w.commands.guide(), "F1"),
    "shortcuts": ActionSpec(mark("Shortcuts"), lambda w: w.commands.shortcuts(), "Ctrl+/"),
    "about": ActionSpec(mark("About"), lambda w: w.commands.about()),
}

SPECS = CLUSTER | EDIT | VIEW | FILE | EXPORT | HELP
