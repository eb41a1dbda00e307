"""One small table gives one result, however it was saved."""

import gzip
import io

import numpy as np
import pandas as pd
import pytest

from kmeans_gui.data.features.matrix import build_features
from kmeans_gui.data.readers.reader_registry import table_from
from kmeans_gui.data.readers.typed.clipboard import parse_pasted

POINTS = [[1234.5, 0.1], [-2.25, 30.0], [0.30000000000000004, 7.0]]
PLAIN = "w,h\n1234.5,0.1\n-2.25,30\n0.30000000000000004,7\n"
GERMAN = PLAIN.replace(",", ";").replace(".", ",")
BODY = PLAIN.removeprefix("w,h\n")
FRAME = pd.DataFrame(POINTS, columns=["w", "h"])

TEXTS = {
    "commas": PLAIN,
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "bars": PLAIN.replace(",", "|"),
    "comma and space": PLAIN.replace(",", ", "),
    "aligned spaces": "     w    h\n1234.5  0.1\n -2.25   30  \n0.30000000000000004 7\n",
    "aligned tabs": "w\t\th\n1234.5\t\t0.1\n-2.25\t\t30\n0.30000000000000004\t7\n",
    "tabs and spaces": "w h\n1234.5 0.1\n-2.25\t30\n0.30000000000000004 \t7\n",
    "full-width commas": PLAIN.replace(",", "，"),
    "both widths of comma": PLAIN.replace(",", "，", 2),
    "decimal commas": GERMAN,
    "decimal commas and tabs": GERMAN.replace(";", "\t"),
    "decimal commas and spaces": GERMAN.replace(";", " "),
    "quoted decimal commas": 'w,h\n"1234,5","0,1"\n"-2,25",30\n"0,30000000000000004",7\n',
    "thousands commas": PLAIN.replace("1234.5", '"1,234.5"'),
    "thousands points": GERMAN.replace("1234", "1.234"),
    "thousands spaces": GERMAN.replace("1234", "1\u202f234"),
    "currency": PLAIN.replace("1234.5", "$1234.5").replace("-2.25", "($2.25)"),
    "percentages": PLAIN.replace(",0.1", ",10%"),
    "typeset minus": PLAIN.replace("-", "−"),
    "Windows line ends": PLAIN.replace("\n", "\r\n"),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "no last line end": PLAIN.strip(),
    "titles": "Sizes of three boxes\nMeasured in 2024\n\n" + PLAIN,
    "title as wide as the table": "Boxes, second batch\n" + PLAIN,
    "title padded by Excel": "Boxes,\n,\n" + PLAIN,
    "Excel's separator line": "sep=;\n" + GERMAN,
    "comments": "# boxes, by size\n% 2024\n" + PLAIN.replace("\n-", "\n# checked\n-"),
    "NumPy's header": "# w h\n" + BODY.replace(",", " "),
    "units": "w,h\n(cm),(cm)\n" + BODY,
    "footnote": PLAIN + "\nSource: a ruler\n",
    "totals": PLAIN.replace("\n", "\nbox,", 3).replace("w", "kind,w") + "Total,1232.55,37.1\n",
    "rows that end with a comma": "w,h\n" + BODY.replace("\n", ",\n"),
    "fenced": f"```csv\n{PLAIN}```\n",
    "empty rows": PLAIN.replace("\n", "\n\n,\n"),
    "empty columns": "".join(f",{line.replace(',', ',,')},\n" for line in PLAIN.split()),
    "Markdown": "| w | h |\n|---|---|\n"
    + "".join(f"| {line.replace(',', ' | ')} |\n" for line in BODY.split()),
    "R's row names": '"w" "h"\n"1" 1234.5 0.1\n"2" -2.25 30\n"3" 0.30000000000000004 7\n',
    "pandas' index": FRAME.to_csv(),
    "names with spaces": "city   w  h\nNew York  1234.5  0.1\nRome  -2.25  30\n"
    "Oslo  0.30000000000000004  7\n",
}
HEADERLESS = {
    "commas": BODY,
    "title": "Three boxes that were measured\n" + BODY.replace(",", " "),
    "labelled points": "x1(1234.5, 0.1), x2(-2.25,30), x3(0.30000000000000004, 7)",
    "Chinese points": "A（1234.5，0.1）、B（-2.25，30）、C（0.30000000000000004，7）。",
    "an exercise": "Cluster these 3 points: (1234.5, 0.1),\n(-2.25, 30), (0.30000000000000004, 7).",
    "points with decimal commas": "(1234,5; 0,1) (-2,25; 30) (0,30000000000000004; 7)",
    "Python": f"X = np.array({POINTS})",
    "MATLAB": "X = [1234.5 0.1; -2.25 30\n 0.30000000000000004 7];",
}


def points(table):
    return build_features(table, "numbers").points.tolist()


@pytest.mark.parametrize("form", TEXTS)
def test_text_with_a_header(read, form):
    for table in read(TEXTS[form]), parse_pasted(TEXTS[form]):
        assert build_features(table, "numbers").names == ["w", "h"]
        assert points(table) == POINTS
        assert table.rows == 3


@pytest.mark.parametrize("form", HEADERLESS)
def test_text_without_a_header(read, form):
    for table in read(HEADERLESS[form], "points.txt"), parse_pasted(HEADERLESS[form]):
        assert points(table) == POINTS
        assert table.is_headerless


@pytest.mark.parametrize(
    ("encoding", "header"),
    [
        ("utf-8", "Größe,收入"),
        ("utf-8-sig", "w,h"),
        ("utf-16", "城市,收入"),
        ("utf-16-le", "width,height"),
        ("gbk", "身高,体重"),
        ("big5", "身高,體重"),
        ("shift_jis", "身長,体重"),
        ("cp1252", "Größe,Gewicht"),
    ],
)
def test_encodings(read, encoding, header):
    table = read(f"{header}\n{BODY}".encode(encoding))
    assert table.names == header.split(",")
    assert points(table) == POINTS


def test_gzip(read):
    assert points(read(gzip.compress(GERMAN.encode()), "table.csv.gz")) == POINTS


@pytest.mark.parametrize("engine", ["xlsxwriter", "odf"])
def test_workbooks(read, engine):
    file = io.BytesIO()
    FRAME.round(6).to_excel(file, index=False, engine=engine, startrow=2, startcol=1)
    table = read(file.getvalue(), "table.xlsx" if engine == "xlsxwriter" else "table.ods")
    assert (table.names, table.provenance.options.header) == (["w", "h"], 3)
    assert points(table) == np.round(POINTS, 6).tolist()


def test_npy(read):
    file = io.BytesIO()
    np.save(file, POINTS)
    assert points(read(file.getvalue(), "table.npy")) == POINTS


def test_parquet(read):
    pytest.importorskip("pyarrow")
    assert points(read(FRAME.to_parquet(), "table.parquet")) == POINTS


@pytest.mark.parametrize("data", [POINTS, np.array(POINTS), np.asfortranarray(POINTS), FRAME])
def test_python_objects(data):
    assert points(table_from(data)) == POINTS
