import gzip
import io
import json
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest
import scipy.io
import scipy.sparse

import kmeans_gui
from kmeans_gui.data.read_options import Ambiguous
from kmeans_gui.data.readers.reader_registry import SUFFIXES, preview_table, read_table
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column import Role
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import Cancelled

HERE = Path(__file__).parent
TOWNS = pd.DataFrame({"shops": [12, 14, 52], "schools": [31.5, 29.5, 8.5]}, index=["A", "B", "C"])
TOWN_POINTS = [[12, 31.5], [14, 29.5], [52, 8.5]]
AGREEMENT = {1: "Disagree", 2: "Neutral", 3: "Agree"}


def points(table):
    return np.transpose([c.numbers for c in table.columns if c.role is Role.FEATURE]).tolist()


def mat(**variables):
    scipy.io.savemat(file := io.BytesIO(), variables, do_compression=True)
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def write_arff(frame, path):
    header = "".join(f"@attribute {name} real\n" for name in frame)
    path.write_text(f"@relation r\n{header}@data\n{frame.to_csv(index=False, header=False)}")


WRITERS = {
    ".arff": write_arff,
    ".mat": lambda frame, path: path.write_bytes(mat(X=frame.to_numpy())),
    ".sav": pyreadstat.write_sav,
    ".dta": lambda frame, path: frame.to_stata(path, write_index=False),
    ".json": lambda frame, path: frame.to_json(path, orient="records"),
    ".jsonl": lambda frame, path: frame.to_json(path, orient="records", lines=True),
    ".zip": lambda frame, path: path.write_bytes(zipped({"t.csv": frame.to_csv(index=False)})),
}
ROWS = np.random.default_rng(0).integers(1, 4000, (12_000, 2)) / 4


