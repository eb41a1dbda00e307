"""What the sections of one report are made from."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from kmeans_gui.charts.spec import Chart
from kmeans_gui.clustering.result import Result
from kmeans_gui.export.figures.figure_catalogue import FIGURES
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.report.blocks import TEXT_WIDTH, Picture, Pictures
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.result_tables import RESULT_TABLES


@dataclass(frozen=True)
class ReportSource:
    """`sections` names all that the report has. `progress` is the present section's."""

    snapshot: ExportSnapshot
    sections: Collection[str]
    print_style: bool
    progress: Progress

    @property
    def result(self) -> Result:
        return self.snapshot.run

    def tables(self, *names: str) -> Iterator[DisplayTable]:
        """Those of RESULT_TABLES that apply."""
        for name in names:
            if RESULT_TABLES[name].applies(self.result):
                yield RESULT_TABLES[name].of(self.result, self.progress)

    def has_figure(self, name: str) -> bool:
        return FIGURES[name].available(self.snapshot)

    def charts(self, name: str) -> list[Chart]:
        return FIGURES[name].charts(self.snapshot, self.progress)

    def figure(self, name: str, height: float, note: str = "") -> Iterator[Pictures]:
        """Across the page, if it applies. Its title moves out of it, to be the caption."""
        if self.has_figure(name):
            picture = self.picture(name, TEXT_WIDTH, height)
            first, *others = picture.charts
            untitled = replace(picture, style=replace(picture.style, title=""))
            yield Pictures([untitled], first.grid_title if others else first.title, note)

    def picture(self, name: str, width: float, height: float) -> Picture:
        style = FigureStyle(width, height, print_style=self.print_style)
        return Picture(self.charts(name), style, tr(FIGURES[name].title))
