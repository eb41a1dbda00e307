import csv
import json

import pytest

from kmeans_gui import cluster, save
from kmeans_gui.cli import main
from kmeans_gui.engine.methods.method_registry import METHODS


@pytest.fixture
def project(tmp_path):
    (data := tmp_path / "old.csv").write_text("a,b\n0,0\n0,2\n1,1\n10,0\n10,2\n11,1\n9,1\n10,1\n")
    save(cluster(data, 2, [[0, 1], [10, 1]]).named(("left", "=right")), tmp_path / "p.kmeans")
    return str(tmp_path / "p.kmeans")


@pytest.fixture
def new(tmp_path):
    (path := tmp_path / "new.csv").write_text("id;b;a\nx;1;0,5\ny;1;11,5\nz;;3\nw;1;11,7\nv;1;9\n")
    return str(path)


def test_new_rows_get_labels_shares_and_flags(project, new, tmp_path, capsys):
    out = tmp_path / "out.csv"
    assert main(["assign", project, new, "--json", "--out", str(out)]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record["labels"] == [1, 2, None, 2, 2]
    assert (record["shares"], record["original_shares"]) == ([0.25, 0.75], [0.375, 0.625])
    # The farthest clustered rows, (0, 0) and (0, 2), are √10 / 3 from their centre.
    assert record["far_limit"] == pytest.approx(10**0.5 / 2) and record["far_rows"] == [4]
    rows = list(csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines()))
    assert [row["far"] for row in rows] == ["", "", "", "far", ""]
    assert [row["cluster name"] for row in rows[:3]] == ["left", "'=right", ""]


def test_the_text_gives_both_shares_and_the_far_rows(project, new, capsys):
    assert main(["assign", project, new]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "2 =right 3 75.0 5 62.5 1" in lines and "The far rows: 4" in lines


def test_mistakes_are_refused_and_replace_nothing(project, new, tmp_path, capsys):
    (other := tmp_path / "other.csv").write_text("a,c\n1,2\n")
    for line, message in (
        ([new, project], "is not a project"),
        ([project, str(other)], "clustered: a, b. It has: a, c."),
        ([project, new, "--out", new], "is the input file"),
        ([project, new, "--out", project], ".csv, .xlsx"),
    ):
        assert main(["assign", *line]) == 2
        assert message in capsys.readouterr().err
    assert main(["assign", project, new]) == 0


@pytest.mark.parametrize("method", METHODS)
def test_the_clustered_rows_keep_their_clusters_and_none_is_far(method, tmp_path, capsys):
    lines = [f"{1 + n % 2 * 20 + n % 3},{30 - n % 2 * 25 + n % 5},{'uv'[n % 2]}" for n in range(30)]
    (data := tmp_path / "data.csv").write_text("\n".join(["a,b,c", *lines]))
    save(result := cluster(data, 2, method=method), path := tmp_path / "p.kmeans")
    assert main(["assign", str(path), str(data), "--json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record["labels"] == (result.labels + 1).tolist() and not record["far_rows"]
