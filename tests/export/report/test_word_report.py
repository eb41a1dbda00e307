import io
import zipfile

import docx
import pytest
from docx.oxml.ns import qn
from pypdf import PdfReader

from kmeans_gui import Refusal, Run, cluster, save
from kmeans_gui.cli import main
from kmeans_gui.export.report.blocks import Document
from kmeans_gui.export.report.methods_paragraph import methods_paragraph
from kmeans_gui.export.report.options import DEFAULT_REPORT
from kmeans_gui.export.report.word import write_word
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.messages import set_translator
from kmeans_gui.progress import unwatched
from kmeans_gui.tables.display_table import DisplayTable, numbers, words


def styled(document, style):
    """Each paragraph's text, with that of its fields."""
    paragraphs = (each for each in document.paragraphs if each.style.name == style)
    return ["".join(text.text for text in each._p.iter(qn("w:t"))) for each in paragraphs]


def cells(table):
    return [[cell.text.strip() for cell in row.cells] for row in table.rows]


def written(*blocks):
    write_word(Document("Title", blocks), file := io.BytesIO(), unwatched)
    return docx.Document(file)


def test_usarrests_becomes_a_chapter_with_rs_numbers(public_data, tmp_path):
    line = ["run", str(public_data / "classic/USArrests.csv"), "-k4", "--scale=zscore"]
    line += ["--sections=summary,description,stability,methods", "--author=A B"]
    assert main([*line, "--student-number=007", f"--out={tmp_path / 'out.docx'}"]) == 0
    document = docx.Document(tmp_path / "out.docx")
    headings = ["Summary", "How the clusters differ", "Stability", "Methods"]
    assert styled(document, "Heading 1") == headings
    author, number, summary, *_, methods = styled(document, "Body Text")
    assert (author, number) == ("Author: A B", "Student number: 007")
    assert document.core_properties.author == "A B"
    assert "R² = 0.712" in summary and "J = 56.40" in summary
    for stated in ("50 rows of USArrests.csv", "standardised", "k = 4", "seed 0", "kmeans-gui"):
        assert stated in methods
    captions = styled(document, "Caption")
    assert "Table 2\u2002ANOVA" in captions and captions[0].startswith("Figure 1\u2002k-means")
    assert len(document.inline_shapes) == sum(text.startswith("Figure") for text in captions)
    assert summary.endswith("See Figure 1.")
    assert any("See Table 1, Figure 2 and Table 2." in t for t in styled(document, "Body Text"))
    body = document.element.body
    cited = {code.split()[1] for code in body.xpath(".//w:fldSimple/@w:instr") if "REF" in code}
    assert len(cited) == 5 and cited <= set(body.xpath(".//w:bookmarkStart/@w:name"))
    header, *rows = cells(document.tables[1])
    assert [row[header.index("F")] for row in rows] == ["53.47", "55.70", "21.58", "36.29"]


@pytest.mark.parametrize("suffix", [".docx", ".html", ".pdf"])
def test_users_text_stays_text_even_with_control_characters(awkward, suffix, tmp_path):
    text = "<w:p>&amp; #x\x00\x0b\x1b$end"
    result, path = awkward.named((text, "b")), tmp_path / f"out{suffix}"
    save(result, path, "report", sections=["members"], title=text, author=text)
    if suffix == ".docx":
        document = docx.Document(path)
        assert styled(document, "Title") == ["<w:p>&amp; #x   $end"]
        assert cells(document.tables[0])[1][0] == "1 <w:p>&amp; #x   $end"
    elif suffix == ".html":
        assert "<p>Author: &lt;w:p&gt;&amp;amp; #x   $end</p>" in path.read_text(encoding="utf-8")
    else:
        assert "Author: <w:p>&amp; #x $end" in PdfReader(path).pages[0].extract_text()


def test_a_wide_table_goes_in_parts_that_fit_the_page_and_repeat_their_header():
    columns = [numbers(f"column{n}", [n + 0.5, 1]) for n in range(20)]
    document = written(DisplayTable("", (words("name", "ab"), *columns)))
    parts = [cells(table) for table in document.tables]
    assert len(parts) > 1 and all(part[0][0] == "name" for part in parts)
    assert [cell for part in parts for cell in part[1][1:]] == [f"{n}.5" for n in range(20)]
    for table in document.tables:
        assert sum(column.width.cm for column in table.columns) == pytest.approx(16, abs=0.05)
        assert table.rows[0]._tr.xpath("w:trPr/w:tblHeader")


@pytest.mark.parametrize(("language", "font"), [("en", "SimSun"), ("zh_TW", "PMingLiU")])
def test_the_styles_name_an_east_asian_font(language, font):
    set_translator(str, language)
    try:
        styles = written().styles
    finally:
        set_translator(str)
    for name in ("Normal", "Body Text", "Table Text"):
        assert styles[name].element.xpath("w:rPr/w:rFonts/@w:eastAsia") == [font]
    assert not styles["Heading 1"].element.xpath(".//@w:eastAsiaTheme")


def test_a_report_leads_with_the_results_unless_the_run_was_stepped(homework, crowd, tmp_path):
    def sections(result):
        return DEFAULT_REPORT.sections_for(ExportSnapshot.of(result))

    best = sections(cluster(homework.prepared.table, 3))
    assert best[:2] == ["summary", "clusters"] and "stability" in best
    assert not {"steps", "working"} & set(best)
    assert sections(crowd)[:2] == ["summary", "clusters"] and "steps" in sections(crowd)
    assert sections(homework)[:5] == ["summary", "data", "methods", "steps", "working"]
    save(Run(homework.prepared.table, 3), tmp_path / "out.docx", sections=["members"])
    assert b"has not finished" in zipfile.ZipFile(tmp_path / "out.docx").read("word/document.xml")


@pytest.mark.parametrize("sections", [[], "summary", ["plots"], ["working"]])
def test_sections_that_cannot_be_written_are_refused(crowd, sections, tmp_path):
    with pytest.raises(Refusal, match="summary, clusters"):
        save(crowd, tmp_path / "out.docx", sections=sections)
    assert not list(tmp_path.iterdir())


def test_the_methods_paragraph_states_the_preparation(tmp_path):
    (path := tmp_path / "a.csv").write_text("a,b\n1,5\n2,99\n3,7\n40,8\n50,1\n60,2\n")
    options = {"log": ["a"], "missing": [99], "exclude": [6], "scale": "minmax", "seed": 4}
    result = cluster(path, 2, "random", method="fuzzy", **options)
    text = methods_paragraph(ExportSnapshot.of(result), [])
    for stated in (
        "excluded beforehand: 1",
        "missing value: 1",
        "left 4 rows",
        "missing: 99",
        "ln(1 + x) was applied to a.",
        "from 0 to 1",
        "Fuzziness m: 2",
        "(seed 4)",
    ):
        assert stated in text
    assert "bootstrap" not in text and "compared" not in text
