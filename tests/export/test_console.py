import json
import subprocess
import sys

import numpy as np
import pytest

from kmeans_gui import cluster, sweep
from kmeans_gui.export.console import result_json, result_text, sweep_json, sweep_text, text_width


def test_json_holds_the_homework_answers(homework):
    record = json.loads(result_json(homework))
    assert record["labels"] == [1, 2, 1, 1, 3, 2, 3, 3, 3, 3]
    assert np.allclose(record["centres"], [[1, 1], [3.5, 8], [5.8, 3.8]])
    assert record["trail"][0] == [[0, 0], [3, 8], [2, 2]]
    totals = [record[name] for name in ("J", "E", "b", "b_over_w")]
    assert totals == pytest.approx([10.1, 8.588939, 109.06, 10.798020])
    assert (record["iterations"], record["converged"], record["stop"]) == (3, True, "unchanged")
    assert (record["columns"], record["rows"], record["sizes"]) == (["x", "y"], 10, [3, 2, 5])


def test_what_is_undefined_is_null(awkward, homework_file):
    assert json.loads(result_json(awkward))["labels"][2] is None
    assert json.loads(result_json(cluster(homework_file, 1)))["silhouette"] is None
    assert json.loads(result_json(cluster(homework_file, 10)))["b_over_w"] is None


def test_medoids_are_rows_from_one():
    result = cluster([0, 1, 2, 10, 11, 12], 2, method="kmedoids")
    assert sorted(json.loads(result_json(result))["medoids"]) == [2, 5]


def test_an_estimated_silhouette_says_so():
    result = cluster(np.arange(20_001.0), 2, [0, 20_000])
    assert "estimate" in json.loads(result_json(result))["notes"][-1]


def test_a_sweep_prints_its_curve_and_its_elbow(homework_file):
    swept = sweep(homework_file, range(1, 11), "first")
    record = json.loads(sweep_json(swept))
    assert record["J"][:3] == pytest.approx([112.5, 42.857143, 10.1])
    assert (record["elbow_k"], record["silhouette"][0]) == (3, None)
    assert "The elbow is at k = 3." in sweep_text(swept)


def test_columns_line_up_under_chinese_names(homework):
    table = result_text(homework.named(("北京", "a", ""))).split("\n\n")[1].splitlines()
    assert table[1].split() == ["1", "北京", "3", "1", "1"]
    assert len(set(map(text_width, table))) == 1


def test_printing_and_a_csv_load_no_heavy_library(homework_file, tmp_path):
    words = ["run", str(homework_file), "-k3", "--init=first", f"--out={tmp_path / 'out.csv'}"]
    code = f"import sys; from kmeans_gui.cli import main; main({words}); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "kmeans_gui.export.formats" in printed
    assert not {"matplotlib", "pandas", "PySide6", "xlsxwriter"} & set(printed)


def test_json_says_when_lines_were_skipped(homework, tmp_path):
    (path := tmp_path / "titled.csv").write_text("# A title\nx,y\n0,0\n\n1,1\n5,5\n")
    for printed in (result_json(cluster(path, 2)), sweep_json(sweep(path, 2))):
        assert json.loads(printed)["notes"] == ["Lines without data skipped: 2."]
    assert result_text(cluster(path, 2)).count("skipped") == 1
    assert json.loads(result_json(homework))["notes"] == []
