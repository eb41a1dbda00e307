import docx
import pytest

from kmeans_gui.charts.spec import PointNames
from kmeans_gui.export.figures.figure_catalogue import FIGURES
from kmeans_gui.ui.pages.results.chart_list import RESULT_CHARTS, charts_of
from tests.ui.user import cells, layers


def test_every_chart_of_the_results_page_is_drawn_and_can_be_exported(user):
    user.trigger("example_iris")
    user.trigger("finish")
    page = user.tab("results")
    for title in charts_of(user.result).values():
        user.choose("cluster_picture", title)
        assert page.chart.chart.layers and not page.chart.grab().isNull()
    assert {chart.figure or name for name, chart in RESULT_CHARTS.items()} <= set(FIGURES)


def test_the_chart_in_view_is_exported_with_row_names_and_limits(user, answers, tmp_path):
    user.trigger("finish")
    page = user.tab("results")
    user.choose("cluster_picture", "Clusters with ellipses")
    assert not layers(page.chart, PointNames)
    user.click("result_row_names")
    assert len(layers(page.chart, PointNames)[0].texts) == 10
    user.trigger("export_figure")
    dialog, answers.path = user.dialog, tmp_path / "out.svg"
    assert dialog.figure.value == "ellipses" and dialog.row_names.value is True
    dialog.limits[1].setText("many")
    dialog.accept()
    assert "two numbers" in dialog.problem.text() and not answers.path.exists()
    dialog.limits[1].setText("50")
    user.confirm()
    assert ">50</text>" in answers.path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("steps", "second_section"), [(1, "data"), (0, "clusters")])
def test_the_report_follows_how_the_run_was_made(user, steps, second_section):
    user.trigger("example_iris")
    for _ in range(steps):
        user.trigger("step")
    user.trigger("finish")
    user.trigger("export_word")
    assert list(user.dialog.sections)[1] == second_section


def test_the_word_report_has_the_chosen_sections_and_author(user, answers, tmp_path):
    user.trigger("finish")
    user.trigger("export_word")
    dialog, answers.path = user.dialog, tmp_path / "out.docx"
    dialog.author.setText("A B")
    for name, box in dialog.sections.items():
        box.setChecked(name in ("methods", "members"))
    user.confirm()
    paragraphs = docx.Document(answers.path).paragraphs
    assert [p.text for p in paragraphs if p.style.name == "Heading 1"] == ["Methods", "Members"]
    assert paragraphs[1].text == "Author: A B"


def test_assigned_rows_show_their_shares_and_the_far_ones(user, answers, write):
    user.trigger("finish")
    answers.path = write("new.csv", "x,y\n1,1\n60,4\n6,4\n6,3\n")
    user.trigger("assign")
    dialog = user.dialog
    assert sorted(cells(dialog.shares, "new (%)")) == ["0.0", "25.0", "75.0"]
    assert sorted(cells(dialog.shares, "original (%)")) == ["20.0", "30.0", "50.0"]
    user.click(dialog.only_far)
    assert cells(dialog.table)[0][:3] == ["2", "60", "4"] and len(cells(dialog.table)) == 1
    assert "far beyond" in dialog.problem.text()
