from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kmeans_gui import Refusal, cluster
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.explain.check_answer.verdict import check_answer

HOMEWORK = EXAMPLES["homework"].load().table
END = cluster(HOMEWORK, 3, "first")


@pytest.mark.parametrize(
    "answer",
    [
        "(1,1) (3.5,8) (5.8,3.8)",
        "array([[5.8, 3.8],\n       [1. , 1. ],\n       [3.5, 8. ]])",
        "[[5.8 3.8]\n [1.  1. ]\n [3.5 8. ]]",
        "（1，1）（7/2，8）（29/5，19/5）",
        "1 2 1 1 3 2 3 3 3 3",
        "[2, 0, 2, 2, 1, 0, 1, 1, 1, 1]",
        "A\nB\nA\nA\nC\nB\nC\nC\nC\nC\n",
    ],
)
def test_a_right_answer_matches_whatever_its_form_and_numbering(answer):
    assert check_answer(answer, END).matches


def test_centres_match_to_the_digits_given_and_no_further():
    end = cluster([0, 2, 3, 10, 11], 2, [0, 2])
    assert check_answer("1.67; 10.5", end).matches and check_answer("5/3, 10.5", end).matches
    assert not check_answer("1.670; 10.5", end).matches
    assert not check_answer("2; 10.5", end).matches


@pytest.mark.parametrize(
    ("answer", "said", "rows"),
    [
        ("(0.5,0.5) (4.67,7) (4.8,3.2)", "after iteration 1", [2, 9]),
        ("1 2 3 1 3 2 3 3 3 2", "Your J is 29.266667", [2, 9]),
        ("(0,0) (3,8) (2,2)", "starting centres", [2, 9]),
        ("(1,1) (3.5,8) (5.8,3.9)", "how you computed", []),
        ("1 2 1 3 3 2 3 3 3 3", "not a stopping point", [3]),
    ],
)
def test_a_wrong_answer_is_explained(answer, said, rows):
    verdict = check_answer(answer, END)
    assert not verdict.matches and said in " ".join(verdict.lines)
    assert verdict.rows.tolist() == rows


def test_an_earlier_iteration_has_the_j_that_the_window_shows_and_no_blame():
    said = " ".join(check_answer("(0.5,0.5) (14/3,7) (4.8,3.2)", END).lines)
    assert "Your J is 29.266667" in said and "after iteration 1" in said
    assert "again, as some libraries do, gives 23.12" in said and "how you computed" not in said


def test_other_medoids_that_tie_get_no_blame():
    end = cluster(HOMEWORK, 3, "first", method="kmedoids")
    said = " ".join(check_answer("(1,1) (4,8) (6,4)", end).lines)
    assert "another valid stopping point" in said and "how you computed" not in said


def test_digits_too_coarse_to_tell_centres_apart_do_not_match():
    small = [(0.1, 0.2), (0.2, 0.1), (0.15, 0.15), (0.4, 0.45), (0.45, 0.4), (0.3, 0.4)]
    for end, answer in [
        (cluster(small, 2), "(0,0) (0,0)"),
        (cluster(small, 1), "(0,0)"),
        (cluster([0.39, 0.41, 0.59, 0.61], 2), "0; 1"),
    ]:
        verdict = check_answer(answer, end)
        assert not verdict.matches and "more decimal places" in verdict.lines[0]
    assert check_answer("(0.15,0.15) (0.38,0.42)", cluster(small, 2)).matches
    assert check_answer("0; 1", cluster([0, 0, 1, 1], 2)).matches


def test_halves_must_be_rounded_by_one_rule():
    project = EXAMPLES["lab"].load()
    end = cluster(project.table, init=project.settings.centres)
    for answer in ("(1,2) (4,4)", "(1,1) (4,3)", "(2,2) (5,3)"):
        assert not check_answer(answer, end).matches
    for answer in ("(2,2) (5,4)", "(2,2) (4,4)"):
        assert "matches this run's result to the digits" in check_answer(answer, end).lines[0]
    inexact = cluster([0.1, 0.2, 5, 7], 2)
    assert check_answer("0.1; 6", inexact).matches and check_answer("0.2; 6", inexact).matches


