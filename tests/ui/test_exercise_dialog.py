from PySide6.QtWidgets import QFileDialog


def test_an_exercise_is_set_and_its_project_opens_at_the_start(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    user.trigger("exercise")
    user.enter("exercise_k", 5)
    assert "two points for each cluster" in user.dialog.problem.text()
    user.enter("exercise_k", 2)
    user.enter("exercise_variants", 2)
    user.choose("exercise_format", "HTML")
    assert user.dialog.chart.chart is not None
    user.confirm()
    user.open(tmp_path / "exercise 1" / "variant-2.kmeans")
    assert (user.result.k, user.result.rows, user.result.iterations) == (2, 8, 0)
    assert "Make 2 clusters" in user.model.state.caption
