import codecs
import csv
import io
import json

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kmeans_gui import Refusal, cluster, save, sweep
from kmeans_gui.data.table.number_syntax import number_text
from kmeans_gui.export.formats import write_table
from kmeans_gui.export.tabular import xlsx
from kmeans_gui.export.tabular.markup import as_latex, as_markdown, as_tsv
from kmeans_gui.tables.display_table import DisplayTable, numbers, words


def csv_columns(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {name: cells for name, *cells in zip(*csv.reader(file), strict=True)}


def sheet_columns(page):
    return {name: cells for name, *cells in page.iter_cols(values_only=True)}


def floats(cells):
    return [float(cell) for cell in cells]


def test_csv_holds_the_rows_and_every_digit_of_the_run(homework, tmp_path):
    save(homework, path := tmp_path / "out.csv")
    columns = csv_columns(path)
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    assert list(columns) == ["x", "y", "cluster", "squared distance", "silhouette"]
    assert "".join(columns["cluster"]) == "1211323333"
    assert floats(columns["squared distance"]) == homework.costs.tolist()
    assert np.mean(floats(columns["silhouette"])) == pytest.approx(homework.silhouette)


def test_the_other_tables_hold_the_runs_numbers(homework, tmp_path):
    tables = {}
    for name in ("centres", "history", "sweep"):
        save(homework, tmp_path / "out.csv", name)
        tables[name] = csv_columns(tmp_path / "out.csv")
    assert floats(tables["centres"]["x"]) == homework.centres[:, 0].tolist()
    assert floats(tables["history"]["J"][3::3]) == pytest.approx([29.266667, 10.1, 10.1])
    assert float(tables["history"]["E"][-1]) == pytest.approx(homework.E)
    best = [112.5, 42.857143, 10.1, 6.5, 3.5, 2.5, 1.5, 1, 0.5, 0]
    assert floats(tables["sweep"]["J"]) == pytest.approx(best)


def test_csv_keeps_text_and_runs_no_formula(awkward, tmp_path):
    save(awkward, path := tmp_path / "out.csv")
    columns = csv_columns(path)
    assert columns["编号"][:2] == ["007", "123456789012345678"]
    assert columns["'=1+1"] == ["-1.5", "-2", "", "9", "10"]
    assert columns["$a_$"] == ["'=SUM(A1:A2)", "'@cmd", "'+x", "'-x", "-"]
    assert columns["say \"hi\", 'you'"][1:3] == ["two\nlines", "北京"]
    assert columns["cluster"] == list("aabba")
    assert columns["cluster (2)"] == ["1", "1", "", "2", "2"]


def test_numbers_stay_as_typed(tmp_path):
    (source := tmp_path / "in.csv").write_text("a,b\n1.50,1e3\n-2.0,5\n7,0.10\n")
    save(cluster(source, 2), path := tmp_path / "out.csv")
    columns = csv_columns(path)
    assert (columns["a"], columns["b"]) == (["1.50", "-2.0", "7"], ["1e3", "5", "0.10"])


@given(st.lists(st.floats() | st.integers(-(10**17), 10**17).map(float), min_size=1))
def test_any_number_is_spelt_so_that_it_reads_back(values):
    rows = list(csv.reader(io.StringIO(as_tsv(DisplayTable("", (numbers("a", values),))))))[1:]
    assert [cell.replace("-0", "0") for (cell,) in rows] == [
        number_text(value).replace("-0", "0") for value in values
    ]


def test_the_workbook_has_each_table_the_working_and_the_settings(homework, tmp_path):
    save(homework, path := tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(path)
    tables = ["Points", "Centres", "Centres by iteration", "Choose k", "Each criterion's picks"]
    tables += ["Centres as z-scores", "Mean, SD and median", "Sums of squares and R²", "ANOVA"]
    tables += ["Distances between centres", "Silhouette by cluster", "Clusters", "Members"]
    assert book.sheetnames == [*tables, "Working", "Settings"]
    assert sheet_columns(book["Points"])["cluster"] == (homework.labels + 1).tolist()
    assert sheet_columns(book["Centres"])["y"] == pytest.approx([1, 8, 3.8])
    assert sheet_columns(book["Choose k"])["J"][2] == pytest.approx(homework.J)
    settings = dict(book["Settings"].values)
    assert (settings["k"], settings["Seed"], settings["J"]) == (3, 0, pytest.approx(10.1))
    assert "--init first" in settings["Command line"]
    first_row = book["Working"][3]
    assert [cell.value for cell in first_row[2:5]] == [0, 73, 8]
    assert [cell.fill.fill_type for cell in first_row[2:5]] == ["solid", None, None]


def test_the_workbook_keeps_text_as_text(awkward, tmp_path):
    save(awkward, path := tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(path)
    columns = sheet_columns(book["Points"])
    assert columns["编号"][:2] == ["007", "123456789012345678"]
    assert columns["=1+1"] == [-1.5, -2, None, 9, 10]
    assert columns["$a_$"][0] == "=SUM(A1:A2)"
    assert columns["say \"hi\", 'you'"][0] == "<r>a&b</r>"
    assert not [cell for page in book for row in page for cell in row if cell.data_type == "f"]


def test_more_rows_than_a_sheet_holds_are_refused(homework, tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx, "MOST_ROWS", 9)
    with pytest.raises(Refusal, match="Save as CSV"):
        save(homework, tmp_path / "out.xlsx")
    assert [path.name for path in tmp_path.iterdir()] == ["homework.csv"]


def test_a_cell_too_long_for_excel_is_refused_not_cut(tmp_path):
    with pytest.raises(Refusal, match="32,767"):
        write_table(DisplayTable("a", (words("a", ["x" * 40_000]),)), tmp_path / "out.xlsx")


def test_json_holds_the_summary_the_settings_and_the_tables(awkward, tmp_path):
    save(awkward, path := tmp_path / "out.json")
    record = json.loads(path.read_text(encoding="utf-8"))
    assert (record["J"], record["centres"]) == (awkward.J, awkward.centres.tolist())
    assert record["settings"]["init"] == "first"
    assert list(record["tables"])[:6] == [
        "points",
        "centres",
        "history",
        "sweep",
        "picks",
        "zscores",
    ]
    points = record["tables"]["points"]
    assert points["cluster (2)"] == record["labels"] == [1, 1, None, 2, 2]
    assert points["编号"][0] == "007"
    assert record["tables"]["sweep"]["J"] == record["sweep"]["J"]


@pytest.mark.parametrize("rows", [20_000, 20_001])
def test_files_say_when_silhouettes_are_estimates(rows, tmp_path):
    points = np.arange(rows)[:, None] % 2 * 9.0 + np.linspace(0, 1, rows)[:, None]
    swept = sweep(points, [2], "first")
    for found in cluster(points, 2, "first"), swept:
        save(found, path := tmp_path / "out.csv")
        columns = csv_columns(path)
        assert "silhouette" in map(str.lower, columns)
        assert set(columns.get("estimated", [])) == ({"silhouette"} if rows > 20_000 else set())
    save(swept, path := tmp_path / "out.svg", "mean_silhouette")
    assert ("(estimated)" in path.read_text(encoding="utf-8")) == (rows > 20_000)


def test_a_sweep_alone_is_saved_as_its_table(homework_file, tmp_path):
    swept = sweep(homework_file, [2, 3, 5], "first")
    save(swept, tmp_path / "out.csv")
    save(swept, tmp_path / "out.xlsx")
    assert floats(csv_columns(tmp_path / "out.csv")["J"]) == swept.J
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").sheetnames == [
        "Choose k",
        "Each criterion's picks",
        "Settings",
    ]


TABLE = DisplayTable(
    "a/b: c", (words("a|b_c", ["=1+1", "[x] 5%\t<i>"]), numbers("n", [-1 / 3, None]))
)


def test_any_sheet_is_written_as_csv_or_a_workbook(tmp_path):
    write_table(TABLE, tmp_path / "out.csv")
    write_table(TABLE, tmp_path / "out.xlsx")
    assert csv_columns(tmp_path / "out.csv")["n"] == [repr(-1 / 3), ""]
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["A2"].value == "=1+1"
    with pytest.raises(Refusal, match=r"\.csv, \.xlsx"):
        write_table(TABLE, tmp_path / "out.png")


def test_chosen_rows_copy_to_a_spreadsheet():
    assert as_tsv(TABLE, [1, 0]) == f'a|b_c\tn\n"[x] 5%\t<i>"\t\n\'=1+1\t{-1 / 3}\n'


def test_markdown_is_escaped():
    assert as_markdown(TABLE).splitlines() == [
        r"| a\|b\_c | n |",
        "| :--- | ---: |",
        "| =1+1 | -0.333333 |",
        r"| \[x\] 5% \<i\> |  |",
    ]


def test_latex_is_escaped():
    lines = as_latex(TABLE).splitlines()
    assert lines[0] == r"\begin{tabular}{lr}"
    assert lines[2] == r"a\textbar{}b\_c & n \\"
    assert lines[4:6] == [r"=1+1 & $-$0.333333 \\", r"{[}x] 5\% \textless{}i\textgreater{} &  \\"]


def test_the_workbook_shows_computed_numbers_rounded_and_keeps_them_whole(homework, tmp_path):
    save(homework, path := tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(path)
    cells = [cell for row in book["Working"].iter_rows() for cell in row]
    noisy = next(cell for cell in cells if cell.value == pytest.approx(0.08))
    assert noisy.value != 0.08 and noisy.number_format == "0.00"
    assert next(cell for cell in cells if cell.value == "note").alignment.indent == 1
    assert {cell.number_format for cell in book["Points"]["A"]} == {"General"}


def test_a_tiny_computed_number_is_not_shown_as_zero(tmp_path):
    write_table(
        DisplayTable("t", (numbers("a", [1.5e-9, 0.00125, 7]),)), path := tmp_path / "out.xlsx"
    )
    formats = [cell.number_format for cell in openpyxl.load_workbook(path)["t"]["A"][1:]]
    assert formats == ["0.0E+00", "0.00000", "General"]
