"""The guide to the method, the list of shortcuts, and the credits."""

from collections.abc import Iterable
from html import escape
from math import ceil

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTextBrowser, QWidget

from kmeans_gui import __version__
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets.builders import column
from kmeans_gui.ui.widgets.shortcuts import key_names

_WIDTH, _MOST_HEIGHT, _MARGIN = 700, 640, 8
_GUIDE = {
    mark("The goal"): mark(
        "k-means splits n points into k clusters so as to make the criterion function "
        "J = Σ‖x − c‖² small: the sum of squared distances from each point x to its cluster "
        "centre c. J is also written w. E is the same sum without the squares."
    ),
    mark("The method"): mark(
        "Choose k starting centres. Then repeat two steps. Assign: each point joins its nearest "
        "centre; in a tie, the lowest cluster number wins. Update: each centre moves to the mean "
        "of its points. Neither step can raise J, so the run ends. The iteration that confirms "
        "that nothing changed is counted. A cluster left empty takes the point farthest from its "
        "own centre."
    ),
    mark("The cost"): mark(
        "Each iteration measures n points against k centres, so t iterations cost O(k·n·t) "
        "distances. t is usually a few dozen at most."
    ),
    mark("Choosing k"): mark(
        "J falls as k grows, so the least J cannot choose k. The elbow method takes the k after "
        "which J falls much more slowly. The silhouette, from −1 to 1, says how much nearer points "
        "are to their own cluster than to the next."
    ),
    mark("The limits"): mark(
        "A run ends in a local optimum that depends on its start; Find best searches for a better "
        "one. k-means expects round clusters of similar size, is pulled by outliers, and lets a "
        "column of large numbers decide everything unless you standardise. It finds k clusters "
        "even where there are none. For outliers try k-medoids, and for categories k-modes. The "
        "Examples menu demonstrates each limit."
    ),
    mark("If your answer differs"): mark(
        "Compare the starts, the tie rule, and whether you summed distances (E) or their squares "
        "(J). Libraries often restart several times, or assign once more after the last update. "
        "The Working tab writes out each step, and Check my answer finds where you part."
    ),
}
_MOUSE = {
    mark("Wheel"): mark("Zoom"),
    mark("Drag the background, or with the right button"): mark("Pan"),
    mark("Drag a star"): mark("Set the starting centres"),
    mark("Shift + click"): mark("Add to the selection"),
}


class PageDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, html: str) -> None:
        super().__init__(parent, "help_dialog", title)
        self.page = QTextBrowser()
        self.page.setAccessibleName(title)
        self.page.document().setDocumentMargin(14)
        self.page.setHtml(html)
        self.finish_with_close()
        self.setLayout(column(self.page, self.buttons, margin=_MARGIN))
        self.resize(_WIDTH, min(self._height_needed(), _MOST_HEIGHT))

    def _height_needed(self) -> int:
        # A copy is measured, since the browser lays out its own text only once it is shown.
        text = self.page.document().clone()
        text.setTextWidth(_WIDTH - 2 * _MARGIN - 2 * self.page.frameWidth())
        return ceil(text.size().height()) + self.buttons.sizeHint().height() + 4 * _MARGIN


def guide() -> str:
    return "".join(
        f"<p><b>{escape(tr(heading))}</b><br>{escape(tr(text))}</p>"
        for heading, text in _GUIDE.items()
    )


def shortcuts(actions: Iterable[QAction]) -> str:
    rows = [
        (" / ".join(map(key_names, action.shortcuts())), action.iconText())
        for action in actions
        if action.shortcuts()
    ]
    rows += [(tr(gesture), tr(effect)) for gesture, effect in _MOUSE.items()]
    cells = "".join(f"<tr><td><b>{escape(a)}</b></td><td>{escape(b)}</td></tr>" for a, b in rows)
    note = tr("Letters, arrows and Space act while the plot has the keyboard; Esc gives it back.")
    return f"<p>{escape(note)}</p><table cellpadding='3'>{cells}</table>"


def about() -> str:
    lines = (
        tr("A k-means workbench, free under the MIT licence."),
        tr("Built on Qt, pyqtgraph, NumPy, Numba, pandas and matplotlib."),
        tr("The Chinese translations were made by a language model."),
    )
    return f"<h3>kmeans-gui {__version__}</h3>" + "".join(f"<p>{escape(x)}</p>" for x in lines)
