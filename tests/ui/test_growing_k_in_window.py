"""The window needs no change for a new method, even one whose k grows."""

from kmeans_gui.engine.methods.method_registry import METHODS
from tests.growing_method import CUTS, POINTS


def test_stepping_naming_saving_and_opening(monkeypatch, user, answers, tmp_path):
    monkeypatch.setitem(METHODS, CUTS.name, CUTS)
    user.paste("\n".join(f"{x}\t{y}" for x, y in POINTS))
    user.model.configure(method="cuts", k=3)
    user.settle()

    def stars():
        user.wait(lambda: not user.plot.gliding)
        return user.plot.stars[:, 0].round(1).tolist()

    assert stars() == [7]
    user.trigger("step")
    assert stars() == [2.4, 14.7] and "Cluster 1 was cut at 7." in user.sentence
    user.trigger("step")
    assert stars() == [1, 14.7, 4.5]
    for name in ("points", "centres", "working", "results", "steps"):
        user.tab(name)
    user.model.rename_cluster(2, "middle")
    user.settle()
    user.trigger("back")
    assert stars() == [2.4, 14.7]
    user.model.rename_cluster(0, "low")
    user.settle()
    assert user.result.names == ["1 low", "2"]

    answers.path = tmp_path / "cuts.kmeans"
    user.trigger("save")
    user.paste("1\t2\n3\t4\n5\t6")
    user.open(answers.path)
    assert user.result.labels.tolist() == [0, 0, 0, 0, 0, 1, 1, 1]
    user.trigger("step")
    assert user.result.names == ["1 low", "2", "3 middle"]
    assert user.result.labels.tolist() == [0, 0, 0, 2, 2, 1, 1, 1]
