"""The menu that starts the run from the selected rows."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.widgets.builders import add_command

_MOST_CENTRES = 12


class StartMenu(QMenu):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        super().__init__(tr("Start from rows"), parent)
        self.setObjectName("start_menu")
        self._model = model
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        model, editor = self._model, self._model.editor
        rows = model.selection.rows[: MAX_K + 1].tolist()
        self.clear()
        if not model.method.takes_centres:
            text = tr("{method} cannot start from given centres.", method=tr(model.method.title))
            self.addAction(text).setEnabled(False)
        elif len(rows) == 1 and model.run is not None:
            name = model.table.row_name(rows[0]) or str(rows[0] + 1)
            for cluster in range(min(model.settings.k, _MOST_CENTRES)):
                title = tr("Start centre {j} at row {row}", j=cluster + 1, row=name[:30])
                add_command(self, title, partial(editor.start_centre_at, cluster, rows[0]))
        elif 0 < len(rows) <= MAX_K:
            title = tr("Start from the selected rows (k = {k})", k=len(rows))
            add_command(self, title, partial(editor.start_from_rows, rows))
        else:
            self.addAction(tr("Select a row for each centre first.")).setEnabled(False)
