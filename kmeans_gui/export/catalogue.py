"""The figures that can be exported, by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from kmeans_gui.analysis.chart import Bounds, Chart, Key
from kmeans_gui.analysis.comparison import comparisons
from kmeans_gui.analysis.curves import GAP, criterion_chart, elbow_chart, history_chart
from kmeans_gui.analysis.lesson import bowl_chart
from kmeans_gui.analysis.narration import step_title
from kmeans_gui.analysis.numerals import brief
from kmeans_gui.analysis.profiles import profile_chart, shares_chart, silhouette_chart
from kmeans_gui.analysis.projection import Projection
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.scatter import Look, scatter_chart
from kmeans_gui.analysis.scoring import CRITERIA
from kmeans_gui.export.subject import Subject
from kmeans_gui.messages import Refusal, mark, tr
from kmeans_gui.progress import Progress, portion, unwatched

BY_K = {criterion: criterion for criterion in CRITERIA} | {"silhouette": "mean_silhouette"}
"""The name of each criterion's figure."""
PARABOLA = "parabola"
"""Only the window can hold an assignment, and so give this figure."""

_MOST_PANELS = 16
_MOST_SHARES = 4
_MOST_PROFILED = 20
_MOST_KEYS = 36
_START_REPEATS = 20


@dataclass(frozen=True)
class Plot:
    """`build` gives a chart for each panel. It computes a sweep or a score that is missing.

    With `shows_trial`, it shows centres that are being tried out in place of the run's.
    """

    title: str
    applies: Callable[[Subject], bool]
    build: Callable[[Subject, Progress], list[Chart]]
    shows_trial: bool = False

    def available(self, subject: Subject) -> bool:
        return not subject.empty and self.applies(subject)

    def charts(self, subject: Subject, progress: Progress = unwatched) -> list[Chart]:
        if not self.available(subject):
            raise Refusal(
                tr(
                    "The figure “{title}” does not apply here. Choose one of: {names}.",
                    title=tr(self.title),
                    names=", ".join(key for key in FIGURES if FIGURES[key].available(subject)),
                )
            )
        return subject.once(self, lambda: self.build(subject, progress))


def scenes(result: Result, look: Look, indices: list[int], progress: Progress) -> list[Chart]:
    """The scatter at each of these frames, all with one view and one legend."""
    projection = Projection.of(result.study.features, look.axes)
    charts = []
    for done, index in enumerate(indices):
        progress(done / len(indices))
        then = Result.at(result.study, result.settings, result.history, index)
        chart = scatter_chart(projection, then.named(result.given_names), look)
        charts.append(replace(chart, title=f"{step_title(then)}: J = {brief(then.J)}"))
    bounds = Bounds.around(*(chart.bounds.corners for chart in charts))
    charts[-1] = _marked(charts[-1], result)
    return [replace(chart, bounds=bounds, legend=charts[-1].legend) for chart in charts]


def _marked(chart: Chart, result: Result) -> Chart:
    """The chart of a frame, saying so if the run goes on beyond it."""
    if result.stop:
        return chart
    return replace(chart, title=tr("{title} (unfinished run)", title=chart.title).strip())


def thinned(indices: list[int], most: int) -> list[int]:
    """Centres move most at first, so the early frames all stay and the later ones thin out."""
    if len(indices) <= most:
        return indices
    spare = np.linspace(0, 1, most) ** 4 * (len(indices) - most)
    return [indices[place] for place in np.arange(most) + spare.round().astype(int)]


def _scatter(subject: Subject, _progress: Progress) -> list[Chart]:
    projection = Projection.of(subject.study.features, subject.look.axes)
    chart = scatter_chart(projection, subject.shown, subject.look, pinned=subject.pinned)
    return [_marked(chart, subject.run)]


def _storyboard(subject: Subject, progress: Progress) -> list[Chart]:
    result = subject.ended(portion(progress, 0, 2))
    indices = thinned([*range(0, result.index, 2), result.index], _MOST_PANELS)
    return scenes(result, subject.look, indices, portion(progress, 1, 2))


def _history(measure: str, subject: Subject, progress: Progress) -> list[Chart]:
    chart = history_chart(subject.run, measure, pinned=subject.pinned, progress=progress)
    return [_marked(chart, subject.run)]


