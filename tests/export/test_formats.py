import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from kmeans_gui import Refusal, cluster, save, sweep
from kmeans_gui.cli import main
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.formats import FORMATS, write
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.progress import Cancelled, unwatched


def run(file, *words, command="run"):
    return main([command, str(file), "-k", "3" if command == "run" else "1..5", *map(str, words)])


@pytest.mark.parametrize("suffix", [suffix for suffix in FORMATS if suffix != ".py"])
def test_progress_rises_and_cancelling_leaves_the_old_file(suffix, homework, tmp_path):
    (folder := tmp_path / "out").mkdir()
    path, snapshot, shares = folder / f"a{suffix}", ExportSnapshot.of(homework), []
    snapshot.swept(unwatched)
    write(snapshot, path, style=FigureStyle(dpi=30), progress=shares.append)
    assert shares == sorted(shares) and 0 <= shares[0] <= shares[-1] <= 1
    path.write_text("old")

    def cancel_late(share):
        if share >= shares[len(shares) * 3 // 4]:
            raise Cancelled

    with pytest.raises(Cancelled):
        write(snapshot, path, style=FigureStyle(dpi=30), progress=cancel_late)
    assert [file.read_text() for file in folder.iterdir()] == ["old"]


def test_a_project_opens_as_it_was_saved(awkward, tmp_path):
    save(awkward, path := tmp_path / "out.kmeans")
    again = cluster(path)
    assert (again.J, again.names) == (awkward.J, awkward.names)
    assert np.array_equal(again.trail, awkward.trail)


def test_the_input_is_never_replaced(homework, homework_file, tmp_path, capsys):
    before = homework_file.read_bytes()
    (link := tmp_path / "link.csv").symlink_to(homework_file)
    save(homework, project := tmp_path / "work.kmeans")
    for result, path in ((homework, homework_file), (homework, link), (cluster(project), project)):
        with pytest.raises(Refusal, match="input file"):
            save(result, path)
    assert run(homework_file, "--out", homework_file) == 2
    assert "input file" in capsys.readouterr().err
    assert homework_file.read_bytes() == before


@pytest.mark.parametrize(
    "words, said",
    [
        (["--out", "a.doc"], ".csv, .xlsx"),
        (["--out", "nowhere/a.csv"], "Cannot write"),
        (["--figure", "elbow"], ".png, .svg, .pdf"),
        (["--report"], ".pdf, .docx, .html"),
        (["--out", "a.png", "--dpi", "0"], "dpi"),
        (["--out", "a.png", "--size", "big"], "16x10"),
    ],
)
def test_a_bad_output_is_refused_before_any_is_written(
    words, said, homework_file, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert run(homework_file, "--out", "good.csv", *words) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line
    assert list(tmp_path.iterdir()) == [homework_file]


def test_each_output_takes_the_options_that_suit_it(homework_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = ["--figure=history", "--table=centres", "--size=10x5", "--dpi=254", "--title=Mine"]
    options.append("--init=first")
    assert run(homework_file, *options, "--out=a.PNG", "--out=a.csv", "--out=a.pdf") == 0
    with Image.open("a.PNG") as image:
        assert image.size == (1000, 500)
    assert len((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()) == 4
    assert all(word in PdfReader("a.pdf").pages[0].extract_text() for word in ("Mine", "Iteration"))


def test_a_sweeps_figure_is_the_elbow(homework_file, tmp_path):
    assert run(homework_file, "--out", path := tmp_path / "a.svg", command="sweep") == 0
    assert "J against k" in path.read_text(encoding="utf-8")


def test_what_cannot_be_exported_is_refused_by_name(homework, homework_file, tmp_path):
    with pytest.raises(Refusal, match="needs a run"):
        save(sweep(homework_file, range(1, 3)), tmp_path / "a.gif")
    with pytest.raises(Refusal, match="cannot hold “elbow”"):
        save(homework, tmp_path / "a.csv", "elbow")
    with pytest.raises(Refusal, match="no export “pie”"):
        save(homework, tmp_path / "a.png", "pie")
    with pytest.raises(Refusal, match="nothing to export"):
        write(ExportSnapshot(None), tmp_path / "a.csv")


def test_a_missing_sweep_goes_past_k():
    swept = ExportSnapshot.of(cluster(np.arange(20.0) ** 2, 12, "first")).swept(unwatched)
    assert swept.k == list(range(1, 15))
