import pytest

from kmeans_gui import cluster
from kmeans_gui.data.project.project import Project
from kmeans_gui.data.project.project_file import load_project, save_project
from kmeans_gui.data.readers import file_bytes
from kmeans_gui.data.skipped_lines import MOST_SKIPPED
from kmeans_gui.data.table.restore_line import RestoreLine
from kmeans_gui.errors import Refusal

TEXT = (
    "Shops\n\narea;a;b\n;kg;kg\nAll;194,5;117\nA;12,5;31\n# checked\n"
    '"B\nand more";14;29\nC;11;33\nD;52;8\nE;55;9\nF;50;7\n\nSource: a survey\n'
)


def listed(table):
    return [(each.line, each.reason, each.row) for each in table.provenance.skipped_lines]


def test_each_skipped_line_has_its_number_reason_and_place(read):
    assert listed(read(TEXT)) == [
        (1, "title", 0),
        (4, "units", 0),
        (5, "total", 0),
        (7, "comment", 1),
        (15, "note", 6),
    ]


def test_lines_are_numbered_through_blocks_and_cells_of_several_lines(read, monkeypatch):
    monkeypatch.setattr(file_bytes, "CHUNK", 3000)
    rows = '"two\nlines",3,4\n\n' * 15_000
    table = read(f"who,a,b\n{rows}# here\nEverybody,90000,120000\n{rows}")
    assert listed(table) == [(45_002, "comment", 15_000), (45_003, "total", 15_000)]


def test_a_line_comes_back_and_goes_again(read, cells):
    table = read(TEXT)
    restored, undo = RestoreLine(5).apply(table)
    assert cells(restored)[0] == ["All", "194.5", "117"]
    assert (restored.edited_count, restored.deleted) == (0, 0)
    assert listed(restored)[2:] == [(7, "comment", 2), (15, "note", 7)]
    by_option = read(TEXT, keep_lines=(5,))
    assert (cells(by_option), by_option.provenance) == (cells(restored), restored.provenance)
    again, redo = undo.apply(restored)
    assert (cells(again), again.provenance, again.deleted) == (cells(table), table.provenance, 0)
    assert cells(redo.apply(again)[0]) == cells(restored)


def test_the_api_keeps_a_line(tmp_path):
    path = tmp_path / "shops.csv"
    path.write_text(TEXT)
    assert sorted(cluster(path, 2).sizes) == [3, 3]
    assert sum(cluster(path, 2, keep_lines=[5]).sizes) == 7


def test_a_line_with_too_many_cells_cannot_be_a_row(read):
    with pytest.raises(Refusal, match="Line 1 cannot"):
        RestoreLine(1).apply(read("# a, b, c\nx,y\n1,2\n3,4\n"))


def test_a_project_keeps_them(read, tmp_path):
    table = RestoreLine(5).apply(read(TEXT))[0]
    save_project(Project(table), tmp_path / "a.kmeans")
    opened = load_project(tmp_path / "a.kmeans").table.provenance
    assert opened.skipped_lines == table.provenance.skipped_lines
    assert opened.options.keep_lines == (5,)


def test_only_so_many_are_listed(read):
    provenance = read("a,b\n" + "1,2\n# no\n" * 1500 + "3,4\n").provenance
    assert (len(provenance.skipped_lines), provenance.skipped) == (MOST_SKIPPED, 1500)
