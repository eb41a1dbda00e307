from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kmeans_gui.data.features.matrix import build_features
from kmeans_gui.data.readers.typed.clipboard import parse_cells, parse_centres, parse_pasted
from kmeans_gui.errors import Refusal

PIECES = [*'()[]{},;\t\n\r "#%|，（）、.-e=:x\0²', "1", "23", "4.5", "007", "NA", "inf", "\n", "\n"]
TEXT = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=40).map("".join))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[1 1; 2 1]", [["1", "1"], ["2", "1"]]),
        ("[[1. 2.]\n [3. 4.]]", [["1.", "2."], ["3.", "4."]]),
        ("{{1, 2}, {3, 4}}", [["1", "2"], ["3", "4"]]),
        ("{2, 4, 10}", [["2"], ["4"], ["10"]]),
        ("2, 4, 10, 12", [["2"], ["4"], ["10"], ["12"]]),
        ("x <- c(1, 2)\ny <- c(5, 6)", [["1", "5"], ["2", "6"]]),
        ("a = np.array([1,2,3,4,5])\nb = [0,0,0,0,0]", [[str(n), "0"] for n in range(1, 6)]),
        ("A = [1, 2, 3]\nB = [4, 5, 6]", [["A", "1", "2", "3"], ["B", "4", "5", "6"]]),
        ("(1|–2), (3|4,5)", [["1", "-2"], ["3", "4.5"]]),
        ("(2, 4)", [["2", "4"]]),
        ("4,3; 5,3", [["4", "3"], ["5", "3"]]),
        ("A1 = (2,10)\nA2 = (2,5)", [["A1", "2", "10"], ["A2", "2", "5"]]),
        ("P1: 2,10\nP2: 2,5", [["P1", "2", "10"], ["P2", "2", "5"]]),
        ("a\tb\n\t1\n\t2\n3\t4", [["", "1"], ["", "2"], ["3", "4"]]),
        ("a\tb\tc\n1\t\t3\n4\t5", [["1", "", "3"], ["4", "5", ""]]),
        ("a,b\n1 000,2\n2 000,3", [["1000", "2"], ["2000", "3"]]),
        ("1. (2,10)\n2. (2,5)", [["2", "10"], ["2", "5"]]),
        ("a\tb\r\n1,5\t\r\n2\t3\r\n", [["1.5", ""], ["2", "3"]]),
    ],
)
def test_pasted_tables(cells, text, expected):
    assert cells(parse_pasted(text)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(1,2) (3,4,5)", "Point 2"),
        ("(1,2) (3,4) (5,6) (7,8) 9,1) (2,3)", "not a point"),
        ("(1,2) (3,4) (5,6) (7,8) (9,1", "not a point"),
        ("(1,2) (3,4) (a,b) (7,8)", "not a point"),
    ],
)
def test_a_spoilt_point_is_not_dropped(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_pasted(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1\t2\r\n3\t\r\n", [["1", "2"], ["3", ""]]),
        ("1\n\n3\n", [["1"], [""], ["3"]]),
        ("\t\n1\t2\n\t\n", [["", ""], ["1", "2"], ["", ""]]),
        ('"two\nlines"\t1\nb\t2\n', [["two\nlines", "1"], ["b", "2"]]),
        ("1,5", [["1,5"]]),
        ("$1,250.00\n$3,400.00\n", [["$1,250.00"], ["$3,400.00"]]),
        ("1,05\n2,5\n", [["1,05"], ["2,5"]]),
        ("-\n---\n", [["-"], ["---"]]),
        ("New York\nSan José\n", [["New York"], ["San José"]]),
        ("1.5,2\n3,4\n", [["1.5", "2"], ["3", "4"]]),
        ("(1, 2) (3, 4)", [["1", "2"], ["3", "4"]]),
    ],
)
def test_pasted_cells(text, expected):
    assert parse_cells(text) == expected


@pytest.mark.parametrize("text", ["1,75\n1,8\n", "1 250\n12 400\n", "1,250.00\n12,400.50\n"])
def test_cells_that_may_be_one_column_or_two_are_not_guessed(text):
    with pytest.raises(Refusal, match="one number or several"):
        parse_cells(text)


@pytest.mark.parametrize(
    "text",
    [
        *("4,3;5,3", "(4,3) (5,3)", "4 3\n5 3\n", "4\t3\r\n5\t3", "[[4, 3], [5, 3]]"),
        *("[4 3; 5 3]", "（4，3）；（5，3）", "m1 = (4, 3), m2 = (5, 3)", "4, 3; 5, 3;"),
    ],
)
def test_centres(text):
    assert parse_centres(text) == ((4, 3), (5, 3))


def test_centres_of_one_column_and_of_categories():
    assert parse_centres("0;-3.5") == ((0,), (-3.5,))
    assert parse_centres('New York,1; red (dark),2; "a, b",007') == (
        ("New York", 1),
        ("red (dark)", 2),
        ("a, b", "007"),
    )


@pytest.mark.parametrize("text", ["", " ; ", "1,2;3"])
def test_bad_centres_are_refused(text):
    with pytest.raises(Refusal):
        parse_centres(text)


@settings(max_examples=300)
@given(TEXT)
def test_any_text_gives_a_rectangle_or_a_refusal(text):
    with suppress(Refusal):
        table = parse_pasted(text)
        assert {len(column) for column in table.columns} == {table.rows}
        build_features(table, "mixed", "zscore").notes()
    for parse in parse_cells, parse_centres:
        with suppress(Refusal):
            assert len({len(row) for row in parse(text)}) == 1
