import gzip
import io
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import xlsxwriter

from kmeans_gui import cluster, save
from kmeans_gui.data.features.matrix import BadCell, build_features
from kmeans_gui.data.read_options import Ambiguous, ReadOptions
from kmeans_gui.data.readers.reader_registry import preview_table, read_table, table_from
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.table import Role
from kmeans_gui.errors import Refusal


def roles(table):
    return " ".join(column.role for column in table.columns)


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
    return file.getvalue()


def test_decimal_commas(read):
    table = read("w;h\n1,5;2\n2,5;4\n")
    assert build_features(table, "numbers").points.mean(axis=0).tolist() == [2, 3]


def test_chinese_excel_csv(read, cells):
    table = read("城市,收入\n北京,5\n".encode("gbk"))
    assert (table.names, cells(table)) == (["城市", "收入"], [["北京", "5"]])


def test_says_how_it_was_read(read):
    table = read("标题\n\n身高;体重\n1,5;2\n2,5;4\n".encode("gbk"))
    assert table.provenance.describe() == (
        "Semicolons, decimal commas, GBK, header in line 3, lines without data skipped: 2"
    )
    assert table.provenance.options == ReadOptions(";", ",", "gb18030", 3)


def test_cells_stay_as_typed(read, cells):
    table = read("编号,v\n007,1.50\n123456789012345678,NA\n9,1e3\n")
    assert cells(table) == [["007", "1.50"], ["123456789012345678", "NA"], ["9", "1e3"]]
    assert [column.is_numeric for column in table.columns] == [False, True]


def test_gaps_keep_their_rows(read):
    table = read("a,b\n1,NA\n?,?\n,3\n4\n5,6\n")
    assert table.rows == 5
    assert build_features(table, "numbers").rows.tolist() == [4]