@pytest.fixture(scope="module", params=WRITERS)
def saved(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("formats") / f"points{request.param}"
    WRITERS[request.param](pd.DataFrame(ROWS, columns=["a", "b"]), path)
    return path


def test_every_format_gives_the_same_points(saved):
    assert saved.suffix in SUFFIXES
    assert points(read_table(saved)) == ROWS.tolist()
    assert points(preview_table(saved)) == ROWS[:100].tolist()


def test_every_format_can_be_cancelled_while_it_is_parsed(saved):
    def cancel(share):
        if share > 0.2:
            raise Cancelled

    with pytest.raises(Cancelled):
        read_table(saved, progress=cancel)


def test_every_format_has_the_limit_on_rows(saved, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS", len(ROWS) - 1)
    with pytest.raises(Refusal, match="more than 11,999 rows"):
        read_table(saved)


@pytest.mark.parametrize("saved", [".mat", ".sav", ".dta", ".json", ".zip"], indirect=True)
def test_a_file_cut_short_is_refused(saved, read):
    with pytest.raises(Refusal, match=r"damaged|cut short"):
        read(saved.read_bytes()[:20_001])


@pytest.mark.parametrize(
    ("name", "names", "first"),
    [
        ("names-lost.arff", ["shops", "schools", "rating"], ["12", "31", "1"]),
        ("records.json", ["area", "shops", "schools"], ["A", "12", "31"]),
        ("matrix.mat", ["x1", "x2"], ["12", "31"]),
    ],
)
def test_files_of_other_tools_keep_their_names(name, names, first, cells):
    table = read_table(HERE / name)
    assert (list(table.names), cells(table)[0]) == (names, first)


def test_public_arff_and_mat(public_data):
    letter = read_table(public_data / "analysis" / "letter.arff.gz")
    assert np.shape(points(letter)) == (20_000, 16)
    assert (letter.names[0], letter.columns[-1].role) == ("x-box", Role.CLASS)
    path = public_data / "analysis" / "ex7data2.mat"
    assert points(read_table(path)) == scipy.io.loadmat(path)["X"].tolist()


ARFF = """% A comment
@RELATION my table
@attribute 'first name' string
@attribute seen DATE "yyyy-MM-dd HH:mm"
@attribute 身高\tinteger [0, 9]
@attribute colour{red, 'dark blue'} % Two colours
@data
'Ann, B', "2024-01-05 10:00", 1.5, 'dark blue'
% Another
?, ?, ?, ?
{0 Cy, 1 "2024-01-06 11:00"}
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030"])
def test_arff_attributes_and_sparse_rows(read, cells, encoding):
    table = read(gzip.compress(ARFF.replace("\n", "\r\n").encode(encoding)), encoding=encoding)
    assert list(table.names) == ["first name", "seen", "身高", "colour"]
    assert cells(table) == [
        ["Ann, B", "2024-01-05 10:00", "1.5", "dark blue"],
        ["", "", "", ""],
        ["Cy", "2024-01-06 11:00", "0", "red"],
    ]


@pytest.mark.parametrize("row", ["a,b,1,green", "a,b,tall,red", "a,b,1", "{7 1}"])
def test_a_bad_arff_row_is_refused_by_line(read, row):
    with pytest.raises(Refusal, match="Line 12 "):
        read(ARFF + row)


def test_mat_variables_are_chosen_like_sheets(read):
    data = mat(x=[1, 2, 3], note="text", X=TOWN_POINTS, S=scipy.sparse.eye(2).tocsc())
    table = read(data)
    assert (points(table), table.provenance.sheets) == (TOWN_POINTS, ("x", "X", "S"))
    assert table.provenance.describe() == "Table “X”"
    assert points(read(data, sheet="x")) == [[1], [2], [3]]
    assert points(read(data, sheet="3")) == [[1, 0], [0, 1]]
    assert points(read(data, transpose=True)) == np.transpose(TOWN_POINTS).tolist()
    with pytest.raises(Ambiguous) as asked:
        read(data, sheet="note")
    assert asked.value.choices == ("x", "X", "S")


@pytest.fixture
def survey(tmp_path):
    answers = {"q1": [1, 3, 99, 3], "q2": [2, 3, 1, 1], "q3": [1, 1, 3, 2], "sex": [1, 2, 2, 1]}
    labels = dict.fromkeys(["q1", "q2", "q3"], AGREEMENT) | {"sex": {1: "男", 2: "女"}}
    pyreadstat.write_sav(
        pd.DataFrame(answers),
        path := tmp_path / "survey.sav",
        variable_value_labels=labels,
        missing_ranges={"q1": [99]},
        variable_measure=dict.fromkeys(answers, "nominal"),
    )
    return path


def test_a_labelled_scale_stays_numbers(survey):
    q1, _, _, sex = read_table(survey).columns
    assert (q1.role, q1.texts()) == (Role.FEATURE, ["1 = Disagree", "3 = Agree", "", "3 = Agree"])
    assert (sex.role, sex.categories()[1]) == (Role.CATEGORY, ["1 = 男", "2 = 女"])
    assert kmeans_gui.cluster(survey, 1).centres.tolist() == [pytest.approx([7 / 3, 2, 4 / 3])]
    assert kmeans_gui.cluster(survey, 1, columns=["sex"]).centres.tolist() == [[1.5]]
    mixed = kmeans_gui.cluster(survey, 1, columns=["q2", "sex"], method="kprototypes")
    assert mixed.prepared.features.categorical.tolist() == [False, True]


def test_labels_survive_in_a_project(survey, tmp_path):
    result = kmeans_gui.cluster(survey, 2)
    kmeans_gui.save(result, tmp_path / "survey.kmeans")
    again = kmeans_gui.cluster(tmp_path / "survey.kmeans")
    assert again.prepared.table.columns[0].text(1) == "3 = Agree"
    assert again.centres.tolist() == result.centres.tolist()


def test_an_old_stata_file_in_a_code_page(tmp_path):
    cities = [name.encode("gbk").decode("latin1") for name in ("北京市", "上海市", "广东省")]
    frame = TOWNS.assign(city=cities, view=pd.Categorical(["no", "yes", None]))
    frame.to_stata(tmp_path / "old.dta", write_index=False, version=114)
    *_, city, view = read_table(tmp_path / "old.dta").columns
    assert city.texts() == ["北京市", "上海市", "广东省"]
    assert view.texts() == ["0 = no", "1 = yes", ""]


@pytest.mark.parametrize(
    "text",
    [
        *(TOWNS.to_json(orient=each) for each in ("columns", "index", "records", "split", "table")),
        TOWNS.reset_index().to_json(),
        json.dumps(TOWNS.to_dict("list")),
        json.dumps([list(TOWNS), *TOWN_POINTS]),
        json.dumps({"ok": True, "result": {"items": TOWNS.to_dict("records")}}),
        json.dumps(dict(zip("ABC", TOWN_POINTS, strict=True))),
        json.dumps([{"at": {"point": point}} for point in TOWN_POINTS]),
        TOWNS.astype(str).replace(r"\.", ",", regex=True).to_json(orient="records"),
        f"// Towns\n```json\n{TOWNS.to_json(orient='records')}\n```",
        TOWNS.to_json(orient="records", indent=2).encode("utf-16"),
    ],
    ids=range(14),
)
def test_json_forms(read, text):
    assert points(read(text)) == TOWN_POINTS


def test_json_can_be_transposed(read):
    table = read(TOWNS.to_json(), transpose=True)
    assert (list(table.names)[1:], points(table)) == (list("ABC"), TOWNS.T.to_numpy().tolist())


def test_json_gaps_lists_and_long_keys(read, cells):
    table = read('{"a": 1, "tags": ["x"], "id": 90071992547409931}\n{"b": {"c": 2}, "a": null}')
    assert list(table.names) == ["a", "tags", "id", "b.c"]
    assert cells(table) == [["1", "", "90071992547409931", ""], ["", "", "", "2"]]
    assert table.columns[1].reason == "lists"


def test_parquet_opens_without_a_column_of_lists(read):
    frame = TOWNS.copy()
    frame.insert(1, "tags", [[1], [2, 3], []])
    table = read(frame.to_parquet())
    assert points(table) == TOWN_POINTS
    assert table.columns[-1].texts() == ["A", "B", "C"]
    assert any("“tags” holds lists" in note for note in kmeans_gui.cluster(table, 1).notes)


def test_zip_members_are_chosen_like_sheets(read):
    book = openpyxl.Workbook()
    book.create_sheet("B").append([7, 8])
    book.save(workbook := io.BytesIO())
    members = {"README.txt": "Words " * 9999, "__MACOSX/._a.csv": "x" * 9999}
    assert points(read(zipped(members | {"d/a.csv": TOWNS.to_csv()}))) == TOWN_POINTS
    data = zipped({"a.csv": TOWNS.to_csv(), "b.xlsx": workbook.getvalue()})
    assert points(read(data, sheet="a.csv")) == TOWN_POINTS
    table = read(data, sheet="b.xlsx/B")
    assert points(table) == [[7, 8]]
    assert table.provenance.sheets == ("a.csv", "b.xlsx/Sheet", "b.xlsx/B")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM", "version 7.3"),
        (gzip.compress(b"X\n\0\0\0\3\0\4\2\1"), "R data file"),
        (b"%PDF-1.7\n1 0 obj\n2 0 obj\n", "PDF"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        (zipped({"photo.png": "x"}), "no table in it"),
        (zipped({}), "no table in it"),
        (mat(s={"a": 1}), "no two-dimensional matrix"),
        (mat(wide=np.zeros((2, 5001))), "5,000 columns"),
        ('{"a": 1}', "holds no table"),
        ('[{"a": 1},\n{"a": 2},]', "line 2"),
        ('[{"a": 1, "a": 2}]', "“a” twice"),
        ('{"a":' * 5000, "nested too deeply"),
    ],
    ids=range(12),
)
def test_other_files_are_refused_by_their_cause(read, content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)
