"""When loops are compiled, and how they are shared among threads."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from kmeans_gui.engine.compiled.kernel import side_by_side
from kmeans_gui.engine.problem import Problem
from kmeans_gui.progress import Cancelled


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_small_examples_never_import_the_compiler():
    code = """
import sys, numpy as np
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.scores.silhouette import silhouette
from kmeans_gui.engine.sweep import sweep
rng = np.random.default_rng(0)
list(sweep(Problem(rng.random((10, 2))), range(1, 11)))
Run(Problem(rng.random((344, 4))), 8).finish()
medoids = Problem(rng.random((150, 4)), "kmedoids")
run = Run(medoids, 3, "build")
run.finish()
silhouette(medoids, run.labels_at(-1), 3)
print("numba" in sys.modules)
"""
    assert python(code) == "False"


def test_cancel_reaches_a_task_on_another_core(monkeypatch):
    monkeypatch.setenv("KMEANS_GUI_THREADS", "2")
    caller, both, stopped = threading.current_thread(), threading.Barrier(2), threading.Event()

    def task(progress):
        both.wait(10)
        try:
            while threading.current_thread() is not caller and not stopped.wait(0.001):
                progress(0)
        except Cancelled:
            stopped.set()

    def cancel(_share):
        raise Cancelled

    with pytest.raises(Cancelled):
        side_by_side([task, task], cancel)
    in_time = stopped.wait(10)
    stopped.set()
    assert in_time


def test_several_threads_may_share_the_cores(monkeypatch):
    monkeypatch.setenv("KMEANS_GUI_THREADS", "3")
    problem = Problem(np.random.default_rng(0).random((200_000, 1)))
    grids = [np.linspace(0, 1, k)[:, None] for k in range(5, 17)]
    with ThreadPoolExecutor(4) as pool:
        for centres, labels in zip(grids, pool.map(problem.nearest, grids), strict=True):
            np.testing.assert_array_equal(labels, abs(problem.points - centres.T).argmin(axis=1))
