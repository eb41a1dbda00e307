"""Starts from rows or a partition, and distance matrices, through every interface."""

import json
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from kmeans_gui import Refusal, Run, assign, cluster, save, sweep
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.cli import main
from kmeans_gui.clustering.prepared_data import features_for
from kmeans_gui.clustering.starts.given_start import read_start
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.readers.typed.clipboard import parse_pasted
from kmeans_gui.export.reproduce.script import command, python_script
from kmeans_gui.export.snapshot import ExportSnapshot
from tests.printed_exercises import HAN, JOHNSON, PAIRS, PAM, TAN

MATRIX = [[0, 1, 2, 4], [1, 0, 3, 5], [2, 3, 0, 6], [4, 5, 6, 0]]
NUMBERED = "id,a,b\n3,0,0\n2,1,0\n1,9,9\n0,8,9\n"


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, name="data.txt", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return name

    return write


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (HAN, {"start_rows": "c1, a1, b1"}),
        (HAN, {"start_labels": "a b a b c c a b"}),
        (NUMBERED, {"start_rows": [1, 3]}),
        (JOHNSON, {"start_labels": "{A,B} {C,D}", "update": "sequential"}),
        (PAM, {"start_rows": ["A", "B"], "distance": "matrix"}),
        (PAIRS, {"start_labels": [0, 1, 0, 1], "distance": "matrix"}),
    ],
)
def test_projects_scripts_and_commands_give_the_same_run(written, data, options):
    def course(result):
        return [(result.history.J_at(i), *result.history.labels_at(i)) for i in range(result.index)]

    end = cluster(written(data), **options)
    run = Run("data.txt", **options)
    for name in ("unstarted.kmeans", "stepped.kmeans"):
        save(run, name)
        assert course(cluster(name)) == course(end)
        run.step()
    for result in (end, cluster(parse_pasted(data), **options), cluster("stepped.kmeans")):
        exec(python_script(ExportSnapshot.of(result)), script := {})
        assert course(script["result"]) == course(end)
    words = [word for group in command(ExportSnapshot.of(end)) for word in group]
    assert main([*words[1:], "--out", "again.kmeans"]) == 0
    assert cluster("again.kmeans").settings == end.settings


@pytest.mark.parametrize(
    "text", ["A1, B1 and C1.", "A1；B1；C1", "(a1, b1, c1)", "m1 = A1, m2 = B1, m3 = C1", "1 4 7"]
)
def test_rows_are_listed_in_any_usual_way(text):
    assert read_start(text, features_for(parse_pasted(HAN), Settings())).start_rows == (1, 4, 7)


def test_one_column_tells_centres_from_labels():
    features = features_for(parse_pasted(TAN), Settings())
    assert read_start("1, 2", features).centres == ((1,), (2,))
    assert read_start("1 1 1 2 2 2 2", features).start_labels == (1, 1, 1, 2, 2, 2, 2)


def test_a_given_partition_is_scored(written, capsys):
    line = ["run", written(PAIRS), "--distance", "matrix", "--start-labels", "1,1,2,2"]
    assert main([*line, "--json"]) == main(line) == 0
    record, text = capsys.readouterr().out.split("\n", 1)
    assert json.loads(record)["start"]["silhouette"] == approx(0.678326)
    assert json.loads(record)["total_ss"] is None
    assert "J = 0.4 and a mean silhouette of 0.678326" in text


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"start_rows": "A1, D1"}, "no row “D1”"),
        ({"start_rows": "A1, A7"}, "no row “A7”"),
        ({"start_rows": "0, 3"}, "no row “0”"),
        ({"start_rows": "A1, a1"}, "given twice"),
        ({"start_rows": "A1, B1", "k": 3}, "k is 3"),
        ({"start_rows": "A1, B1", "exclude": [1]}, "Row 1 is not clustered"),
        ({"start_rows": "A1, B1", "init": "first"}, "one start"),
        ({"start_rows": "A1, B1", "method": "bisecting"}, "cannot start"),
        ({"start_labels": "1,2,1"}, "each of the 8 rows, but has 3"),
        ({"start_labels": "{A1, A2} {A3}"}, r"Row 4 \(B1\) must be"),
        ({"k": 2, "distance": "matrix"}, "a column for each row"),
    ],
)
def test_a_start_that_does_not_fit_is_refused(options, said):
    with pytest.raises(Refusal, match=said):
        cluster(parse_pasted(HAN), **options)