def _parabola(subject: Subject, _progress: Progress) -> list[Chart]:
    return [_marked(bowl_chart(subject.shown), subject.run)]


def _elbow(subject: Subject, progress: Progress) -> list[Chart]:
    return [elbow_chart(subject.swept(progress), subject.overlay, _current_k(subject))]


def _criterion(name: str, subject: Subject, progress: Progress) -> list[Chart]:
    return [criterion_chart(subject.swept(progress), name, _current_k(subject))]


def _gap(subject: Subject, progress: Progress) -> list[Chart]:
    sweep = subject.swept(portion(progress, 0, 2))
    sweep = sweep if sweep.gaps else sweep.with_gaps(portion(progress, 1, 2))
    return [criterion_chart(sweep, GAP, _current_k(subject))]


def _silhouette(subject: Subject, progress: Progress) -> list[Chart]:
    found = subject.run.scores.silhouettes(progress)
    assert found is not None
    return [_marked(silhouette_chart(subject.run, found), subject.run)]


def _profile(subject: Subject, _progress: Progress) -> list[Chart]:
    chart = profile_chart(subject.run, most=_MOST_PROFILED)
    assert chart is not None
    return [_marked(_keyed(chart, subject.run), subject.run)]


def _shares(subject: Subject, _progress: Progress) -> list[Chart]:
    features = np.flatnonzero(subject.study.features.categorical)[:_MOST_SHARES]
    charts = (shares_chart(subject.run, int(index)) for index in features)
    return [_marked(_keyed(chart, subject.run), subject.run) for chart in charts]


def _starts(subject: Subject, progress: Progress) -> list[Chart]:
    comparison = subject.comparison
    if comparison is None:
        *_, comparison = comparisons(subject.study, subject.settings, _START_REPEATS, progress)
    return [comparison.chart()]


def _keyed(chart: Chart, result: Result) -> Chart:
    """A page has no hover to name a cluster, and has room for a longer legend."""
    keys = tuple(Key(name, cluster) for cluster, name in enumerate(result.names))
    return replace(chart, legend=keys) if result.k <= _MOST_KEYS else chart


def _current_k(subject: Subject) -> int | None:
    return subject.result.k if subject.result else None


def _has_run(subject: Subject) -> bool:
    return subject.result is not None


def _has_trial(subject: Subject) -> bool:
    return subject.trial is not None


def _has_E(subject: Subject) -> bool:
    return _has_run(subject) and _scored_by("E", subject)


def _scored_by(name: str, subject: Subject) -> bool:
    return name in subject.study.method.scores


def _has_silhouette(subject: Subject) -> bool:
    if not (_has_run(subject) and _scored_by("silhouette", subject)):
        return False
    return bool(1 < np.count_nonzero(subject.run.sizes) < len(subject.run.point_labels))


def _has_numbers(subject: Subject) -> bool:
    return _has_run(subject) and not subject.study.features.categorical.all()


def _has_categories(subject: Subject) -> bool:
    return _has_run(subject) and bool(subject.study.features.categorical.any())


def _by_k(criterion: str) -> Plot:
    title = mark("Mean silhouette") if criterion == "silhouette" else CRITERIA[criterion]
    return Plot(title, partial(_scored_by, criterion), partial(_criterion, criterion))


FIGURES: dict[str, Plot] = {
    "scatter": Plot(mark("Scatter"), _has_run, _scatter, shows_trial=True),
    PARABOLA: Plot(mark("J with the assignment held"), _has_trial, _parabola, shows_trial=True),
    "storyboard": Plot(mark("Storyboard"), _has_run, _storyboard),
    "history": Plot(mark("J by iteration"), _has_run, partial(_history, "J")),
    "history_e": Plot(mark("E by iteration"), _has_E, partial(_history, "E")),
    "elbow": Plot(mark("J against k"), lambda _subject: True, _elbow),
    **{figure: _by_k(criterion) for criterion, figure in BY_K.items()},
    "gap": Plot(mark("Gap statistic"), partial(_scored_by, GAP), _gap),
    "silhouette": Plot(mark("Silhouette of each row"), _has_silhouette, _silhouette),
    "profile": Plot(mark("Profile"), _has_numbers, _profile),
    "shares": Plot(mark("Category shares"), _has_categories, _shares),
    "starts": Plot(mark("Final J by start"), _has_run, _starts),
}
