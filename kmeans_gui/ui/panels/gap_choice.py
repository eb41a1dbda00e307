"""The choice of what happens to rows with gaps."""

from kmeans_gui.data.project.settings import Settings
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.widgets.builders import Choice


class GapChoice(Choice):
    def __init__(self, name: str, model: Workspace) -> None:
        options = {
            "": tr("Leave the rows out"),
            "mean": tr("Fill with the mean"),
            "median": tr("Fill with the median"),
        }
        title = tr("What happens to rows with a gap in a numeric feature")
        super().__init__(name, title, model.preparer.fill_gaps, options)

    def show_settings(self, settings: Settings) -> None:
        self.select(settings.fill_with if settings.fill_gaps else "")