@pytest.mark.parametrize(
    "text",
    [
        ",A,B,C,D\nA,0,1,2,4\nB,1,0,3,5\nC,2,3,0,6\nD,4,5,6,0",
        "A 0\nB 1 0\nC 2 3 0\nD 4 5 6 0",
        "\tA\tB\tC\tD\nA\t0\t1\t2\t4\nB\t\t0\t3\t5\nC\t\t\t0\t6\nD\t\t\t\t0",
        "  A B C\nB 1\nC 2 3\nD 4 5 6",
        "A;B;C;D\n0;;;\n1,0;0;;\n2,0;3,0;0;\n4,0;5,0;6,0;0",
        "A B C D\nA - 1 2 4\nB - - 3 5\nC - - - 6\nD - - - -",
        "d(A,B) = 1, d(A,C) = 2, d(A,D) = 4\nd(B,C) = 3, d(D,B) = 5, d(C,D) = 6",
        "1\n2 3\n4 5 6",
        "  1 2 3\n2 1\n3 2 3\n4 4 5 6",
        "0 1 2 4; 1 0 3 5; 2 3 0 6; 4 5 6 0",
    ],
)
def test_a_matrix_is_read_in_any_of_its_printed_forms(text):
    prepared = Run(parse_pasted(text), 2, distance="matrix").prepared
    assert prepared.features.points.tolist() == MATRIX
    assert prepared.row_title(3) == ("D" if "A" in text else "4")


def test_gaps_that_happen_to_make_a_triangle_are_no_matrix():
    assert parse_pasted("name,a,b,c\np,1,,\nq,2,3,\nr,4,5,6").rows == 3


def test_a_triangle_is_read_from_a_sheet(tmp_path):
    from xlsxwriter import Workbook

    with Workbook(path := tmp_path / "d.xlsx") as book:
        (sheet := book.add_worksheet()).write_row(0, 1, "ABCD")
        for row, name in enumerate("ABCD"):
            sheet.write_row(row + 1, 0, [name, *MATRIX[row][: row + 1]])
    assert Run(path, 2, distance="matrix").prepared.features.points.tolist() == MATRIX


def test_a_square_symmetric_table_is_asked_about():
    with pytest.raises(Refusal, match="square and symmetric"):
        cluster(MATRIX, 2)
    assert cluster(MATRIX, 2, distance="euclidean").centres.shape == (2, 4)


def test_a_faulty_matrix_is_refused_by_its_cell():
    with pytest.raises(Refusal, match="row 1 to row 2 differs"):
        cluster(np.add(MATRIX, np.eye(4, k=1)), 2, distance="matrix")
    with pytest.raises(Refusal, match="from 2 to 3 is missing"):
        parse_pasted("d12 1, d13 2")


def test_a_matrix_gives_what_its_coordinates_give_and_is_drawn_true():
    points = np.random.default_rng(0).normal(size=(40, 2)) + np.repeat([[0], [6]], 20, axis=0)

    def distances(xy):
        return np.linalg.norm(xy[:, None] - xy, axis=2)

    ours = cluster(distances(points), 3, distance="matrix", exclude=[5])
    theirs = cluster(points, 3, method="kmedoids", exclude=[5])
    assert (ours.J, ours.silhouette) == approx((theirs.J, theirs.silhouette))
    assert ours.medoids.tolist() == theirs.medoids.tolist()
    assert assign(ours, distances(points)).tolist() == assign(theirs, points).tolist()
    drawn = Projection.of(ours.prepared.features).xy
    assert distances(drawn) == approx(distances(np.delete(points, 4, axis=0)))
    assert sweep(distances(points), 4, distance="matrix").suggested_k == 2


@pytest.mark.parametrize("name", ["report.html", "tables.xlsx"])
def test_a_matrix_is_exported(written, name):
    save(cluster(written(PAM), start_labels="1 1 2 2 1", distance="matrix"), name)
    assert Path(name).stat().st_size and b"sum of squares" not in Path(name).read_bytes()


def test_check_marks_each_answer_on_a_line(written, capsys):
    line = ["check", written(HAN), "--start-rows", "A1,B1,C1", "--answer"]
    answer = "第一类：{A1，B1，C2}\n第二类：{A3，B2，B3}\n第三类：{A2，C1}"
    right = written(answer, "li.txt", "gb18030")
    early = "(2,10) (6,6) (1.5,3.5)"
    assert main([*line, right, early, "absent.txt", "1 2"]) == 1
    marks = [each.split("\t") for each in capsys.readouterr().out.splitlines()]
    assert [mark[0] for mark in marks] == ["correct", "wrong", "wrong", "wrong"]
    assert "iteration 1" in marks[1][2] and "Cannot read" in marks[2][2]
    assert main([*line, right]) == main([*line, early, "--iteration", "1"]) == 0
    assert main([*line, early, "--iteration", "-1"]) == 2
    assert main(["check", written(TAN), "--centres", "18, 45", "--answer", "18; 45"]) == 0