def test_a_large_offset_does_not_hide_a_wrong_centre():
    end = cluster(np.array([0, 1, 2, 10, 11, 12]) + 1e12, 2)
    assert check_answer("1000000000001; 1000000000011", end).matches
    assert not check_answer("1000000000002; 1000000000011", end).matches


FRAME = pd.DataFrame(END.prepared.features.points, columns=["x", "y"]).assign(cluster=END.labels)
PRINTED = [
    "array([0, 1, 0, 0, 2, 1, 2, 2, 2, 2], dtype=int32)",
    "Out[3]: array([0, 1, 0, 0, 2,\n       1, 2, 2, 2, 2], dtype=int32)",
    "labels: [0 1 0 0 2 1\n 2 2 2 2]",
    "[0. 1. 0. 0. 2. 1. 2. 2. 2. 2.]",
    " [1] 1 2 1 1 3 2\n [7] 3 3 3 3",
    "Clustering vector:\n 1 2 3 4 5 6\n 1 2 1 1 3 2\n 7 8 9 10\n 3 3 3 3",
    "A B A A C B C C C C",
    "1, 2, 1.0, 1, 3, 2, 3, 3, 3, 3.",
    "far left, top, far left, far left, right, top, right, right, right, right",
    "cluster\n" + "\n".join("1211323333"),
    "\n".join(f"Point {row + 1}: cluster {label}" for row, label in enumerate(END.labels)),
    str(list(END.labels)),
    str(list("ABAACBCCCC")),
    str(FRAME),
    str(FRAME.cluster),
    str(FRAME.sort_values("cluster")),
    str(FRAME[["cluster", "x", "y"]]),
    FRAME.to_csv(index=False),
    "Cluster 1: (1, 1)\nCluster 2: (3.5, 8)\nCluster 3: (5.8, 3.8)\nSSE: 10.1",
    "Centre 1: 1, 1\nCentre 2: 3.5, 8\nCentre 3: 5.8, 3.8",
    "聚类中心1：（1.00，1.00）\n聚类中心2：（3.50，8.00）\n聚类中心3：（5.80，3.80）",
    "x,y\r\n1,1\r\n3.5,8\r\n5.8,3.8",
    "cluster\tx\ty\tsize\n1\t1\t1\t3\n2\t3,5\t8\t2\n3\t5,8\t3,8\t5",
    "| x | y |\n|---|---|\n| 1 | 1 |\n| 3.5 | 8 |\n| 5.8 | 3.8 |",
    "Centres after 3 iterations:\n[[1.  1. ]\n [3.5 8. ]\n [5.8 3.8]]",
    "Cluster means:\n    x   y\n1 1.0 1.0\n2 3.5 8.0\n3 5.8 3.8",
    "     [,1] [,2]\n[1,]  1.0  1.0\n[2,]  3.5  8.0\n[3,]  5.8  3.8",
    str(pd.DataFrame(END.centres)),
    str(FRAME.groupby("cluster").mean()),
    str(FRAME.groupby("cluster")[["y", "x"]].mean()),
    str([tuple(centre) for centre in END.centres]),
    str(list(END.centres)),
    str(dict(enumerate(END.centres.tolist()))),
    "{1,3,4},{2,6},{5,7,8,9,10}",
    "C1 = {x1, x3, x4}, C2 = {x₂, x₆}, C3 = {x5, x7, x8, x9, x10}",
    "簇1：｛1、3、4｝\n簇2：｛2、6｝\n簇3：｛5、7、8、9、10｝",
    "Cluster 1: 1 3 4\nCluster 2: 2 6\nCluster 3: 5 7 8 9 10",
    "[[0, 2, 3], [1, 5], [4, 6, 7, 8, 9]]",
]


@pytest.mark.parametrize("answer", PRINTED)
def test_what_programs_print_and_people_write_is_read(answer):
    assert check_answer(answer, END).matches


def test_long_print_outs_are_read_and_shortened_ones_refused():
    end = cluster(EXAMPLES["iris"].load().table, 3)
    centres = pd.DataFrame(end.centres, columns=[f"part {name} (cm)" for name in "abcd"])
    for answer in (str(end.labels), repr(end.labels), str(end.centres), centres.to_string()):
        assert check_answer(answer, end).matches
    with pytest.raises(Refusal, match="not printed"):
        check_answer(str(pd.Series(end.labels)), end)


