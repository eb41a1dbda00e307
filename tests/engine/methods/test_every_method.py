"""What holds for every method and distance, checked against distances written out plainly."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics import silhouette_samples

from kmeans_gui.engine.methods.method_registry import DISTANCES, METHODS
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run, Stop, StopRule
from kmeans_gui.engine.scores.indices import silhouette
from kmeans_gui.engine.search import search
from kmeans_gui.engine.sweep import sweep
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import Cancelled


def chebyshev(a, b):
    return max(abs(a - b))


KINDS = [
    (name, distance, update)
    for name, method in METHODS.items()
    for distance in method.distances
    for update in method.updates
    if distance != "matrix"  # It takes no coordinates, and has its own test below.
]
KINDS.append(("kmedoids", chebyshev, "batch"))
COMPILED = KINDS[:-1]


def kinds(cases=KINDS):
    return pytest.mark.parametrize("kind", cases, ids=lambda kind: "-".join(map(str, kind))[:28])


def problem_of(points, kind):
    """Where the method takes a mixed table, the last column holds categories."""
    name, distance, update = kind
    categorical = np.zeros(np.shape(points)[1], bool)
    categorical[-1] = METHODS[name].columns(distance) == "mixed"
    return Problem(points, name, distance=distance, update=update, categorical=categorical)


def plain_terms(problem, rows, centres):
    gaps, length = abs(rows - centres), lambda x: np.linalg.norm(x, axis=-1)
    match problem.distance:
        case "euclidean":
            return length(gaps) ** (1 if problem.method.name == "kmedoids" else 2)
        case "manhattan":
            return gaps.sum(axis=-1)
        case "cosine":
            return 1 - (rows * centres).sum(axis=-1) / length(rows) / length(centres)
        case "matching":
            return (gaps > 0).sum(axis=-1)
        case "mixed":
            return length(gaps[..., :-1]) ** 2 + problem.gamma * (gaps[..., -1] > 0)
        case "gower":
            ranges = np.ptp(problem.points[:, :-1], axis=0)
            shares = gaps[..., :-1] / np.where(ranges, ranges, 1)
            return (shares.sum(axis=-1) + (gaps[..., -1] > 0)) / gaps.shape[-1]
    return gaps.max(axis=-1)


def plain_fuzzy_terms(problem, frame):
    """u²d² for every row and centre, with u from the centres that the rows were assigned to."""
    basis, now = (
        plain_terms(problem, problem.points[:, None], c) for c in (frame.basis, frame.centres)
    )
    shares = 1 / (basis + 1e-300)
    return (shares / shares.sum(axis=1, keepdims=True)) ** 2 * now


def offered(problem, start):
    return start if start in problem.method.starts else problem.method.default_start


def table(rows, seed=0):
    rng = np.random.default_rng(seed)
    groups = rng.integers(1, 30, (5, 3))[rng.integers(5, size=rows)]
    return groups + rng.integers(4, size=(rows, 3)).astype(float)


def every_start(problem):
    """The names of the method's starts, and None for the centres that a search finds."""
    return [*(start.name for start in problem.method.start_rules), None]


def finished(problem, k, init, seed=0):
    start = search(problem, k, seed).centres if init is None else init
    run = Run(problem, k, start, seed, StopRule(max_iter=10_000))
    run.finish()
    return run


def check(run):
    problem, history = run.problem, [run.J_at(index) for index in range(len(run.frames))]
    if problem.method.may_rise:
        assert run.stopped in (Stop.UNCHANGED, Stop.REPEATED)
    else:
        assert run.stopped is Stop.UNCHANGED
        assert (np.diff(history) <= 1e-9).all()
    assert len(run.frames[-1].centres) == run.k
    for index, frame in enumerate(run.frames):
        labels = run.labels_at(index)
        terms = plain_terms(problem, problem.points, frame.centres[labels])
        if problem.fuzziness:
            terms = plain_fuzzy_terms(problem, frame)
        assert history[index] == pytest.approx(terms.sum(), rel=1e-14, abs=1e-9)
        # A fuzzy cluster need not be any row's largest membership.
        filled = np.bincount(labels, minlength=len(frame.centres)).all()
        assert index == 0 or filled or problem.fuzziness


@kinds()
@settings(max_examples=25)
@given(st.data())
def test_a_run_descends_ends_fills_every_cluster_and_repeats(kind, data):
    shape = st.tuples(st.integers(1, 14), st.integers(1, 3))
    values = st.sampled_from([-2, 0.1, 0.3, 1, 2, 3, 9])
    problem = problem_of(data.draw(arrays(float, shape, elements=values, fill=st.nothing())), kind)
    k = data.draw(st.integers(1, problem.distinct(14)))
    start, seed = data.draw(st.sampled_from(every_start(problem))), data.draw(st.integers(0, 99))
    run, again = finished(problem, k, start, seed), finished(problem, k, start, seed)
    check(run)
    replay = finished(problem, k, run.start)
    for other in again, replay:
        assert [f.centres.tolist() for f in other.frames] == [
            f.centres.tolist() for f in run.frames
        ]