@pytest.mark.parametrize(
    ("text", "row", "column"),
    [
        ("a,b\n1,2\n3,oops\n5,6\n", 1, 1),
        ("a,b\n1,oops\n3,4\n5,6\n", 0, 1),
        ("a,b\n1,2\n3,4\n5,oops\n", 2, 1),
        ("name,a,b\nAnn,oops,ill\nBo,4,5\nCy,6,7\n", 0, 1),
        ("a,b\noops,#VALUE!\n4,5\n6,7\n", 0, 0),
        ("Student's full name,b\nAnn,oops\nBo,4\nCy,6\n", 0, 1),
        ("oops,2\n3,4\n5,6\n", 0, 0),
        ("name,b\nAnn,oops\nBo,4\nCy,6\n", 0, 1),
        ("a\n1\n2\noops\n", 2, 0),
        ("name,a,b\nAnn,oops,oops\nBo,4,5\nCy,6,7\n", 0, 1),
        ("a,b\n1,2\n3,4\noops,\n", 2, 0),
    ],
)
def test_a_stray_word_is_reported_where_it_is(read, text, row, column):
    with pytest.raises(BadCell, match=f"Row {row + 1} .*oops") as refusal:
        build_features(read(text), "numbers")
    assert (refusal.value.row, refusal.value.column) == (row, column)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("id,score\n100,1\n200,9\n300,1\n", "name feature"),
        ("CustomerID,age,sex\n1,20,f\n2,30,m\n3,25,f\n", "ignored feature category"),
        ("1,5\n2,7\n3,1\n4,2\n", "feature feature"),
        ("1\n2\n3\n4\n5\n", "feature"),
        ("1,5,2\n2,7,3\n3,1,1\n4,2,8\n", "ignored feature feature"),
        ("x,y,z\n1,5,2\n2,7,3\n3,1,1\n4,2,8\n", "feature feature feature"),
        ("index,NO,acid\n104,40,1\n98,12,2\n101,33,3\n", "feature feature feature"),
        ("a,b,label\n1.5,2,0\n2.5,3,1\n3.5,1,0\n", "feature feature class"),
        ("1.5,2,cat\n2.5,3,dog\n3.5,1,cat\n", "feature feature class"),
        ("who,a,b\nAnn,1,\nBo,2,\n", "name feature ignored"),
        ("who,a,b\nAnn,1,NA\nBo,2,NA\n", "name feature ignored"),
        ("date,a\n20240105,1\n20240102,2\n", "ignored feature"),
        ("harvest date,ID (mm)\n210,12\n195,8\n", "feature feature"),
        ("Roll No,a,group\n31,1.5,1\n17,2,2\n25,3,1\n", "name feature class"),
        (",a,b\n114,1.5,2\n62,2.5,3\n33,3.5,1\n", "name feature feature"),
        ('"a" "b"\n"118" 1.5 2\n"17" 3 4\n"42" 5 6\n', "name feature feature"),
        ("用户ID,订单号,消费\n17,501,1.5\n12,733,2\n", "name ignored feature"),
        ("Kundennummer,a\n17,1.5\n12,2\n", "name feature"),
        ("x1,x2,x3\n1,5,2\n2,7,3\n3,1,1\n4,2,8\n", "feature feature feature"),
        ("Subject,a\n1,5\n2,7\n3,1\n", "ignored feature"),
        ("colour,size\nred,big\nblue,big\nred,small\n", "category category"),
    ],
)
def test_default_roles(read, text, expected):
    table = read(text)
    assert roles(table) == expected
    set_aside = [column for column in table.columns if column.role not in ("feature", "category")]
    assert len(table.notes()) == len(set_aside)


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("a,a,,a (2)\n1,2,3,4\n", ["a", "a (3)", "x3", "a (2)"], 1),
        ("land,2019,2020\nPeru,1.5,2\nChad,3,4\n", ["land", "2019", "2020"], 2),
        (",0,1\n0,1.5,2\n1,3,4\n", ["x1", "0", "1"], 2),
        ("land,code,2019,2020\nPeru,PE,1.5,2\nChad,TD,3,4\n", ["land", "code", "2019", "2020"], 2),
        ("land,2020,2019\nPeru,1500,1600\nChad,3,4\n", ["land", "2020", "2019"], 2),
        ("land,2019,2020,all\nPeru,1,2,3\nChad,3,4,7\n", ["land", "2019", "2020", "all"], 2),
        ("Ann,1950,1951\nBo,1962,1999\nCy,1931,2004\n", ["x1", "x2", "x3"], 3),
        ("leaf,400,450,500\nA,0.1,0.2,0.3\nB,0.2,0.3,0.1\n", ["leaf", "400", "450", "500"], 2),
        ("A,10,20,30\nB,0.1,0.2,0.3\nC,0.2,0.3,0.1\n", ["x1", "x2", "x3", "x4"], 3),
        ("地区,食品,衣着\nRegion,Food,Dress\n北京,1,2\n上海,3,4\n", ["Region", "Food", "Dress"], 2),
        ("            a   b\nOhio        1.5 2\nNew Mexico  3   4\n", ["x1", "a", "b"], 2),
        ('"a"\n"1" 1.5\n"2" 3\n', ["x1", "a"], 2),
        ("     [,1] [,2]\n[1,]  1.5    2\n[2,]  3.0    4\n", ["x1", "V1", "V2"], 2),
        ("% yes,% no\n10,80\n20,70\n", ["% yes", "% no"], 2),
        ("a;b\n1,5;2\n#NV;#NV\n5;6\n", ["a", "b"], 3),
        ("省,a\n北京,8\n上海,7\n合  计,15\n", ["省", "a"], 2),
        ("who,a\nAnn,8\nBo,7\nTotal,15\nAverage,7.5\n", ["who", "a"], 2),
        ("who,a\nAnn,8\nBo,7\nAverage,7.5\nTotal,15\n", ["who", "a"], 2),
        ("grade,a\nGood,8\nPoor,7\nAverage,30\n", ["grade", "a"], 3),
        ("#,a,b\n1,1.5,2\n2,3,4\n", ["#", "a", "b"], 2),
        ("rank,a\n#1,5\n#2,6\n", ["rank", "a"], 2),
        ("Ann,1,2\nBo,3,4\n", ["x1", "x2", "x3"], 2),
        ("red,big\nblue,big\nred,small\n", ["x1", "x2"], 3),
        ("firm,a\nShell,5\nBP,6\nTotal,4\n", ["firm", "a"], 3),
        ("firm,a,b\nShell,5,1\nBP,6,2\nEni,,\n", ["firm", "a", "b"], 3),
        ("sepal length  sepal width\n1  2\n3  4\n", ["sepal length", "sepal width"], 2),
        ("body mass\n1.5\n2.5\n", ["body mass"], 2),
        ("Weight, kg;Height, m\n70,5;1,8\n60;1,65\n", ["Weight, kg", "Height, m"], 2),
        ("tags,a\nx;y,1\ny;z,2\n", ["tags", "a"], 2),
        ("at,a\n2024-01-05 10:00,1\n2024-01-06 11:00,2\n", ["at", "a"], 2),
        ("a (1),b (2)\n1,2\n3,4\n", ["a (1)", "b (2)"], 2),
        ("range\tkind\n(1, 2]\tlow\n(2, 3]\thigh\n", ["range", "kind"], 2),
        ("a,b\n-,-\n1,2\n3,4\n", ["a", "b"], 2),
        ("a,b\n---,---\n1,2\n3,4\n", ["a", "b"], 2),
        ("who,a,b\n,-,-\nAnn,1,2\nBo,3,4\n", ["who", "a", "b"], 2),
        ("a,b,c\n°C,µg/m³,hPa\n1,2,3\n3,4,5\n", ["a", "b", "c"], 2),
        ("who,a,b\n,mmHg,bpm\nAnn,1,2\nBo,3,4\n", ["who", "a", "b"], 2),
        ("who,a,b\nAnn,-,-\nBo,1,2\nCy,3,4\n", ["who", "a", "b"], 3),
        ("收入,重量\n万元,公斤\n1,2\n3,4\n", ["收入", "重量"], 2),
        ("Author,Ann\nx,y\n1,2\n3,4\n", ["x", "y"], 2),
        ("m,s\n1,2\n3,4\n", ["m", "s"], 2),
    ],
)
def test_headers_and_rows_are_told_apart(read, text, names, rows):
    table = read(text)
    assert (table.names, table.rows) == (names, rows)


