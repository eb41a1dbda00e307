"""The Data, Results and Choose k pages and the variants, on a long table and on a wide one: the
window's longest pause in each, and how long a worker takes to obey Cancel."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.bench_window import longest_pause, yardstick
from benchmarks.datasets import clustered
from benchmarks.timing import Row, best_time
from kmeans_gui import app
from kmeans_gui.engine.warm_up import warm_up
from kmeans_gui.model.storage import exports, preferences
from tests.ui.user import User, pause

SHAPES = [(1_000_000, 8), (200, 5_000)]
VARIANTS = {
    "fuzzy c-means": {"method": "fuzzy"},
    "bisecting": {"method": "bisecting"},
    "sequential updates": {"method": "kmeans", "update": "sequential"},
}
PAUSE, CANCEL = 10, 25
"""Allowed, in yardsticks. A page is built when it is first opened."""
_WORKING_MS = 150

Jobs = dict[str, Callable[[], object]]


def rows() -> Iterator[Row]:
    if not os.environ.get("DISPLAY") and sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        preferences.folder = lambda: folder
        unit = yardstick(app.qt_application())
        warm_up()
        for shape in SHAPES:
            np.save(file := folder / "table.npy", np.abs(clustered(*shape, 8)))
            window = app.open_window()
            window.showNormal()
            window.resize(1280, 720)
            window.model.files.may_discard = window.commands.may_discard = lambda: True
            (user := User(window)).open(file)
            for job, seconds, allowed in _timings(user, folder):
                job = "{}, {:,} × {:,}".format(job, *shape)
                yield Row(job, seconds, unit, "yardstick", 1 / allowed)
            window.close()


def _timings(user: User, folder: Path) -> Iterator[tuple[str, float, int]]:
    model = user.model

    def pauses(jobs: Jobs) -> Iterator[tuple[str, float, int]]:
        for name, begin in jobs.items():
            yield f"Longest pause: {name}", longest_pause(user, begin), PAUSE

    def cancels(jobs: Jobs) -> Iterator[tuple[str, float, int]]:
        for name, begin in jobs.items():
            begin()
            pause(_WORKING_MS)
            if model.busy:  # Otherwise it ends before anyone could cancel it.
                yield f"Cancel: {name}", best_time(cancel, 1), CANCEL
            user.settle()

    def cancel() -> None:
        model.tasks.cancel()
        while model.tasks.working:
            time.sleep(0.001)

    def every_view() -> None:
        page = user.tab("results")
        for choice in (page.charts.choice, page.tables.choice):
            titles = [choice.itemText(place) for place in range(choice.count())]
            for title in {title.partition(":")[0]: title for title in titles}.values():
                user.choose(choice, title)
            user.choose(choice, titles[0])

    def steps(**settings: object) -> None:
        model.configure(**settings)
        user.settle()
        user.trigger("step")

    def sweep() -> None:
        user.reveal("choose_k")
        pause(0)
        model.on_demand.ask_for_sweep()

    columns = range(len(model.table.columns))
    yield from pauses({"the Data page": partial(user.reveal, "data")})
    yield from cancels({"robust scaling": partial(model.configure, scale="robust")})
    yield from pauses(
        {
            "logs of every column": partial(model.preparer.set_log, columns, True),
            "undoing them": model.undo,
            "the Results page": lambda: (steps(k=8), model.find_best(), user.tab("results")),
            "each of its charts and tables": every_view,
        }
    )
    yield from cancels(
        {
            "stability": user.reveal("results").measure.click,
            "a Word report": partial(exports.export, model, folder / "report.docx", "report"),
            "JSON": partial(exports.export, model, folder / "result.json"),
            "a sweep": sweep,
        }
    )
    yield from pauses({"the Choose k page": sweep})
    user.tab("results")
    yield from pauses({"a step on Results, k=100": partial(steps, k=100, init="random")})
    user.tab("steps")
    for name, settings in VARIANTS.items():
        yield from pauses({f"a step of {name}": partial(steps, k=8, **settings)})
        yield from cancels({f"the run of {name}": user.window.named["finish"].trigger})
