"""The window on a million points, against the yardstick: recolouring a stock pyqtgraph scatter
of 10,000. Each job is timed to the end of the repaint that shows its result."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import kmeans_gui
from benchmarks.timing import Row, best_time

ROWS = 1_000_000
BARE = """
import os, pyqtgraph as pg
application = pg.mkQApp()
window = pg.PlotWidget()
window.resize(1280, 720)
window.plot([1, 2, 3])
window.show()
application.processEvents()
os._exit(0)
"""
OURS = """
import os
from kmeans_gui import app, cli
application = app.qt_application()
window = app.open_window()
application.processEvents()
window.named["step"].trigger()
while window.model.run.iteration != 1:
    application.processEvents()
application.processEvents()
os._exit(0)
"""


def rows():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if not os.environ.get("DISPLAY") and sys.platform == "linux":
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        yield from starting(folder)
        os.environ["NUMBA_CACHE_DIR"] = str(folder / "empty")
        yield from using(folder)


def starting(folder):
    def process(script, **extra):
        environment = os.environ | {"XDG_DATA_HOME": str(folder)} | extra
        subprocess.run([sys.executable, "-c", script], env=environment, check=True)

    # An installed package has its bytecode, as the peers do; a checkout may not.
    compileall.compile_dir(Path(kmeans_gui.__file__).parent, quiet=1)
    bare = best_time(lambda: process(BARE), 7, 10)
    for cache, extra in (("warm", {}), ("empty", {"NUMBA_CACHE_DIR": str(folder / "cache")})):
        ours = best_time(lambda extra=extra: process(OURS, **extra), 7, 10)
        job = f"Start and first Step, {cache} compile cache"
        yield Row(job, ours, bare, "bare pyqtgraph window", 1 / 1.7)


def yardstick(application):
    import pyqtgraph as pg

    random = np.random.default_rng(0)
    plot, scatter = (
        pg.PlotWidget(),
        pg.ScatterPlotItem(pos=random.normal(size=(10_000, 2)), pen=None),
    )
    plot.addItem(scatter)
    plot.resize(1280, 720)
    plot.show()
    brushes = np.array([pg.mkBrush(pg.intColor(j)) for j in range(8)])

    def recolour():
        scatter.setBrush(brushes[random.integers(8, size=10_000)])
        application.processEvents()

    seconds = median_time(recolour, 15)
    plot.close()
    return seconds


def median_time(work, repeats=9, before=lambda: None):
    times = []
    for _ in range(repeats):
        before()
        times.append(best_time(work, 1))
    return statistics.median(times)


def longest_pause(user, begin):
    from PySide6.QtCore import QTimer

    from tests.ui.user import pause

    beats = [time.perf_counter()]
    timer = QTimer(interval=1)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    begin()
    user.settle()
    pause(5)
    timer.stop()
    return float(np.diff(beats).max())


def using(folder):
    from PySide6.QtCore import QEvent, QPointF

    from kmeans_gui import app
    from kmeans_gui.engine.warm_up import warm_up
    from kmeans_gui.model.background.tasks import Task
    from kmeans_gui.model.storage import exports, preferences
    from tests.ui.user import User, pause

    preferences.folder = lambda: folder
    application = app.qt_application()
    unit = yardstick(application)
    random = np.random.default_rng(7)
    points = (
        random.normal(size=(ROWS, 2)) + random.uniform(-6, 6, (12, 2)).repeat(ROWS // 10, 0)[:ROWS]
    )
    file = folder / "million.csv"
    np.savetxt(file, random.permutation(points), "%.5f", ",", header="a,b", comments="")
    window = app.open_window()
    window.showNormal()
    window.resize(1280, 720)
    user, model, plot = User(window), window.model, window.plot
    model.files.may_discard = window.commands.may_discard = lambda: True

    def row(job, seconds, allowed=1):
        return Row(job, seconds, unit, "yardstick", 1 / allowed)

    def calm():
        pause(200)
        user.settle()
        user.wait(lambda: not plot.gliding)

    def shown(gesture):
        def work():
            gesture()
            while "derived" in model.tasks or "move" in model.tasks:
                pause(1)
            application.processEvents()
            application.processEvents()

        return work

    calm()
    compiling = longest_pause(user, lambda: model.tasks.start("warm", Task("", warm_up)))
    yield row("Longest pause: compile", compiling, 3)
    yield row("Longest pause: load", longest_pause(user, lambda: model.files.open(file)), 3)
    model.configure(k=8)
    calm()
    pointer = {"at": plot.view.rect.center()}

    def move(held):
        pointer["at"] += QPointF(3, 2)
        user.mouse(QEvent.Type.MouseMove, pointer["at"], held=held)

    def press(at):
        pointer["at"] = at
        user.mouse(QEvent.Type.MouseButtonPress, at)
        move(True), move(True)

    def release():
        user.mouse(QEvent.Type.MouseButtonRelease, pointer["at"])

    def timed(job, gesture, before=calm, allowed=1):
        return row(job, median_time(shown(gesture), before=before), allowed)

    def continuous(job, gesture):
        """One move straight after another, as a hand makes them and as the yardstick is timed."""
        return row(job, median_time(shown(gesture), 15))

    yield timed("Step and repaint", window.named["step"].trigger)
    timeline = user.find("timeline")
    yield timed(
        "Scrub", lambda: timeline.setValue((timeline.value() + 5) % timeline.maximum()), allowed=2
    )
    calm()
    yield continuous("Hover", lambda: move(False))
    yield continuous("Zoom", lambda: plot.magnify(1.03))
    press(plot.view.rect.topLeft() + QPointF(20, 20))
    yield continuous("Pan", lambda: move(True))
    release()
    press(user.pixel(plot.stars[0]))
    yield continuous("Drag a centre", lambda: move(True))
    release()
    model.editor.allow_editing(True)
    user.trigger("step", "brush")

    def stroke():
        calm()
        press(plot.view.rect.center())

    stroke()
    yield continuous("Brush, each move of a stroke", lambda: move(True))
    release()
    yield timed("Brush, the stroke's end, with the new run", release, stroke)
    yield timed("Undo", window.named["undo"].trigger)
    user.trigger("select")
    calm()
    for job, begin in {
        "sweep": model.on_demand.ask_for_sweep,
        "search": model.find_best,
        "export of rows": lambda: exports.export(model, folder / "rows.csv"),
        "export of a figure": lambda: exports.export(model, folder / "scatter.png"),
        "export of the report": lambda: exports.export(model, folder / "report.pdf", "report"),
    }.items():
        yield row(f"Longest pause: {job}", longest_pause(user, begin), 3)

    yield row(
        "Longest pause: the Results page", longest_pause(user, lambda: user.reveal("results")), 3
    )
    user.tab("steps")

    def search():
        model.configure(k=100, seed=model.settings.seed + 1)
        calm()
        model.on_demand.choose(k_range=(1, 60 + model.settings.seed))
        model.on_demand.ask_for_sweep()
        pause(400)

    def cancel():
        model.tasks.cancel()
        while model.tasks.working:
            pause(1)

    yield row("Cancel, until the worker has stopped", median_time(cancel, 3, search), 5)
    calm()
    before = time.process_time()
    pause(1000)
    idle = time.process_time() - before
    yield Row("Processor time of an idle second", max(idle, 1e-6), unit, "yardstick", 10)

    heights = random.normal(size=ROWS) + points[:, 0] * points[:, 1] / 6
    np.save(folder / "million.npy", random.permutation(np.column_stack([points, heights])))
    user.open(folder / "million.npy")
    model.configure(k=8)
    calm()
    user.trigger("step", "three_d")
    calm()
    press(plot.view.rect.center())
    yield row("Rotate in three dimensions", median_time(shown(lambda: move(True)), 15), 2)
    release()
    views = user.tab("data").views
    yield row("Longest pause: the pair plot", longest_pause(user, lambda: views.reveal("pairs")), 3)
    window.close()
