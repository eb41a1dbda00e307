"""The variants' controls appear only where they apply, and drive the run."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.charts.scatter import scatter_chart
from kmeans_gui.charts.spec import Cloud, Regions


def shown(user, name):
    return user.window.findChild(QWidget, name).isVisible()


def test_theta_sets_k_until_k_is_chosen(user):
    model = user.model
    user.trigger("example_homework")
    assert not shown(user, "theta") and not shown(user, "fuzziness")
    user.choose("start", "Max-min distance")
    assert shown(user, "theta")
    model.configure(theta=0.25)
    user.settle()
    assert model.settings.k == model.result.k == 4
    user.trigger("find_best")
    assert model.result.k == 4 and model.result.converged
    model.configure(k=2)
    user.settle()
    assert (model.settings.theta, model.result.k) == (None, 2)
    user.trigger("undo")
    assert (model.settings.theta, model.settings.k) == (0.25, 4)


def test_fuzzy_points_fade_and_regions_are_shaded(user):
    model = user.model
    user.trigger("example_fuzzy")
    user.trigger("finish")
    assert shown(user, "fuzziness")
    layers = scatter_chart(model.projection, model.result, model.scatter_options).layers
    regions, cloud = (next(x for x in layers if isinstance(x, kind)) for kind in (Regions, Cloud))
    assert regions.fuzziness == 2 and cloud.opacities.argmin() == 32


def test_bisecting_drops_given_centres_and_shows_its_tree(user):
    model = user.model
    user.trigger("example_lab")
    user.choose("method", "Bisecting k-means")
    user.trigger("step")
    assert model.settings.centres is None and model.result.k == 2
    assert user.window.findChild(QWidget, "measure").currentText() == "Tree"
    model.editor.remove_rows([0])
    user.settle()
    assert (model.result.k, model.result.settings.k, model.derived.refusal) == (1, 2, None)