@settings(max_examples=25)
@given(st.data())
def test_a_matrix_gives_what_its_coordinates_do(data):
    shape, values = st.tuples(st.integers(2, 14), st.just(2)), st.sampled_from([-2, 1, 2, 3, 9])
    points = data.draw(arrays(float, shape, elements=values, fill=st.nothing()))
    plain = Problem(points, "kmedoids", distance="manhattan")
    assume(plain.distinct(2) == 2)
    matrix = Problem(abs(points[:, None] - points).sum(axis=2), "kmedoids", distance="matrix")
    k = data.draw(st.integers(1, plain.distinct(14)))
    ours, theirs = finished(matrix, k, "build"), finished(plain, k, "build")
    assert ours.labels_at(-1).tolist() == theirs.labels_at(-1).tolist()
    assert finished(matrix, k, None).J_at(-1) <= ours.J_at(-1) == theirs.J_at(-1)


def test_coordinates_are_refused_as_a_matrix():
    with pytest.raises(Refusal, match="distance matrix"):
        Problem([[1.0, 2], [3, -2]], "kmedoids", distance="matrix")


@kinds(COMPILED)
def test_a_large_table_gives_one_result_on_any_number_of_threads(kind, monkeypatch):
    results = []
    for threads in "1", "4":
        monkeypatch.setenv("KMEANS_GUI_THREADS", threads)
        problem = problem_of(table(24_000), kind)
        run = finished(problem, 5, search(problem, 5).centres)
        results.append((run.labels_at(-1).tolist(), run.J_at(-1)))
    check(run)
    assert results[0] == results[1]


@kinds()
def test_the_search_beats_every_start_and_ends_where_a_step_changes_nothing(kind):
    problem, told = problem_of(table(40), kind), []
    found = search(problem, 4, improved=told.append)
    assert all(finished(problem, 4, s).J_at(-1) + 1e-9 >= found.J for s in every_start(problem))
    assert (np.diff([step.J for step in told]) <= 1e-9).all()
    afresh = finished(problem_of(table(40), kind), 4, found.centres)
    np.testing.assert_allclose(afresh.frames[-1].centres, found.centres)
    assert afresh.J_at(-1) == pytest.approx(found.J)


@kinds()
def test_a_sweep_falls_to_nothing_at_the_distinct_rows_and_no_further(kind):
    problem = problem_of(np.repeat(table(6), 2, axis=0), kind)
    curve = [found.J for _, found in sweep(problem, range(1, 7))]
    assert curve == sorted(curve, reverse=True)
    assert curve[-1] == pytest.approx(0, abs=1e-12)
    with pytest.raises(Refusal, match="only 6 distinct"):
        Run(problem, 7)


@kinds(COMPILED)
def test_a_few_rare_rows_among_many_copies_get_their_own_clusters(kind):
    points = np.ones((30_000, 2))
    points[[7, 20_001, 29_999]] = [[5, 2], [2, 9], [-3, 4]]
    problem = problem_of(points, kind)
    assert pytest.approx(0, abs=1e-12) == search(problem, 4).J
    check(finished(problem, 4, problem.method.default_start))


@kinds()
def test_a_cancelled_step_can_be_taken_again(kind):
    problem, calls = problem_of(table(60), kind), iter(range(10**6))
    run = Run(problem, 4, start := offered(problem, "first"))

    def cancel_once(_share):
        if next(calls) == wanted:
            raise Cancelled

    wanted = 0
    while not run.stopped:
        try:
            run.step(cancel_once)
        except Cancelled:
            wanted = 2 * wanted + 1
    assert [f.J for f in run.frames[1:]] == [f.J for f in finished(problem, 4, start).frames[1:]]


@kinds()
@pytest.mark.parametrize("rows", [30, 420])
def test_the_silhouette_uses_the_methods_own_distance(kind, rows):
    problem = problem_of(table(rows), kind)
    labels = finished(problem, 3, offered(problem, "random")).labels_at(-1)
    terms = plain_terms(problem, problem.points[:, None], problem.points).clip(0)
    distances = problem.as_distance(terms) * (1 - np.eye(rows))
    expected = silhouette_samples(distances, labels, metric="precomputed")
    np.testing.assert_allclose(silhouette(problem, labels, 3).values, expected, atol=1e-9)


@kinds([kind for kind in KINDS if kind[1] not in ("cosine", "matching")])
def test_a_large_offset_costs_no_digits(kind):
    points = np.column_stack([[0, 1, 2, 10, 11, 12], np.zeros(6)])
    near, far = (search(problem_of(np.add(points, [shift, 0]), kind), 2) for shift in (0, 1e12))
    if kind[0] == "fuzzy":  # Its centres are not whole numbers, so they round.
        np.testing.assert_allclose(far.centres[:, 0] - 1e12, near.centres[:, 0], atol=2.5e-4)
        assert pytest.approx(near.J, rel=1e-7) == far.J
        return
    assert far.centres[:, 0].tolist() == [1e12 + 1, 1e12 + 11]
    assert far.J == near.J


def test_every_distance_has_a_title():
    assert {name for method in METHODS.values() for name in method.distances} == set(DISTANCES)
