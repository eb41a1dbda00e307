"""Exercises from textbooks and courses, each entered as it is printed."""

import numpy as np
import pytest
from pytest import approx

from kmeans_gui import Refusal, Run, cluster, sweep
from kmeans_gui.clustering.prepared_data import features_for
from kmeans_gui.clustering.starts.given_start import read_start
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.readers.typed.clipboard import parse_pasted
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.engine.methods.kmedoids.pam import swap_costs
from kmeans_gui.explain.check_answer.verdict import check_answer
from tests.printed_exercises import DUNHAM, HAN, ISLR, JOHNSON, LI_HANG, PAIRS, PAM, TAN

IRIS = EXAMPLES["iris"].load().table


def exercise(data, start, **options):
    table = parse_pasted(data) if isinstance(data, str) else data
    given = read_start(start, features_for(table, Settings(distance=options.get("distance"))))
    return Run(table, **vars(given), **options)


def stepped(run):
    run.step()
    return run.result


def close(values, expected, within=5e-7):
    return np.asarray(values, float) == approx(np.array(expected, float), abs=within)


def members(result):
    """Each cluster's rows, by name or number."""
    names = [result.prepared.table.row_name(row) or str(row + 1) for row in range(result.rows)]
    return [" ".join(np.compress(result.labels == j, names)) for j in range(result.k)]


def test_han_and_kamber():
    run = exercise(HAN, "A1, B1, C1")
    assert run.J == 67
    assert close(stepped(run).centres, [(2, 10), (6, 6), (1.5, 3.5)]) and run.J == 37
    assert close(stepped(run).centres, [(3, 9.5), (6.5, 5.25), (1.5, 3.5)])
    assert members(run.finish()) == ["A1 B1 C2", "A3 B2 B3", "A2 C1"]
    assert close(run.result.within_ss, [20 / 3, 8 / 3, 5])


def test_han_and_kamber_with_the_manhattan_distance():
    run = exercise(HAN, "A1, B1, C1", distance="manhattan")
    problem = run.prepared.problem
    assert close(problem.terms(problem.points[1:3], run.centres), [(5, 6, 4), (12, 7, 9)])
    assert close([stepped(run).J for _ in range(3)], [20, 16.5, 38 / 3])
    assert close(run.finish().centres, exercise(HAN, "A1, B1, C1").finish().centres)


def test_zhou_zhihua(public_data):
    run = Run(public_data / "classic" / "watermelon4.txt", start_rows="x6, x12, x27")
    problem = run.prepared.problem
    distances = np.sqrt(problem.terms(problem.points[:1], run.centres))
    assert close(distances, [(0.369005, 0.505606, 0.165436)])
    centres = [(0.473143, 0.214286), (0.393667, 0.066), (0.623462, 0.387923)]
    assert close(stepped(run).centres, centres) and members(run.result)[1] == "11 12 16"


def test_li_hang(tmp_path):
    end = exercise(LI_HANG, "x1, x2").finish()
    assert members(end) == ["x1 x5", "x2 x3 x4"] and approx(26.5) == end.J
    (matrix := tmp_path / "X.txt").write_text("0 0 1 5 5\n2 0 0 0 2\n")
    again = cluster(matrix, transpose=True, start_rows="x1, x2")
    assert members(again) == ["1 5", "2 3 4"] and approx(26.5) == again.J


def test_tan_steinbach_and_kumar():
    end = exercise(TAN, "18, 45").finish()
    assert close(end.within_ss, [360, 18]) and approx(378) == end.J
    assert close([end.between_ss, end.total_ss], [1041.428571, 1419.428571])
    assert close(exercise(TAN, "15, 40").finish().within_ss, [180, 168])


def test_silhouette_by_hand():
    given = exercise("{1,2} {4,5}", "{1,2} {4,5}").result
    assert close(given.scores.silhouettes().values, [5 / 7, 3 / 5, 3 / 5, 5 / 7])


def test_islr():
    run = exercise(ISLR, "labels 1,1,2,2,1,2")
    assert close(run.centres, [(8 / 3, 3), (3, 5 / 3)]) and members(run.result)[0] == "1 2 5"
    assert close(run.finish().centres, [(2 / 3, 11 / 3), (5, 1)]) and approx(16 / 3) == run.J


