import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kmeans_gui.data.readers.typed.clipboard import parse_pasted
from kmeans_gui.data.table.edits import (
    AppendRows,
    RemoveRows,
    RenameColumn,
    SetCells,
    SetNumbers,
    SetRole,
)
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.errors import Refusal


def sample():
    return parse_pasted("Index,who,x,month\n1,Ann,1.50,01\n2,bo,NA,02\n3,Cy,-3,01\n")


def state(table):
    return [
        (column.name, column.role, column.reason, column.texts(), str(column.numbers))
        for column in table.columns
    ]


def test_typing_changes_only_those_cells(cells):
    table = sample()
    edited, _ = SetCells([1], [1, 2], [["Di", "2,5"]]).apply(table)
    assert cells(edited)[:2] == [["1", "Ann", "1.50", "01"], ["2", "Di", "2.5", "02"]]
    assert edited.columns[2].numbers.tolist() == [1.5, 2.5, -3]
    assert state(table) == state(sample())
    assert edited.columns[0] is table.columns[0]


def test_a_moved_point_loses_its_old_spelling():
    assert SetNumbers([0], [2], [[7.25]]).apply(sample())[0].columns[2].text(0) == "7.25"


def test_new_rows_continue_the_counter(cells):
    table, _ = AppendRows([2], np.array([[8.0]])).apply(sample())
    table, _ = SetCells([5], [1], [["Fay"]]).apply(table)
    assert cells(table)[3:] == [["4", "", "8", ""], ["5", "", "", ""], ["6", "Fay", "", ""]]


def test_points_can_be_drawn_on_a_blank_table(cells):
    assert cells(AppendRows([0, 1], [[1, 2]]).apply(Table.blank())[0]) == [["1", "2"]]


@pytest.mark.parametrize(
    "edit",
    [
        SetCells([0], [2], [["oops"]]),
        SetCells([0], [2], [["inf"]]),
        SetCells([0], [2], [["1e999"]]),
        SetCells([0], [2], [["1,500"]]),
        SetCells([0], [4], [["1"]]),
        SetRole(1, Role.FEATURE),
        RenameColumn(0, "x"),
        RenameColumn(0, " "),
    ],
)
def test_bad_edits_are_refused(edit):
    with pytest.raises(Refusal):
        edit.apply(sample())


def test_there_is_one_name_column():
    table, _ = SetRole(0, Role.NAME).apply(sample())
    assert table.with_role(Role.NAME) == [0]
    assert table.row_name(1) == "2"


def test_codes_become_numbers_on_request_and_their_note_goes():
    table, _ = SetRole(3, Role.FEATURE).apply(sample())
    assert (table.columns[3].numbers.tolist(), table.columns[3].text(0)) == ([1, 2, 1], "01")
    assert "month" in str(sample().notes())
    assert "month" not in str(table.notes())


def test_categories_come_in_order_of_appearance():
    codes, words = Column.of_codes("c", [2, -1, 0, 2, 1], ["a", "b", "b"]).categories()
    assert (codes.tolist(), words) == ([0, 1, 2, 0, 0], ["b", "", "a"])
    codes, words = Column.of_numbers("n", [3, np.nan, 0.5, 3, np.nan]).categories()
    assert (codes.tolist(), words) == ([0, 1, 2, 0, 1], ["3", "", "0.5"])


def test_sorting_ignores_case_and_puts_gaps_last():
    assert Column.of_text("t", ["b", "", "C", "a"]).sort_order().tolist() == [3, 0, 2, 1]
    assert sample().columns[2].sort_order().tolist() == [2, 0, 1]


@given(st.data())
def test_any_edits_undo_and_redo_exactly(data):
    table, history = sample(), []
    column = st.integers(0, 3)
    for _ in range(6):
        rows = data.draw(st.lists(st.integers(0, 9), unique=True))
        rows = [row for row in rows if row < table.rows]
        text = st.sampled_from(["", "NA", "1.0", "word", "007"])
        edit = data.draw(
            st.one_of(
                st.builds(
                    SetCells,
                    st.tuples(st.integers(0, 9)),
                    st.tuples(column),
                    st.tuples(st.tuples(text)),
                ),
                st.builds(
                    SetNumbers, st.just(rows), st.tuples(column), st.just(np.ones(len(rows)))
                ),
                st.builds(AppendRows, st.tuples(column), st.just([[1.5], [2]])),
                st.just(RemoveRows(rows)),
                st.builds(SetRole, column, st.sampled_from(Role)),
                st.builds(RenameColumn, column, st.text("ab")),
            )
        )
        try:
            edited, inverse = edit.apply(table)
        except Refusal:
            continue
        history.append((state(table), inverse, state(edited)))
        table = edited
    for before, inverse, after in reversed(history):
        table, redo = inverse.apply(table)
        assert state(table) == before
        assert state(redo.apply(table)[0]) == after
