"""The one message of the moment, floating over whichever page is shown."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer
from PySide6.QtWidgets import QWidget

from kmeans_gui.model.hints import run_hint
from kmeans_gui.model.notices import Notice
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.widgets.banners import Banner

_INSET = 8
_Y_AXIS_WIDTH = 56


class MessagePanel(QObject):
    """It sits at the top of the `plot`, clear of both axes, or else at the foot of the `pages`."""

    def __init__(self, model: Workspace, body: QWidget, plot: QWidget, pages: QWidget) -> None:
        super().__init__(body)
        self._model, self._body, self._plot, self._pages = model, body, plot, pages
        self.banner: Banner | None = None
        self._soon = QTimer(self, interval=0, singleShot=True)
        self._soon.timeout.connect(self._refresh)
        model.noticed.connect(self._refresh)
        for signal in (model.changed, model.on_demand.changed):
            signal.connect(self._invalidate)
        for widget in (plot, pages):
            widget.installEventFilter(self)
        self._invalidate()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide):
            self._invalidate()
        return False

    def _invalidate(self) -> None:
        self._soon.start()

    def _refresh(self) -> None:
        notice = self._model.notice or run_hint(self._model)
        if self.banner is not None and not (notice and self._is_showing(notice, self.banner)):
            self.banner.hide()
            self.banner.deleteLater()
            self.banner = None
        if self.banner is None and notice is not None:
            self.banner = Banner(notice, self._model)
            self.banner.setParent(self._body)
            self.banner.show()
        if self.banner is not None:
            self._place(self.banner)

    def _is_showing(self, notice: Notice, banner: Banner) -> bool:
        """A hint is made anew each time it is asked for, so it is known by its words."""
        return notice is banner.notice or (
            not self._model.notice and notice.words == banner.notice.words
        )

    def _place(self, banner: Banner) -> None:
        on_plot = self._plot.isVisible()
        host = self._plot if on_plot else self._pages
        area = QRect(host.mapTo(self._body, QPoint()), host.size())
        area.adjust(_Y_AXIS_WIDTH if on_plot else _INSET, _INSET // 2, -_INSET, -_INSET)
        banner.ensurePolished()
        text = banner.text.fontMetrics().horizontalAdvance(banner.notice.text)
        frame = banner.sizeHint().width() - banner.text.sizeHint().width()
        width = min(area.width(), text + frame + 8)
        height = max(banner.heightForWidth(width), banner.minimumSizeHint().height())
        top = area.top() if on_plot else area.bottom() - height
        banner.setGeometry(area.center().x() - width // 2, top, width, height)
