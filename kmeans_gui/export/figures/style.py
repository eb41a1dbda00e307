"""The size and the wording of an exported figure."""

from collections.abc import Sequence
from dataclasses import dataclass

from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

CM_PER_INCH = 2.54
LEAST_CM, MOST_CM = 4.0, 200.0
LEAST_DPI, MOST_DPI = 20, 1200
_MOST_PIXELS = 80_000_000


@dataclass(frozen=True)
class FigureStyle:
    """Sizes are in centimetres. A text of None keeps the chart's own; an empty one removes it."""

    width: float = 16.0
    height: float = 10.0
    dpi: int = 200
    title: str | None = None
    x_label: str | None = None
    y_label: str | None = None
    legend: bool = True
    print_style: bool = False
    """Greys, with a marker for each cluster."""
    legend_texts: Sequence[str | None] = ()
    """For the legend's entries, in order."""

    @property
    def inches(self) -> tuple[float, float]:
        return self.width / CM_PER_INCH, self.height / CM_PER_INCH

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self.inches
        return round(width * self.dpi), round(height * self.dpi)

    def check(self) -> None:
        if not all(_is_within(side, LEAST_CM, MOST_CM) for side in (self.width, self.height)):
            raise Refusal(
                tr(
                    "A figure's width and height must be from {least:g} to {most:g} cm.",
                    least=LEAST_CM,
                    most=MOST_CM,
                )
            )
        if not _is_within(self.dpi, LEAST_DPI, MOST_DPI):
            raise Refusal(
                tr("The dpi must be from {least} to {most}.", least=LEAST_DPI, most=MOST_DPI)
            )
        texts = self.legend_texts
        if not isinstance(texts, list | tuple) or not all(isinstance(t, str | None) for t in texts):
            raise Refusal(tr("Give the legend's texts as a list, one for each entry."))
        width, height = self.pixels
        if width * height > _MOST_PIXELS:
            raise Refusal(
                tr(
                    "{width} × {height} pixels is too large a figure. Lower its size or its dpi.",
                    width=width,
                    height=height,
                )
            )


def _is_within(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and least <= value <= most


DEFAULT_STYLE = FigureStyle()
