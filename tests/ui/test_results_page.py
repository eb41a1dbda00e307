"""The Results page: cards, names, stability, tables and what leaves them."""

import numpy as np
from PySide6.QtWidgets import QApplication

from kmeans_gui.ui.pages.results import results_page
from tests.ui.user import cells

SHOPPERS = "Income (k$),Spending\n" + "".join(
    f"{income + i},{spending + i % 3}\n"
    for income, spending in ((20, 80), (90, 10))
    for i in range(10)
)


def shoppers(user):
    user.paste(SHOPPERS)
    user.model.configure(k=2)
    user.model.editor.type_start("(20, 80) (90, 10)")
    user.trigger("finish")
    return user.tab("results")


def test_suggested_names_are_taken_one_by_one_or_in_one_undoable_step(user):
    page = shoppers(user)
    names = "low income, high spending", "high income, low spending"
    user.click(page.cards.cards[1].take)
    assert user.result.cluster_names == ("", names[1])
    user.trigger("undo")
    user.click(page.name_all)
    assert user.result.cluster_names == names == tuple(cells(page.table, "name"))
    assert not page.name_all.isVisible() and not page.cards.cards[0].take.isVisible()
    user.trigger("undo")
    assert user.result.cluster_names == ("", "")


def test_taking_all_suggestions_keeps_a_typed_name(user):
    page = shoppers(user)
    user.enter("cluster_name_1", "<b>students")
    user.click(page.name_all)
    assert user.result.cluster_names == ("<b>students", "high income, low spending")


def test_a_card_gives_size_traits_and_stability(user):
    page = shoppers(user)
    card = page.cards.cards[0]
    assert (card.rows.text(), card.stability.text()) == ("10 rows · 50.0%", "highly stable 1.00")
    assert "Income (k$): mean 24.50, against 59.50" in card.traits.accessibleName()
    assert card.typical.text().startswith("Typical rows: 5, 6")
    assert page.verdict.text() == "Every cluster is highly stable."


def test_costly_stability_waits_to_be_asked_and_outlives_a_renaming(user, monkeypatch):
    monkeypatch.setattr(results_page, "_UNASKED_STABILITY", 0)
    page = shoppers(user)
    user.enter("cluster_name_1", "a")
    assert not page.cards.cards[0].stability.text()
    user.click(page.measure)
    user.enter("cluster_name_1", "b")
    assert page.cards.cards[0].stability.text() and not page.measure.isVisible()


def test_cancelled_cards_can_be_taken_up_again(user, monkeypatch):
    def endless(_result, task):
        while True:
            task.linger(0.005)

    user.trigger("finish")
    with monkeypatch.context() as patch:
        patch.setattr(results_page, "portraits", endless)
        page = user.reveal("results")
        user.wait(lambda: user.model.on_demand.working_on("portraits"))
        user.model.tasks.cancel()
        user.settle()
    assert not page.cards.cards
    user.click(page.resume)
    assert len(page.cards.cards) == 3 and not page.resume.isVisible()


def test_members_are_wrapped_and_other_tables_are_not(user):
    user.trigger("example_iris", "finish")
    table = user.tab("results").table
    usual = table.rowHeight(0)
    user.choose("result_table", "Members")
    assert table.rowHeight(0) > 1.5 * usual
    user.choose("result_table", "ANOVA")
    assert table.rowHeight(0) == usual and not table.horizontalScrollBar().maximum()


def test_an_unfinished_run_offers_finish(user):
    user.trigger("step")
    page = user.tab("results")
    assert page.unfinished.isVisible() and not page.measure.isVisible()
    user.click(page.finish)
    assert user.result.converged and not page.unfinished.isVisible()
    assert page.headline.text().startswith("3 clusters of 10 rows · R² 0.910")


def test_cards_are_made_as_they_come_into_view(user, tmp_path):
    np.save(path := tmp_path / "line.npy", np.arange(200.0))
    user.open(path)
    user.model.configure(k=100)
    user.trigger("step")
    cards = user.tab("results").cards
    assert len(cards.cards) < 12
    user.model.selection.highlight(99)
    user.settle()
    assert not cards.cards[99].visibleRegion().isEmpty()
    user.model.configure(k=1)
    user.trigger("finish")
    assert [cluster for cluster, card in cards.cards.items() if card.isVisible()] == [0]


def test_a_table_is_copied_as_shown_and_saved_whole(user, answers, tmp_path):
    user.trigger("finish")
    page = user.tab("results")
    user.choose("result_table", "Distances between centres")
    user.click(page.tables.copy)
    copied = QApplication.clipboard().mimeData()
    assert ">7.433</td>" in copied.html() and str(55.25**0.5) in copied.text()
    answers.path = tmp_path / "distances.csv"
    user.click(page.tables.save)
    assert str(55.25**0.5) in answers.path.read_text("utf-8-sig")


def test_decimals_hold_for_results_working_and_the_next_window(new_user):
    user = new_user()
    user.trigger("step")
    page = user.tab("results")
    user.choose("decimals", "1")
    assert cells(page.table, "x")[1] == "4.7"
    assert "TSS = J + SSB = 29.3 + 83.2" in user.tab("working").text.toPlainText()
    assert "29.266667" not in user.sentence
    other = new_user()
    other.trigger("step")
    assert other.tab("results").tables.decimals.currentText() == "1"
    other.trigger("decimals_automatic")
    assert cells(other.tab("results").table, "x")[1] == "4.667"


def test_a_wide_table_cuts_no_number_in_columns_that_are_scrolled_to(user):
    rows = [[row * 1e7 + column for column in range(250)] for row in (1, 2, 8, 9)]
    user.paste("\n".join(",".join(map(str, row)) for row in rows))
    user.model.configure(k=2)
    user.trigger("finish")
    table = user.tab("results").table
    table.horizontalScrollBar().setValue(table.horizontalScrollBar().maximum())
    last = table.model().headers.index("x250")
    text = table.model().index(1, last).data()
    assert text.endswith("5,000,249")
    assert table.columnWidth(last) > table.fontMetrics().horizontalAdvance(text)
