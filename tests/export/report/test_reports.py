import base64
import io
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser

import numpy as np
import pytest
from pypdf import PdfReader, Transformation

from kmeans_gui import Run, cluster, save, sweep
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.export.figures.fonts import other_families
from kmeans_gui.export.report.blocks import Code, Document, Facts, Heading, Paragraph
from kmeans_gui.export.report.options import DEFAULT_REPORT
from kmeans_gui.export.report.pdf import write_pdf
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.progress import unwatched
from kmeans_gui.tables.display_table import DisplayTable, words

SECTIONS = ["Summary", "Data", "Methods", "How the centres moved", "The working, step by step"]
SECTIONS += ["The clusters", "Fit and separation", "The choice of k"]
SECTIONS += ["Members", "Reproducing this result"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.sources = [], {}, []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, text):
        if text.strip():
            tag = {"i": "td", "span": "pre"}.get(self.tags[-1], self.tags[-1])
            self.texts.setdefault(tag, []).append(text)


def pdf_text(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def pages_of(*blocks):
    write_pdf(Document("Title", blocks), file := io.BytesIO(), unwatched)
    return [page.extract_text() for page in PdfReader(file).pages]


def test_the_html_report_is_whole_and_self_contained(homework, tmp_path):
    save(homework, path := tmp_path / "out.html")
    page = Page(path)
    assert page.texts["h2"] == SECTIONS
    assert {"29.266667", "10.1", "8.588939", "109.06", "10.79802"} <= set(page.texts["td"])
    assert any(
        "The elbow is at k = 3. See Figure 4 and Table 6." in text for text in page.texts["p"]
    )
    assert "--init first --seed 0" in "".join(page.texts["pre"])
    assert len(page.sources) == 5
    assert all(source.startswith("data:image/") for source in page.sources)
    assert b"Earlier position" in base64.b64decode(page.sources[0].partition(",")[2])


def test_the_pdf_report_needs_no_display_and_says_the_same(homework_file, tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    line = ["run", str(homework_file), "-k3", "--init=first", "--report", "--out=out.pdf"]
    done = subprocess.run(
        [sys.executable, "-c", f"from kmeans_gui.cli import main; main({line})"],
        cwd=tmp_path,
        env={name: value for name, value in os.environ.items() if name not in hidden},
        capture_output=True,
        check=True,
    )
    assert done.stderr == b""
    text = pdf_text(tmp_path / "out.pdf")
    for expected in (*SECTIONS, "29.266667", "8.588939", "109.06", "--init first", "tie"):
        assert expected in text


def test_users_text_stays_text_in_html(awkward, tmp_path):
    save(awkward, path := tmp_path / "out.html")
    page = Page(path)
    assert not {"b", "script", "r"} & set(page.tags)
    assert {"<b>x</b>", "$a_$", "编号"} <= set(page.texts["th"])
    assert "<script>alert(1)</script>" in page.texts["td"]
    assert page.texts["h1"][0].startswith("it's <i>.csv")


def test_users_text_is_selectable_in_the_pdf(awkward, tmp_path):
    if not other_families("北京"):
        pytest.skip("no Chinese font is installed")
    save(awkward, path := tmp_path / "out.pdf", "report")
    assert all(text in pdf_text(path) for text in ("北京", "编号", "<b>x</b>", "$a_$", "=1+1"))


def test_users_text_is_never_read_as_typst():
    text = '#panic() *a* _b_ "c" -- $d$ @e <f> // g'
    table = DisplayTable("", (words(text, [text]),))
    (page,) = pages_of(Heading(text), Paragraph(text), Code(text), Facts([("a", text)]), table)
    assert " ".join(page.split()).count(text) == 6


def test_a_long_sum_breaks_between_its_numbers():
    (page,) = pages_of(Paragraph("+".join(["123456.789"] * 40)))
    assert page.count("123456.789") == 40
    assert max(line.count("123456.789") for line in page.splitlines()) < 10


@pytest.mark.parametrize("count", range(100, 106))
def test_a_long_table_repeats_its_header_and_leaves_no_row_alone(count):
    cells = [f"row{n}" for n in range(count)]
    pages = pages_of(DisplayTable("", (words("Heading", cells),)))
    rows = [re.findall(r"row\d+", page) for page in pages]
    assert len(pages) > 1 and all(page.startswith("Heading") for page in pages)
    assert [cell for page in rows for cell in page] == cells
    assert min(map(len, rows)) >= 3


def test_a_worker_thread_writes_a_pdf_whose_figures_are_vectors(homework, tmp_path):
    with ThreadPoolExecutor() as pool:
        pool.submit(save, homework, path := tmp_path / "out.pdf", "report").result()
    assert "Earlier position" in pdf_text(path)
    assert not any(page.images for page in PdfReader(path).pages)


def test_a_wide_table_stays_within_the_page(tmp_path):
    points = np.random.default_rng(0).normal(size=(70, 40))
    result = cluster(points, 2, "first", max_iter=1)
    save(result, path := tmp_path / "out.pdf", "report")
    places = []

    def note_place(_text, page_matrix, text_matrix, *_):
        places.append(Transformation(page_matrix).apply_on(text_matrix[4:]))

    for page in PdfReader(path).pages:
        page.extract_text(visitor_text=note_place)
    assert np.min(places) >= 0 and (np.max(places, axis=0) < (545, 800)).all()
    assert f"{result.centres[1, 15]:.6f}".rstrip("0") in pdf_text(path)
    assert "Shown: " in pdf_text(path)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_has_a_report(method, mixed_file, tmp_path):
    result = cluster(mixed_file, 3, METHODS[method].default_start, method=method)
    sections = [*DEFAULT_REPORT.sections_for(ExportSnapshot.of(result)), "description"]
    save(result, path := tmp_path / "out.html", sections=sections)
    page = Page(path)
    assert page.texts["h2"] == [*SECTIONS, "How the clusters differ"]
    assert METHODS[method].title in page.texts["dd"]


@pytest.mark.parametrize("count", [4, 6])
def test_the_shares_figure_says_if_it_leaves_columns_out(count, tmp_path):
    answers = np.random.default_rng(0).choice(["yes", "no"], (30, count))
    header = ",".join(f"q{n}" for n in range(count))
    np.savetxt(data := tmp_path / "survey.csv", answers, "%s", ",", header=header, comments="")
    save(cluster(data, 2, "best", method="kmodes"), path := tmp_path / "out.svg", "shares")
    notes = re.findall("The first .* category columns", path.read_text(encoding="utf-8"))
    assert notes == ["The first 4 of 6 category columns"] * (count == 6)


def test_a_run_that_has_not_begun_says_so(homework_file, tmp_path):
    save(Run(homework_file, 3, "first").result, path := tmp_path / "out.html")
    assert "The run has not finished." in Page(path).texts["p"][0]


def test_a_sweep_has_a_report_of_its_own(homework_file, tmp_path):
    save(sweep(homework_file, range(1, 6)), path := tmp_path / "out.html")
    page = Page(path)
    assert page.texts["h2"] == ["The choice of k", "Methods", "Data", "Reproducing this result"]
    assert " sweep " in page.texts["pre"][0]


@pytest.mark.parametrize("measure", ["J", "E"])
def test_a_run_that_stops_on_E_has_its_curve(measure, homework_file, tmp_path):
    save(cluster(homework_file, 3, "first", tol=0.1, tol_on=measure), path := tmp_path / "out.html")
    assert ('alt="E by iteration"' in path.read_text(encoding="utf-8")) == (measure == "E")


@pytest.mark.skipif(os.name == "nt", reason="the command is pasted into a POSIX shell")
@pytest.mark.parametrize("count", [2, 14])
def test_the_command_runs_as_copied_from_the_pdf(count, tmp_path):
    names = [f"it's field {n} (mm)" for n in range(count + 1)]
    points = np.random.default_rng(0).normal(size=(70, count + 1))
    path = tmp_path / f"{'a long name ' * 9}.csv"
    np.savetxt(path, points, delimiter=",", header=",".join(names), comments="")
    result = cluster(path, 2, points[:2, 1:], columns=names[1:], scale="zscore", tol=0.5)
    save(result, tmp_path / "out.pdf", "report")
    lines = pdf_text(tmp_path / "out.pdf").partition("kmeans-gui run")[2].splitlines()
    copied = "\n".join(line.strip() for line in lines)
    pasted = re.match(r"(.*\\\n)+.*", copied)[0]
    command = f"{shlex.quote(sys.executable)} -m kmeans_gui run {pasted} --json"
    assert json.loads(subprocess.check_output(command, shell=True, cwd=tmp_path))["J"] == result.J


def test_a_run_that_ties_with_the_sweep_on_J_alone_is_noted(homework, tmp_path):
    def notes(result):
        save(result, path := tmp_path / "out.html")
        return [text for text in Page(path).texts["p"] if "another clustering" in text]

    fruit = cluster(EXAMPLES["fruit"].load().table, 2, "first", method="kmodes")
    (note,) = notes(fruit)
    assert f"{fruit.silhouette:.6f} here" in note and "J is" not in note
    assert "J is 10.1 there" in notes(cluster(homework.prepared.table, 3, "first", max_iter=1))[0]
    assert not notes(homework)
