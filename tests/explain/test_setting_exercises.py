from fractions import Fraction

import docx
import pypdf
import pytest

from kmeans_gui import Refusal, cluster
from kmeans_gui.cli import main
from kmeans_gui.explain.exercises import ExercisePlan, exercises
from kmeans_gui.export.exercise_set import write_exercises
from kmeans_gui.progress import Cancelled


def by_hand(points, rows, power):
    """Labels and rounds in exact fractions, failing on any tie."""
    centres, labels, rounds = [points[row] for row in rows], None, 0
    while True:
        rounds += 1
        table = [
            [sum(abs(a - b) ** power for a, b in zip(p, c, strict=True)) for c in centres]
            for p in points
        ]
        assert all(line.count(min(line)) == 1 for line in table)
        before, labels = labels, [line.index(min(line)) for line in table]
        if labels == before:
            return labels, rounds
        groups = [
            [p for p, j in zip(points, labels, strict=True) if j == c] for c in range(len(rows))
        ]
        centres = [[Fraction(sum(v), len(g)) for v in zip(*g, strict=True)] for g in groups]


@pytest.mark.parametrize(
    "plan",
    [
        ExercisePlan(12),
        ExercisePlan(4, points=5, k=2, dimensions=1),
        ExercisePlan(3, points=10, k=5, dimensions=3),
        ExercisePlan(4, distance="manhattan"),
    ],
)
def test_each_variant_has_whole_numbers_no_tie_and_few_rounds(plan):
    seen = set()
    for variant in exercises(plan):
        values = variant.answer.prepared.features.points
        points = values.astype(int).tolist()
        assert values.tolist() == points and values.min() >= 0 and values.max() <= 40
        labels, rounds = by_hand(points, variant.start_rows, 1 + (plan.distance == "euclidean"))
        assert labels == variant.answer.labels.tolist() and 2 <= rounds <= 4
        seen.add(str(sorted(points)))
    assert len(seen) == plan.variants


def test_a_seed_gives_the_same_variants_however_many_are_asked_for():
    def first(**plan):
        return next(exercises(ExercisePlan(**plan))).answer.prepared.features.points.tolist()

    assert first(variants=1) == first(variants=30) != first(seed=1)


def test_the_command_writes_sheets_a_key_and_projects(tmp_path):
    folder = tmp_path / "week 3"
    assert main(["exercise", str(folder), "--variants", "3"]) == 0
    pages = [page.extract_text() for page in pypdf.PdfReader(folder / "questions.pdf").pages]
    key = pypdf.PdfReader(folder / "key.pdf").pages[0].extract_text()
    assert len(pages) == 3
    for variant, page in zip(exercises(ExercisePlan(3)), pages, strict=True):
        assert f"variant {variant.number}" in page and "{" not in page
        result = cluster(folder / f"variant-{variant.number}.kmeans")
        assert result.labels.tolist() == variant.answer.labels.tolist()
        assert f"{round(result.J, 2):g}" in key


def test_a_word_sheet_names_the_start(tmp_path):
    write_exercises(ExercisePlan(), tmp_path, ".docx")
    text = " ".join(each.text for each in docx.Document(tmp_path / "questions.docx").paragraphs)
    assert ", ".join(f"P{row + 1}" for row in next(exercises(ExercisePlan())).start_rows) in text


def test_nothing_is_overwritten_or_left_half_done(tmp_path):
    (tmp_path / "key.pdf").write_text("mine")
    with pytest.raises(Refusal, match="in use"):
        write_exercises(ExercisePlan(), tmp_path)

    def cancel_late(share):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        write_exercises(ExercisePlan(), tmp_path / "new", ".html", cancel_late)
    with pytest.raises(Refusal, match="two points for each"):
        write_exercises(ExercisePlan(points=5), tmp_path / "new")
    assert [path.name for path in tmp_path.iterdir()] == ["key.pdf"]
