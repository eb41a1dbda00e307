from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kmeans_gui import Refusal, cluster
from kmeans_gui.analysis.checking import check_answer
from kmeans_gui.data.examples import EXAMPLES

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
        ("(0.5,0.5) (4.67,7) (4.8,3.2)", "after iteration 1", []),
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
