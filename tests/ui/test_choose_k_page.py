import numpy as np
import pytest

from kmeans_gui.charts.spec import Area, Bars, Line
from tests.ui.user import cells, layers


def click_at(user, view, xy):
    user.drag(xy, chart=view)


def test_the_verdict_the_plots_and_the_picks_agree(user):
    page = user.tab("choose_k")
    assert page.verdict.headline.text() == "Best k: 3, then 4 and 5."
    assert "weak" in page.verdict.finding.text() and not page.verdict.widen.isVisible()
    picks = dict(zip(cells(page.picks, "criterion"), cells(page.picks, "best k"), strict=True))
    assert len(picks) == 8 and picks["All together"] == "3"
    assert picks["Calinski–Harabasz"] == "5"
    assert page.plots.plots["calinski_harabasz"].pick.text() == "k = 5"
    assert page.plots.plots["b_over_w"].pick.text() == ""


def test_every_part_of_the_page_takes_a_k(user):
    page, taken = user.tab("choose_k"), []
    user.click("take_best_2")
    taken.append(user.model.settings.k)
    click_at(user, page.plots.plots["silhouette"].view, (6, 0.4))
    taken.append(user.model.settings.k)
    click_at(user, page.splits, (1, 0))
    taken.append(user.model.settings.k)
    user.click_cell(page.picks, 7, 3)
    taken.append(user.model.settings.k)
    user.click("criteria_as_table")
    user.click_cell(page.table, 6, 1)
    assert [*taken, user.model.settings.k] == [4, 6, 2, 5, 7]


def test_a_best_k_at_the_end_offers_a_wider_range(user):
    user.trigger("example_wrong_k")
    page = user.tab("choose_k")
    user.enter("page_k_high", 5)
    assert page.verdict.widen.isVisible() and "Widen" in page.verdict.finding.text()
    user.click("widen")
    assert user.model.on_demand.k_range == (1, 10) and not page.verdict.widen.isVisible()
    assert page.verdict.headline.text().startswith("Best k: 5")


def test_the_splits_show_every_row_at_every_k_in_the_results_colours(user):
    user.trigger("find_best")
    splits = user.tab("choose_k").splits
    every, current = (bars.boxes for bars in layers(splits, Bars))
    assert len(every) == sum(range(1, 11))
    assert sorted(current[:, 3] - current[:, 2]) == pytest.approx(sorted(user.result.sizes / 10))
    shares = np.zeros(user.result.k)
    for ribbon in layers(splits, Area):
        shares[ribbon.colour] += ribbon.xy[0, 1] - ribbon.xy[-1, 1]
    assert shares == pytest.approx(9 * user.result.sizes / 10)


def test_another_method_shows_only_its_own_criteria(user):
    page = user.tab("choose_k")
    user.choose("method", "k-medoids (PAM)")
    assert "gap" not in page.plots.plots and len(cells(page.picks, "criterion")) == 5


def test_find_best_plots_its_improvements_and_lists_the_centres_once(user):
    user.trigger("example_penguins")
    user.enter("k", 12)
    user.trigger("find_best")
    view = user.find("history_chart")
    (curve,) = (line.xy[:, 1] for line in layers(view, Line))
    assert view.chart.title == "J during Find best"
    assert len(curve) > 1 and (np.diff(curve) < 0).all() and curve[-1] == user.result.J
    assert len(cells(user.tab("centres").table, "cluster")) == 12
