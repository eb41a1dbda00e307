"""Tabs whose contents are built when they are first shown."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QTabWidget, QWidget

from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.widgets.builders import Actions, row

TabSpecs = Mapping[str, tuple[str, Callable[[Workspace, Actions], QWidget]]]
"""By name: the tab's title, and what builds its contents."""


class LazyTabs(QTabWidget):
    def __init__(
        self, name: str, title: str, specs: TabSpecs, model: Workspace, actions: Actions
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.tabBar().setObjectName(f"{name}_bar")
        self.tabBar().setAccessibleName(title)
        self._specs, self._model, self._actions = specs, model, actions
        self._built: dict[str, QWidget] = {}
        for text, _ in specs.values():
            self.addTab(QWidget(), tr(text))
        self.currentChanged.connect(lambda _: self.built(self.current))

    @property
    def current(self) -> str:
        return list(self._specs)[self.currentIndex()]

    @property
    def shown(self) -> QWidget:
        return self.built(self.current)

    def built(self, name: str) -> QWidget:
        if name not in self._built:
            self._built[name] = self._specs[name][1](self._model, self._actions)
            if holder := self.widget(list(self._specs).index(name)):
                holder.setLayout(row(self._built[name]))
        return self._built[name]

    def reveal(self, name: str) -> QWidget:
        self.setCurrentIndex(list(self._specs).index(name))
        return self.built(name)
