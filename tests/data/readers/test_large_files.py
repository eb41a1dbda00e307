"""A file read in blocks gives the table that the same rules give when it is read whole."""

import numpy as np
import pytest

from kmeans_gui.data.readers import file_bytes
from kmeans_gui.data.readers.reader_registry import read_table
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import Cancelled

ROWS = 900
LATE = 600


@pytest.fixture
def in_blocks(monkeypatch):
    def shrink():
        monkeypatch.setattr(file_bytes, "CHUNK", 3000)

    return shrink


def table_text(late=None, end=""):
    random = np.random.default_rng(0)
    lines = [
        f"{random.integers(1, 999)},{random.normal() * 10.0 ** random.integers(-9, 9)!r},"
        f"{random.choice(['red', 'blue', 'NA', ''])},n{row}"
        for row in range(ROWS)
    ]
    if late is not None:
        lines[LATE] = late
    return "count,size,colour,who\n" + "\n".join(lines) + "\n" + end


PLAIN = table_text()
GERMAN = PLAIN.replace(",", ";").replace(".", ",")
FILES = {
    "plain": PLAIN,
    "decimal commas": GERMAN,
    "totals above empty rows": table_text(end="Total,1e15,,\n" + ",,,\n" * 2000),
    "spaces": PLAIN.replace(",,", ",none,").replace(",", "  ").replace("\n", " \n "),
    "full-width commas": PLAIN.replace(",", "，"),
    "padded": PLAIN.replace(",", ", "),
    "Windows": PLAIN.replace("\n", "\r\n"),
    "old Mac": PLAIN.replace("\n", "\r"),
    "no last line end": PLAIN.strip(),
    "trailing separators": PLAIN.replace("\n", ",\n"),
    "double spacing": PLAIN.replace("\n", "\n\n"),
    "doubled returns": PLAIN.replace("\n", "\r\r\n"),
    "long preamble": "# a comment\n" * 200 + PLAIN,
    "UTF-16": PLAIN.encode("utf-16"),
    "late GBK": table_text("5,1.5,红色,北京大学").encode("gbk"),
    "late leading zero": table_text("007,1.5,red,x"),
    "late long code": table_text("123456789012345678,1.5,red,x"),
    "late longer code": table_text("123456789012345678901234,1.5,red,x"),
    "late stray word": table_text("5,oops,red,x"),
    "late truth value": table_text("True,1.5,red,x"),
    "late gaps": table_text("NA,?,,"),
    "late infinity": table_text("5,inf,red,x"),
    "late thousands": table_text('"1,234",1.5,red,x'),
    "late row of gaps": table_text("NA,NA,,"),
    "late short row": table_text("5"),
    "late empty rows": table_text(",,,\n\n   "),
    "late comment": table_text("# a, b, c, d"),
    "codes among words": "a,b\n" + "1,red\n" * ROWS + "2,007\n" * (ROWS // 2),
    "late rule": table_text("------"),
    "late line of spaces": table_text("  "),
    "late inch mark": table_text('5,1.5,red,5" disc'),
    "cells of several lines": PLAIN.replace("blue", '"sky\nblue"'),
    "footer": table_text(end="\nSource: a survey\n\n"),
    "late decimal commas": "a;b\n" + "1;2\n" * ROWS + "1,5;2,250\n" + "3;4\n" * ROWS,
    "settled late": "a;b\n" + "1,234;2\n" * ROWS + "1,5;2\n" + "1,234;2\n" * ROWS,
    "settled late by points": "a;b\n" + "1.234;2\n" * ROWS + "1.5;2\n" + "1.234;2\n" * ROWS,
    "commas in text first": "a;b\n" + "x, y;2\n" * ROWS + "z;1,5\n" + "z;4\n" * ROWS,
    "late quoted commas": "a,b\n" + "1,2\n" * ROWS + '"1,5",2\n' + "3,4\n" * ROWS,
    "late words": "a,b\n" + "1,2\n" * 200 + "3,word\n" * ROWS,
    "late numbers": "a,b\n" + "1,word\n" * 200 + "3,4\n" * ROWS,
    "late cells": "a,b\n" + "1,\n" * ROWS + "3,4\n" * ROWS,
    "one column": "a\n" + "1.5\n\n2\n" * ROWS,
}


@pytest.mark.parametrize("name", FILES)
def test_blocks_agree_with_the_whole(read, in_blocks, name):
    whole = read(FILES[name])
    in_blocks()
    table = read(FILES[name])
    assert (table.names, table.provenance, table.notes()) == (
        whole.names,
        whole.provenance,
        whole.notes(),
    )
    for column, expected in zip(table.columns, whole.columns, strict=True):
        assert (column.role, column.is_numeric) == (expected.role, expected.is_numeric)
        np.testing.assert_array_equal(column.numbers, expected.numbers)
        assert column.texts(column.stray_rows) == expected.texts(expected.stray_rows)
        assert column.categories()[1] == expected.categories()[1]


@pytest.mark.parametrize("rest", ["1.5,red,x", ',"sky\nblue",x'])
@pytest.mark.parametrize("cell", ["007", "123456789012345678", "NA", "?", "", "$12", "12%"])
def test_a_late_code_gap_or_unit_stays_as_typed(read, in_blocks, cell, rest):
    in_blocks()
    assert read(table_text(f"{cell},{rest}")).columns[0].text(LATE) == cell


@pytest.mark.parametrize("rows", ["a;b\n1;2\n1.234;2\n", "a\tb\nx, y\t2\nz\t1,234\n"])
def test_a_late_doubtful_number_is_asked_about(read, in_blocks, rows):
    in_blocks()
    header, usual, late = rows.splitlines(keepends=True)
    with pytest.raises(Refusal, match="decimal mark"):
        read(header + usual * ROWS + late + usual * ROWS)


@pytest.mark.parametrize("line", ["1,2,3,4,5", '"1,2,3,4'])
def test_a_late_bad_line_is_refused_by_its_number(read, in_blocks, line):
    in_blocks()
    with pytest.raises(Refusal, match=f"Line {LATE + 2} "):
        read(table_text(line))


def test_doubles_are_exact(read):
    random = np.random.default_rng(1)
    values = random.normal(size=40_000) * 10.0 ** random.integers(-200, 200, 40_000)
    text = "\n".join(f"{a!r};{b!r}" for a, b in values.reshape(-1, 2).tolist())
    for form in text, text.replace(".", ","):
        numbers = np.column_stack([column.numbers for column in read(form).columns])
        np.testing.assert_array_equal(numbers.ravel(), values)


def test_progress_rises_and_can_cancel(tmp_path, in_blocks):
    in_blocks()
    path = tmp_path / "table.csv"
    path.write_text(PLAIN)
    shares = []
    read_table(path, progress=shares.append)
    assert np.diff(shares).min() > -1e-9
    assert 0.9 < shares[-1] <= 1

    def cancel(share):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        read_table(path, progress=cancel)


ORDINARY = "Ann,12,1.50,007\nBo,-3,2.25,12\nCy,40,1e3,5\nDi,0,.5,60\nEd,+7,50.0,1\n"
SAME_AT_ANY_SIZE = {
    "spelling and leading zeros": ("", "", ""),
    "titles": ("Survey of 2024\n# checked\n\n", "", ""),
    "a stray word": ("", "Flo,oops,NA,3\n", ""),
    "odd lines": ("", "# a, b, c, d\n\n,,,\n-----\nFlo,1\n", ""),
    "units and thousands": ("", 'Flo,"1,234",12%,3\n', ""),
    "tiny and long numbers": ("", "Flo,-0,0.00001,3\nGus,1,0.10000000000000001,3\n", ""),
    "totals": ("", "", "Total,{total},,\n\nSource: a survey\n"),
    "means": ("", "", "Average,11.2,,\n"),
    "a row called Average": ("", "", "Average,99,1,1\n"),
}


@pytest.mark.parametrize("name", SAME_AT_ANY_SIZE)
def test_size_does_not_change_meaning(read, cells, monkeypatch, name):
    """The surprise comes after 5, 150 and 50,000 rows; the last file has several blocks."""
    monkeypatch.setattr(file_bytes, "CHUNK", 1 << 18)
    title, surprise, footer = SAME_AT_ANY_SIZE[name]

    def meaning(repeats, after):
        end = footer.format(total=56 * (repeats + after))
        table = read(f"{title}who,a,b,code\n{ORDINARY * repeats}{surprise}{ORDINARY * after}{end}")
        rows = [tuple(row) for row in cells(table)]
        return (
            table.names,
            table.provenance.options,
            table.provenance.skipped,
            [(line.reason, line.cells[0]) for line in table.provenance.skipped_lines],
            [column.is_numeric for column in table.columns],
            table.rows - 5 * (repeats + after),
            sorted(set(rows)),
            [set(map(repr, np.unique(column.numbers).tolist())) for column in table.columns[2:]],
        )

    small = meaning(1, 0)
    assert {("Ann", "12", "1.50", "007"), ("Ed", "+7", "50.0", "1")} < set(small[6])
    assert meaning(30, 5) == small
    assert meaning(10_000, 5) == small


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
@pytest.mark.parametrize("form", ["{}", '"{}"', " {} "])
def test_every_spelling_is_kept(read, separator, form):
    random = np.random.default_rng(2)
    values = (random.normal(size=400) * 10.0 ** random.integers(-7, 7, 400)).tolist()
    styles = ["{:.0f}", "{:.2f}", "{:.7f}", "{:+.1f}", "{:.1e}", "{:.3E}", "{:g}", "{:07.1f}"]
    typed = [[style.format(value) for style in styles] for value in values]
    text = "".join(separator.join(map(form.format, row)) + "\n" for row in typed)
    columns = read(text, separator=separator).columns
    for column, expected in zip(columns, zip(*typed, strict=True), strict=True):
        assert column.texts() == list(expected)
        assert column.numbers.tolist() == list(map(float, expected))


@pytest.mark.parametrize("after", range(6, 14))
def test_an_inch_sign_does_not_split_a_later_cell_of_several_lines(read, after):
    table = read('a,b\n1,5" disc\n' + "2,x\n" * 20 + '3,"two\nlines"\n' + "4,y\n" * after)
    assert (table.rows, table.columns[1].text(21)) == (22 + after, "two\nlines")


def test_subtotals_are_set_aside_and_not_added_into_the_mean(read):
    table = read("who,a\n" + "Ann,1\nBo,3\nTotal,4\n" * 50 + "Cy,2\nAverage,2\n")
    assert table.rows == 101