def test_johnson_and_wichern():
    run = exercise(JOHNSON, "{A,B} {C,D}", update="sequential")
    problem, weighed = run.prepared.problem, []
    assert members(stepped(run)) == ["A B", "C D"]
    for row in range(4):
        weighed.append(problem.terms(problem.points[[row]], run.centres)[0])
        run.step()
        assert close(run.centres, [(5, 3), (-1, -1)] if row else [(2, 2), (-1, -2)])
    assert close(weighed, [(10, 61), (10, 9), (41, 5), (89, 5)]) and approx(14) == run.finish().J


def test_macqueen_as_r_has_it():
    end = cluster(IRIS, start_rows="1, 2, 3", update="sequential")
    assert close(end.J, 78.8556658) and end.sizes.tolist() == [39, 61, 50]


def test_ng(public_data):
    run = Run(public_data / "analysis" / "ex7data2.mat", init=[(3, 3), (6, 2), (8, 5)])
    if run.result.rows != 300:
        pytest.skip(f"this ex7data2.mat has {run.result.rows} rows, not the course's 300")
    centres = [(2.428301, 3.157924), (5.813503, 2.633656), (7.119387, 3.616684)]
    assert close(stepped(run).centres, centres) and close(run.finish().J, 266.65852, 5e-6)


def test_larose():
    end = exercise("(1,3) (3,3) (4,3) (5,3) (1,2) (4,2) (1,1) (2,1)", "(1,1) (2,1)").finish()
    assignments = end.frames[1::2]
    assert close([frame.J for frame in assignments], [36, 7.88, 6.25])
    between = [np.linalg.norm(np.diff(frame.centres, axis=0)) for frame in assignments]
    assert close(between, [1, 2.630589, 2.926175]) and close(end.davies_bouldin, 0.558843)


def test_kmeans_plus_plus_by_hand():
    squares = exercise("(3,4) (4,4) (3,3) (4,3) (0,2) (1,2) (0,1) (1,1)", "row 6").result.costs
    assert close(squares, [8, 13, 5, 10, 1, 0, 2, 1])
    assert close(squares / squares.sum(), [0.2, 0.325, 0.125, 0.25, 0.025, 0, 0.05, 0.025])


def test_max_min_distance():
    run = Run(parse_pasted("0,0\n3,8\n2,2\n1,1\n5,3\n4,8\n6,3\n5,4\n6,4\n7,5"), theta=0.5)
    assert close(run.centres, [(0, 0), (4, 8), (6, 3)])
    assert close(np.sqrt(run.result.costs.max()), 2.828427)


def test_pam_from_a_matrix():
    run = exercise(PAM, "A, B", distance="matrix")
    changes = swap_costs(run.prepared.problem, [0, 1], [2, 3, 4]) - run.J
    assert run.J == 7 and close(changes, [(-2, -2), (-2, -2), (-1, -2)]) and run.finish().J == 5


def test_silhouette_from_a_matrix():
    given = exercise(PAIRS, "{1,2} {3,4}", distance="matrix").result
    a, b = np.array([0.1, 0.1, 0.3, 0.3]), np.array([0.6, 0.65, 0.675, 0.575])
    assert close(given.scores.silhouettes().values, 1 - a / b) and close(given.silhouette, 0.678326)


def test_fuzzy_c_means():
    run = exercise("(1,3) (2,5) (4,8) (7,9)", "rows 1, 4", method="fuzzy")
    assert close(stepped(run).memberships[:, 0], [1, 0.891304, 0.227273, 0])
    assert close(run.centres, [(1.514270, 4.000561), (5.849916, 8.599504)])
    assert close(run.finish().centres, [(1.511234, 4.010850), (5.623724, 8.537084)], 1e-6)


def test_cmeans_as_r_has_it():
    end = cluster(IRIS, 3, method="fuzzy")
    assert close(end.J, 60.50571, 5e-6) and sorted(end.sizes) == [40, 50, 60]
    assert close(end.partition_coefficient, 0.783397, 1e-6)