@pytest.mark.parametrize(
    ("text", "option", "answers"),
    [
        ("a;b\n1,234;5\n2,500;6\n", "decimal", {",": [1.234, 5], ".": [1234, 5]}),
        ("a;b\n1.234;5\n2.500;6\n", "decimal", {".": [1.234, 5], ",": [1234, 5]}),
        ("a\tb\n1.250\t5\n870\t6\n", "decimal", {".": [1.25, 5], ",": [1250, 5]}),
        ("1,75\n2\n1,8\n", "decimal", {",": [1.75], ".": [1, 75]}),
        ("a b\n3 1.5 2\n17 3 4\n", "header", {1: [3, 1.5, 2], 0: [3, 1.5, 2]}),
        ("weight\n1,5\n2,5\n", "decimal", {",": [1.5], ".": [1, 5]}),
        ("a,b\n1,5,2,5\n3,5,4,5\n", "header", {1: [1, 5, 2, 5], 0: [1, 5, 2, 5]}),
    ],
)
def test_asks_when_the_numbers_are_ambiguous(read, text, option, answers):
    with pytest.raises(Ambiguous) as question:
        read(text)
    assert (question.value.option, set(question.value.choices)) == (option, set(answers))
    for choice, first_row in answers.items():
        assert [column.numbers[0] for column in read(text, **{option: choice}).columns] == first_row


@pytest.mark.parametrize("name", ["x", "no2", "width", "grid", "valid", "class size", "age"])
def test_a_measurement_that_counts_is_clustered_with_a_note(read, name):
    table = read(f"{name},a,b\n" + "".join(f"{n},{n % 3}.5,{n % 5}\n" for n in range(1, 13)))
    assert roles(table) == "feature feature feature"
    assert any(note.endswith(f"but is clustered: {name}.") for note in cluster(table, 2).notes)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("gbk", "北京 上海"),
        ("gbk", "男 女"),
        ("big5", "溫度 濕度"),
        ("cp932", "たて よこ"),
        ("cp1252", "µm m²"),
    ],
)
def test_words_repeated_in_every_row_keep_their_encoding(read, encoding, words):
    rows = "".join(f"{n},{words.split()[n % 2]}\n" for n in range(300))
    assert read(f"a,b\n{rows}".encode(encoding)).columns[1].categories()[1] == words.split()


