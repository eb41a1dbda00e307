"""The Working tab's topics, its choice of distances, and how its lines wrap."""

import re

from kmeans_gui.model.storage.exports import take_snapshot
from tests.printed_exercises import HAN
from tests.ui.user import cells


def test_a_topic_is_written_out_for_a_typed_row(user):
    user.paste(HAN)
    user.trigger("finish")
    tab = user.tab("working")
    assert not tab.rows.isVisible()
    user.choose("working_kind", "Silhouette")
    user.enter("working_rows", "B2")
    user.wait(lambda: tab.text.toPlainText().startswith("B2 is in"))
    user.choose("working_kind", "k-means++")
    user.enter("working_rows", "A1")
    user.wait(lambda: "that you typed" in tab.text.toPlainText())
    assert cells(tab.table, "D² for c2")[:3] == ["0", "25", "72"]


def test_plain_distances_are_exported_and_kept_in_the_project(user, tmp_path):
    user.paste(HAN)
    tab = user.tab("working")
    user.choose("working_kind", "Distances")
    assert take_snapshot(user.model).plain_distances
    user.model.files.save(tmp_path / "han.kmeans", wait=True)
    user.settle()
    user.choose("working_kind", "Squared distances")
    user.open(tmp_path / "han.kmeans")
    assert tab.kind.currentText() == "Distances"


def test_a_line_wraps_between_numbers(user):
    user.paste("x,y\n" + "\n".join(f"{i * 1.2371:.4f},{-i * 0.7713:.4f}" for i in range(24)))
    user.trigger("finish")
    document, wrapped = user.tab("working").text.document(), 0
    for block in map(document.findBlockByNumber, range(document.blockCount())):
        document.documentLayout().blockBoundingRect(block)
        layout, numbers = block.layout(), list(re.finditer(r"-?[\d.]+", block.text()))
        for start in (layout.lineAt(i).textStart() for i in range(1, layout.lineCount())):
            wrapped += 1
            assert not any(each.start() < start < each.end() for each in numbers), block.text()
    assert wrapped > 5


def test_a_step_keeps_the_lines_being_read_in_view(user):
    user.paste(HAN)
    user.trigger("step")
    text = user.tab("working").text
    before = text.toPlainText()
    text.verticalScrollBar().setValue(text.document().findBlockByNumber(5).firstLineNumber())
    user.trigger("step")
    user.wait(lambda: text.toPlainText() not in ("", before))
    assert text.firstVisibleBlock().text().startswith("c1 = ")