def test_bisecting():
    assert close(sweep(IRIS, 4, method="bisecting").J, [681.3706, 152.347952, 84.203753, 69.599432])
    assert sorted(cluster(IRIS, 3, method="bisecting").sizes) == [38, 53, 59]


def test_dunham():
    run = exercise(DUNHAM, "m1 = 2, m2 = 4")
    rounds = [stepped(run).centres[:, 0] for _ in range(4)]
    assert close(rounds, [(2.5, 16), (3, 18), (4.75, 19.6), (7, 25)]) and run.finish().J == 150


@pytest.mark.parametrize(
    ("data", "start", "iteration", "answer"),
    [
        (HAN, "A1, B1, C1", 1, "(2,10) (6,6) (1.5,3.5)"),
        (HAN, "A1, B1, C1", None, "(1) {A1, C2, B1}, (2) {A3, B2, B3}, (3) {C1, A2}"),
        (
            HAN,
            "A1, B1, C1",
            None,
            "C1 = {(2,10),(5,8),(4,9)}, C2 = {(8,4),(7,5),(6,4)}, C3 = {(2,5),(1,2)}",
        ),
        (HAN, "A1, B1, C1", None, "{(11/3, 9), (7, 13/3), (1.5, 3.5)}"),
        (TAN, "18, 45", None, "{6,12,18,24,30}, {42,48}"),
        (DUNHAM, "m1 = 2, m2 = 4", None, "m1 = 7, m2 = 25"),
    ],
)
def test_answers_are_accepted_as_they_are_printed(data, start, iteration, answer):
    (line,) = check_answer(answer, exercise(data, start).finish(), iteration=iteration).lines
    assert line.startswith("It matches")


def test_truncated_decimals_are_accepted_with_a_word():
    end = exercise(HAN, "A1, B1, C1").finish()
    verdict = check_answer("(3.66, 9) (7, 4.33) (1.5, 3.5)", end)
    assert verdict.matches and "truncated" in verdict.lines[1]
    for wrong in ("(3.65, 9) (7, 4.33) (1.5, 3.5)", "(3.66, 8.99) (7, 4.33) (1.5, 3.5)"):
        assert not check_answer(wrong, end).matches


@pytest.mark.parametrize(
    ("data", "start", "iteration", "answer", "said"),
    [
        (HAN, "A1, B1, C1", 1, "(3, 9.5) (6.5, 5.25) (1.5, 3.5)", "iteration 2, which is too far"),
        (HAN, "A1, B1, C1", 2, "(2,10) (6,6) (1.5,3.5)", "iteration 1. Keep iterating"),
        (HAN, "A1, B1, C1", 1, "(2,10) (6,5) (1.5,3.5)", "as you wrote them: 2."),
        (DUNHAM, "2, 4", 1, "{2} {3,4,10,11,12,20,25,30}", "tie to the last"),
        ("(0,0) (5,2) (3,0) (9,2) (2,2) (0,4)", "(0,0) (5,2)", 1, "1 2 1 2 2 1", "Manhattan"),
    ],
)
def test_a_slip_is_named(data, start, iteration, answer, said):
    verdict = check_answer(answer, exercise(data, start).finish(), iteration=iteration)
    assert not verdict.matches and said in " ".join(verdict.lines)


@pytest.mark.parametrize("method", ["bisecting", "fuzzy"])
def test_no_hint_assumes_that_labels_and_centres_settle_each_other(method):
    end = cluster(parse_pasted(HAN), 3, method=method)
    assert check_answer(str(end.centres.round(3)), end).matches
    assert check_answer(str(end.labels), end).matches
    for wrong in (str(end.centres.round(3) + 0.25), "1 1 1 2 2 2 3 3"):
        said = " ".join(check_answer(wrong, end).lines)
        assert "does not match" in said and "stopping point" not in said and "Your J" not in said


def test_medoids_are_answered_by_name():
    end = exercise(PAM, "A, B", distance="matrix").finish()
    assert check_answer("B, C", end).matches
    assert "another valid stopping point" in check_answer("{A, D}", end).lines[1]
    with pytest.raises(Refusal, match="no row “F”"):
        check_answer("{A, B, F} {C, D}", end)