def test_dates_and_times_in_a_workbook_are_no_features(read):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["day", "at", "a"])
        for index, form in enumerate(["yyyy-mm-dd", "hh:mm", "0.0"]):
            cells = [45000, 45003, 45009] if index == 0 else [0.25, 0.5, 0.75]
            sheet.write_column(1, index, cells, book.add_format({"num_format": form}))
    assert build_features(read(file.getvalue(), "book.xlsx"), "numbers").names == ["a"]


def test_asks_whether_months_are_a_header(read):
    text = "store,1,2,3\nNorth,510,620,480\nSouth,300,350,290\n"
    with pytest.raises(Ambiguous, match="header of numbers"):
        read(text)
    assert (read(text, header=1).rows, read(text, header=0).rows) == (2, 3)


def test_accounting_format(read):
    table = read('a,b\n" $1,200.00 ",1\n $(300.00),2\n $-   ,3\n–4,4\n')
    assert table.columns[0].numbers.tolist() == [1200, -300, 0, -4]


def test_a_hidden_sheet_is_opened_only_by_name(read):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        old, new = book.add_worksheet("old"), book.add_worksheet("new")
        old.write_column(0, 0, ["a", 1, 2])
        new.write_column(0, 0, ["b", 3, 4])
        new.activate()
        old.hide()
    assert read(file.getvalue()).names == ["b"]
    assert read(file.getvalue(), sheet="old").names == ["a"]


def test_an_export_of_rows_gives_the_same_clustering_again(tmp_path):
    file, exported = tmp_path / "in.csv", tmp_path / "out.csv"
    file.write_text(",a,b\n0,1,2\n1,2,2\n2,8,9\n3,9,9\n")
    for _ in range(3):
        result = cluster(file, 2)
        assert (result.columns, result.J) == (["a", "b"], 1)
        save(result, exported)
        exported.replace(file)


def test_options_override_detection(read, cells):
    assert read("1,2\n3,4\n", header=1).names == ["1", "2"]
    assert read("a,b\n3,4\n", header=0).rows == 2
    assert cells(read("1:2\n3:4\n", separator=":")) == [["1", "2"], ["3", "4"]]
    assert read("рост,вес\n1,2\n".encode("cp1251"), encoding="cp1251").names == ["рост", "вес"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\n \n", "empty"),
        (b"a,b\n", "no rows"),
        (b"<html><table><tr><td>1</td></tr></table></html>", "web page"),
        (b"   1.0e+03 *\n\n   1.5000   0.0020\n   3.0000   0.0040\n", "common factor 1.0e.03"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "damaged"),
        (b"\x7fELF" + bytes(range(256)) * 4, "binary"),
        (gzip.compress(b"1,2\n" * 500)[:-12], "damaged"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\x93NUMPY and no more", "damaged"),
        (b"PAR1\x15 and no more", "damaged|install pyarrow"),
        (b"a,b\n1,2\n3,4,5\n6,7\n", "Line 3 has 3 cells"),
        (b'a,b\n1,2\n"3,4\n6,7\n', "Line 3 .* never closed"),
    ],
)
def test_unusable_files_are_refused_by_cause(read, content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)


def test_missing_file_and_wrong_options_are_refused(read, tmp_path):
    with pytest.raises(Refusal, match="Cannot read"):
        read_table(tmp_path / "absent.csv")
    for encoding in "utf-8", "klingon":
        with pytest.raises(Ambiguous, match="encoding"):
            read("Größe\n1\n".encode("cp1252"), encoding=encoding)
    with pytest.raises(Refusal, match="Line 9"):
        read("a\n1\n", header=9)


def test_pickles_are_not_loaded(read):
    file = io.BytesIO()
    np.save(file, np.array([{}, {}]))
    with pytest.raises(Refusal, match="pickled"):
        read(file.getvalue(), "table.npy")


