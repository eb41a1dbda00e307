"""Find best stops early on a wide table, and the window offers to go on."""

import numpy as np

from kmeans_gui import cluster


def test_a_wide_search_offers_to_go_on_and_python_repeats_it(user, tmp_path):
    points = np.random.default_rng(0).standard_normal((1500, 30))
    np.savetxt(tmp_path / "wide.csv", points, delimiter=",")
    user.open(tmp_path / "wide.csv")
    user.enter("k", 12)
    assert not user.window.named["search_longer"].isEnabled()
    user.trigger("find_best")
    first = user.result.J
    assert "more work bought little" in user.banner.notice.text
    user.trigger("search_longer")
    user.trigger("search_longer")
    assert first > user.result.J == cluster(tmp_path / "wide.csv", 12, effort=16).J