def test_groups_name_rows_and_may_skip_those_left_out():
    towns = ["New York", "Boston", "Reno", "San Jose", "Fresno"]
    end = cluster(pd.DataFrame({"town": towns, "a": [0, 1, None, 9, 11], "b": [0, 2, 5, 9, 8]}), 2)
    for answer in ("{New York, Boston} {Fresno, San Jose}", "{1, 2} {4, 5}", "label\n0\n0\n1\n1"):
        assert check_answer(answer, end).matches
    assert check_answer("{1, 2, 4} {5}", end).rows.tolist() == [3]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("{1,3,4},{2,6},{5,7,8,9}", "Row 10 must be in exactly one group"),
        ("{1,3,4},{2,6,4},{5,7,8,9,10}", "Row 4 must be in exactly one group"),
        ("{(0,0),(2,2)},{(3,8)},{(5,3)}", "Row 4 must be in exactly one group"),
        ("{1,3,4,2,6},{5,7,8,9,10}", "k is 3"),
        ("0 1\n1 1\n3.5 8\n5.8 3.8", "Give the centres"),
        ("(9, 9) (1, 1) (3.5, 8) (5.8, 3.8)", "Give the centres"),
        ("7 1 1\n2 3.5 8\n4 5.8 3.8", "Give the centres"),
        ("9 9 1 1\n8 8 3.5 8\n7 7 5.8 3.8", "Give the centres"),
        ("3\n1 2 1 1 3 2 3 3 3 3", "Give the centres"),
        ("1 1 2 2 3 3 1 1 2 2\n1 2 1 1 3 2 3 3 3 3", "Give the centres"),
    ],
)
def test_no_value_is_dropped_to_make_an_answer_fit(answer, said):
    with pytest.raises(Refusal, match=said):
        check_answer(answer, END)


@pytest.mark.parametrize("answer", ["1 1 2 2", "(0, 0.5) (9, 0.5)"])
def test_another_stopping_point_is_recognised(answer):
    end = cluster([[0, 0], [0, 1], [9, 0], [9, 1]], 2, "first")
    assert "another valid stopping point" in check_answer(answer, end).lines[1]


def test_medoids_and_modes_are_checked_too():
    medoids = cluster([0, 1, 2, 10, 11, 12, 30, 31, 32], 3, method="kmedoids")
    assert check_answer("31; 1; 11", medoids).matches
    assert "not a stopping point" in check_answer("1 1 2 3 3 3 3 3 3", medoids).lines[1]
    modes = cluster(EXAMPLES["fruit"].load().table, 2, "first", method="kmodes")
    assert check_answer("yellow, long, sour; red, round, sweet", modes).matches


@pytest.mark.parametrize("answer", ["", "1 2 3", "1 1 1 1 1 2 2 2 2 2", "(1,1) (2,x) (3,3)"])
def test_an_answer_of_the_wrong_shape_is_refused(answer):
    with pytest.raises(Refusal):
        check_answer(answer, END)


cell = st.sampled_from(
    ["1", "2", "3", "0.5", "1e308", "-1e-320", "7/0", "1/3", "nan", "x", ".5e999"]
)


@given(
    st.text("0123456789.,;()[]/e- \n")
    | st.lists(st.tuples(cell, cell).map(",".join), min_size=3, max_size=5).map(";".join)
)
def test_any_text_gives_a_verdict_or_a_refusal(text):
    with suppress(Refusal):
        assert check_answer(text, END).lines


ENDS = [
    END,
    cluster([0, 2, 3, 10, 11], 1),
    cluster(HOMEWORK, 3, method="kmedoids"),
    cluster(EXAMPLES["fruit"].load().table, 2, method="kmodes"),
]
scrap = (
    st.text(max_size=3) | cell | st.sampled_from([*"{}[](),;:=|\t\n ", "x0", "²", "red", "9" * 400])
)


@given(st.data(), st.sampled_from(PRINTED), st.sampled_from(ENDS))
def test_a_spoilt_print_out_gives_a_verdict_or_a_refusal(data, text, end):
    for _ in range(data.draw(st.integers(0, 4))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(scrap) + text[start + data.draw(st.integers(0, 12)) :]
    with suppress(Refusal):
        assert check_answer(text, end).lines