def test_a_thousand_columns_are_read_and_too_many_refused(read):
    assert len(read((",".join(["1.5"] * 1001) + "\n") * 3).columns) == 1001
    with pytest.raises(Refusal, match="columns"):
        read((",".join(["1"] * (limits.MOST_COLUMNS + 1)) + "\n") * 3)


def test_too_many_rows_are_refused_before_all_are_unpacked(read):
    million = gzip.compress(b"1\n" * 1_000_000)
    with pytest.raises(Refusal, match="20,000,000 rows"):
        read(million * 30 + b"never reached", "table.csv.gz")


def test_a_vast_sparse_sheet_is_refused(read):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for step in range(11):
            sheet.write(100_000 * step, 400 * step, 1)
    with pytest.raises(Refusal, match="cells"):
        read(file.getvalue(), "table.xlsx")


def test_the_first_sheet_with_numbers_opens_and_others_can_be_chosen(read, cells):
    book = workbook(About=[["Read me"]], Data=[["a"], [1], [2]], More=[["b"], ["007"], ["008"]])
    table = read(book, "book.xlsx")
    assert (table.provenance.options.sheet, table.provenance.sheets) == (
        "Data",
        ("About", "Data", "More"),
    )
    assert cells(read(book, "book.xlsx", sheet="more")) == [["007"], ["008"]]
    with pytest.raises(Ambiguous, match="About, Data, More"):
        read(book, "book.xlsx", sheet="Less")


def test_a_sheet_may_mix_numbers_with_numbers_stored_as_text(read):
    table = read(workbook(Data=[["a"], [1.234], ["2,5"], [3]]), "book.xlsx")
    assert table.columns[0].numbers.tolist() == [1.234, 2.5, 3]


def test_a_preview_is_the_first_rows(tmp_path, cells):
    path = tmp_path / "table.csv"
    for rows in 300, 100_000:
        path.write_text("a;b\n" + "".join(f"{row},5;{row}\n" for row in range(rows)))
        assert cells(preview_table(path)) == [[f"{row}.5", str(row)] for row in range(100)]


def test_every_column_of_an_array_is_a_feature():
    array = np.column_stack([np.arange(1, 21), np.ones(20), np.zeros(20)])
    table = table_from(array)
    array[:] = -1
    assert roles(table) == "feature feature feature"
    assert table.columns[0].numbers[0] == 1
    assert table_from(np.arange(3)).names == ["x1"]


def test_lists_may_hold_gaps_and_words(cells):
    table = table_from([[1, "a"], [None, "b"], [2.5, "a"]])
    assert roles(table) == "feature category"
    assert cells(table) == [["1", "a"], ["", "b"], ["2.5", "a"]]


def test_a_data_frame_keeps_its_kinds_and_row_names():
    frame = pd.DataFrame(
        {"a": pd.array([1, None, 3]), "b": pd.Categorical([1, 2, 1]), "c": [True, False, True]},
        index=["p", "q", "r"],
    )
    table = table_from(frame)
    assert roles(table) == "feature category category name"
    assert table.row_name(1) == "q"
    assert table_from(frame["a"]).with_role(Role.FEATURE) == [0]


@pytest.mark.parametrize("data", [[[1, 2], [3]], np.zeros((2, 2, 2)), 5, None, [1j], [[], []]])
def test_other_shapes_are_refused(data):
    with pytest.raises(Refusal, match="rows of equal length"):
        table_from(data)


def test_examples_small_files_and_arrays_need_no_heavy_import(tmp_path):
    path = tmp_path / "points.txt"
    path.write_text("0,0\n3,8\n")
    script = (
        "import sys; from kmeans_gui.data.samples import examples;"
        "from kmeans_gui.data.features import matrix;"
        "from kmeans_gui.data.project import project_file;"
        "from kmeans_gui.data.readers import reader_registry;"
        "examples.EXAMPLES['homework'].load(); reader_registry.read_table(sys.argv[1]);"
        "reader_registry.table_from([[1, 2]]);"
        "print({'pandas', 'clevercsv', 'chardet'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True) == "set()\n"
