import re
from fractions import Fraction

import pytest

from kmeans_gui import Run, cluster
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.explain.worked_step import WorkedStep, worked_steps
from kmeans_gui.tables.run_tables import history_table

HOMEWORK = [(0, 0), (3, 8), (2, 2), (1, 1), (5, 3), (4, 8), (6, 3), (5, 4), (6, 4), (7, 5)]


def square(point, centre):
    return sum((Fraction(a) - b) ** 2 for a, b in zip(point, centre, strict=True))


def value(text):
    """An arithmetic expression, in exact fractions."""
    return eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", text.replace("−", "-")))


def test_the_homework_equals_exact_fractions_at_every_step():
    passages = worked_steps(cluster(HOMEWORK, 3, "first"))
    centres, before = HOMEWORK[:3], None
    assert len(passages) == 6
    for assign, update in zip(passages[::2], passages[1::2], strict=True):
        squares = [[square(point, centre) for centre in centres] for point in HOMEWORK]
        labels = [row.index(min(row)) for row in squares]
        for row, exact in enumerate(squares):
            shown = [float(assign.table.text(row, 2 + j)) for j in range(3)]
            assert shown == [float(round(term, 6)) for term in exact]
            marked = [j for j in range(3) if (row, 2 + j) in assign.table.marks]
            assert marked == [j for j in range(3) if exact[j] == min(exact)]
            assert assign.table.text(row, 5) == str(labels[row] + 1)
            note = assign.table.text(row, 6)
            assert ("tie" in note) == (len(marked) > 1)
            assert ("changed" in note) == (before is not None and before[row] != labels[row])

        groups = [
            [p for p, own in zip(HOMEWORK, labels, strict=True) if own == j] for j in range(3)
        ]
        centres = [tuple(Fraction(sum(c), len(g)) for c in zip(*g, strict=True)) for g in groups]
        for line, centre in zip(update.lines[4:7], centres, strict=True):
            _, written, exact, *_ = line.split(" = ")
            assert value(written) == value(exact) == centre
        terms = [square(point, centres[own]) for point, own in zip(HOMEWORK, labels, strict=True)]
        _, _, written, total = [line for line in update.lines if line[:4] == "J = "][-1].split(
            " = "
        )
        assert list(map(value, written.split(" + "))) == [round(term, 6) for term in terms]
        assert value(total) == round(sum(terms), 6)
        assert ("converged" in update.lines[-1]) == (labels == before)
        before = labels
    assert "c1 = ((0 + 2 + 1)/3, (0 + 2 + 1)/3) = (1, 1)" in passages[3].lines


def test_roots_show_plain_distances():
    table = WorkedStep(Run(HOMEWORK, 3, "first").result, roots=True).distances().whole()
    assert table.text(1, 2) == "8.544004" and table.names[2] == "d to c1 (0, 0)"


def test_scaled_points_are_shown_as_they_are_measured():
    table = WorkedStep(Run([10, 20, 50], 1, "first", scale="minmax").result).distances().whole()
    assert [table.text(1, column) for column in (1, 2)] == ["(0.25)", "0.0625"]


def test_a_tolerance_shows_its_drop():
    project = EXAMPLES["lab"].load()
    end = cluster(project.table, init=project.settings.centres, tol=0.1, tol_on="E")
    assert "E dropped by 5.656854 − 5.656854 = 0." in WorkedStep(end).update_lines()[-1]


def test_pam_shows_every_swap_weighed_and_marks_the_best():
    run = Run([0, 1, 2, 10, 11, 12, 30, 31, 32], 3, [0, 2, 12], method="kmedoids")
    run.step()
    swaps = WorkedStep(run.result).options().whole()
    ((row, column),) = swaps.marks
    least = min(cells.numbers.min() for cells in swaps.columns[2:])
    assert swaps.rows == 6 and swaps.columns[column].numbers[row] == least == run.J


@pytest.mark.parametrize(
    ("data", "method", "line"),
    [
        ([-1, -2, 9], "kmeans", "c1 = ((-1 − 2 + 9)/3) = (2)"),
        ([1, 2, 9], "kmedians", "c1 = (median(1, 2, 9)) = (2)"),
        (
            [[3, 4], [4, 3]],
            "spherical",
            "c1 = (0.6 + 0.8, 0.8 + 0.6) / 1.979899 = (0.707107, 0.707107)",
        ),
        ([7, 5, 5], "kmodes", "c1 = (mode(7, 5, 5)) = (5)"),
        (list(range(100)), "kmeans", "c1 = ((0 + 1 + 2 + … + 99)/100) = (49.5)"),
    ],
)
def test_each_kind_of_centre_is_written_out(data, method, line):
    assert WorkedStep(cluster(data, 1, "first", method=method)).update_lines()[2] == line


def test_a_large_table_is_left_out_of_reports():
    assert worked_steps(cluster(list(range(100)), 2, "first")) == []


def test_the_rows_that_a_swap_moves_are_counted_and_flagged():
    end = cluster(HOMEWORK, 3, "first", method="kmedoids")
    first, swap, second, next_swap, third, _ = worked_steps(end)
    for row in range(10):
        before, after = first.table.text(row, 5), second.table.text(row, 5)
        assert second.table.text(row, 6) == (f"changed from {before}" if before != after else "")
    assert "It moved 7 points" in swap.lines[0] and "previous swap: 7." in second.lines[0]
    assert "It moved no point" in next_swap.lines[0]
    assert third.lines == ("No point changed cluster.",)
    history = history_table(end)
    moved = history.names.index("points moved by the swap")
    assert [history.text(row, moved) for row in (0, 3, 6, 9)] == ["", "7", "0", "0"]


def test_long_coordinates_make_way_but_stay_in_the_report():
    points = [[10.25 * row + column for column in range(5)] for row in range(6)]
    assign = worked_steps(cluster(points, 2, "first"))[0]
    assert assign.table.names == ["row", "d² to c1", "d² to c2", "cluster", "note", "point"]
    assert assign.table.marks[0, 1] == assign.table.marks[1, 2] == "best"
    assert "c1 = (0, 1, 2, 3, 4), c2 = (10.25, " in assign.lines[0]
