"""Figures as pixels and as files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

import matplotlib
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text
from numpy.typing import NDArray
from PIL import Image

from kmeans_gui.charts.spec import Chart
from kmeans_gui.export.figures.figure_catalogue import FIGURES, scenes, thinned
from kmeans_gui.export.figures.fonts import other_families
from kmeans_gui.export.figures.style import DEFAULT_STYLE, FigureStyle
from kmeans_gui.export.figures.subplots import draw_charts, figure_texts, own_settings
from kmeans_gui.export.figures.text_fitting import printable
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.progress import Progress, portion, unwatched

_CREATOR = "kmeans-gui"
_MOST_HALF_STEPS = 24
_MOST_SCENES = 40
_GIF_MILLISECONDS, _QUICKEST, _SLOWEST, _HOLD = 12_000, 250, 900, 2500


def preview(
    snapshot: ExportSnapshot,
    figure: str,
    style: FigureStyle = DEFAULT_STYLE,
    progress: Progress = unwatched,
) -> NDArray[np.uint8]:
    """(height, width, 4) RGBA, the pixels of the PNG."""
    style.check()
    charts = FIGURES[figure].charts(snapshot, portion(progress, 0, 2))
    return pixels_of(charts, style, portion(progress, 1, 2))


def default_texts(
    snapshot: ExportSnapshot, figure: str, progress: Progress = unwatched
) -> tuple[str, str, str]:
    """The title and the axis labels. Once `preview` has drawn the figure, they cost nothing."""
    return figure_texts(FIGURES[figure].charts(snapshot, progress), DEFAULT_STYLE)


def default_legend(
    snapshot: ExportSnapshot, figure: str, progress: Progress = unwatched
) -> list[str]:
    return [key.text for key in FIGURES[figure].charts(snapshot, progress)[-1].legend]


def pixels_of(charts: Sequence[Chart], style: FigureStyle, progress: Progress) -> NDArray[np.uint8]:
    with own_settings():
        canvas = FigureCanvasAgg(draw_charts(charts, style, progress)[0])
        canvas.draw()  # type: ignore[no-untyped-call]
        return np.array(canvas.buffer_rgba())  # type: ignore[no-untyped-call]


def write_png(
    charts: Sequence[Chart], file: BinaryIO, style: FigureStyle, progress: Progress
) -> None:
    _image(charts, style, progress).save(file, "png", dpi=(style.dpi, style.dpi))


def write_svg(
    charts: Sequence[Chart], file: BinaryIO, style: FigureStyle, progress: Progress
) -> None:
    with own_settings():
        figure, _ = draw_charts(charts, style, progress)
        figure.savefig(file, format="svg", metadata={"Creator": _CREATOR, "Date": None})


def write_pdf(
    charts: Sequence[Chart], file: BinaryIO, style: FigureStyle, progress: Progress
) -> None:
    with own_settings():
        figure, _ = draw_charts(charts, style, progress)
        # Publishers ask for TrueType, but matplotlib mislabels the OpenType of many Chinese fonts
        # when it embeds them that way. Type 3 suits any font, and is as selectable.
        texts = "".join(text.get_text() for text in figure.findobj(Text))
        font_type = 3 if other_families(printable(texts)) else 42
        title = printable(style.title or charts[0].title)
        about = {"Title": title, "Creator": _CREATOR, "CreationDate": None}
        with matplotlib.rc_context({"pdf.fonttype": font_type}):
            figure.savefig(file, format="pdf", metadata=about)


def write_gif(
    snapshot: ExportSnapshot, file: BinaryIO, style: FigureStyle, progress: Progress
) -> None:
    """A short run shows its half-steps. The last frame is held, and then it loops."""
    result = snapshot.ended(portion(progress, 0, 10))
    last = result.index
    stride = 1 if last <= _MOST_HALF_STEPS else 2
    indices = thinned([*range(0, last, stride), last], _MOST_SCENES)
    charts = scenes(result, snapshot.scatter_options, indices, portion(progress, 1, 10))
    pace = int(np.clip(_GIF_MILLISECONDS / len(charts), _QUICKEST, _SLOWEST))

    def images() -> Iterator[Image.Image]:
        for done, chart in enumerate(charts):
            own = replace(style, title=f"{style.title} · {chart.title}") if style.title else style
            image = _image([chart], own, portion(progress, len(charts) + 4 * done, 5 * len(charts)))
            # Median cut keeps the white exactly white, where the quicker octree greys it.
            yield image.quantize(method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)

    frames = images()
    durations = [pace] * (len(charts) - 1) + [_HOLD]
    next(frames).save(file, "gif", save_all=True, append_images=frames, duration=durations, loop=0)


def _image(charts: Sequence[Chart], style: FigureStyle, progress: Progress) -> Image.Image:
    return Image.fromarray(pixels_of(charts, style, progress)).convert("RGB")


WRITERS = {".png": write_png, ".svg": write_svg, ".pdf": write_pdf}
