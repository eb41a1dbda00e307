"""A set of exercises as a folder: question sheets, a worked key and a project for each variant."""

import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from kmeans_gui.data.atomic_write import refusing_unwritable
from kmeans_gui.data.project.project import Project
from kmeans_gui.data.project.project_file import save_project
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.exercises import Exercise, ExercisePlan, exercises
from kmeans_gui.explain.worked_step import worked_steps
from kmeans_gui.export.report.blocks import Block, Document, Heading, PageBreak, Paragraph
from kmeans_gui.export.report.writers import write_document
from kmeans_gui.i18n.formatting import number, point
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.progress import Progress, portion, unwatched
from kmeans_gui.tables.display_table import DisplayTable, numbers, words


def write_exercises(
    plan: ExercisePlan, folder: Path, suffix: str = ".pdf", progress: Progress = unwatched
) -> None:
    """The folder appears whole or not at all. One that holds anything is never written to."""
    folder = folder.absolute()
    draft = folder.with_name(f".{folder.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with refusing_unwritable(folder):
            if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
                raise Refusal(tr("“{name}” is in use. Choose a new folder.", name=folder.name))
            draft.mkdir()
            _fill(draft, list(exercises(plan, portion(progress, 0, 3))), plan, suffix, progress)
            progress(1)
            if folder.exists():
                folder.rmdir()
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _fill(
    folder: Path, variants: Sequence[Exercise], plan: ExercisePlan, suffix: str, progress: Progress
) -> None:
    for variant in variants:
        run = variant.run
        project = Project(run.prepared.table, run.settings, run.saved(), caption=_task(variant))
        save_project(
            project, folder / f"variant-{variant.number:0{len(str(plan.variants))}}.kmeans"
        )
    sheets = [block for variant in variants for block in (PageBreak(), *_question(variant))][1:]
    documents = {
        "questions": Document(tr("k-means exercise"), sheets),
        "key": Document(tr("Worked key"), list(_key(variants, plan))),
    }
    for part, (name, document) in enumerate(documents.items(), 1):
        with (folder / f"{name}{suffix}").open("wb") as file:
            write_document(document, suffix, file, portion(progress, part, 3))


def _question(variant: Exercise) -> Iterator[Block]:
    table = variant.run.prepared.table
    yield Heading(tr("k-means exercise, variant {number}", number=variant.number), 1)
    yield Paragraph(tr("Name: ____________________    Student number: ______________"), aside=True)
    yield Paragraph(_task(variant))
    yield DisplayTable("", table.columns, typed=len(table.columns))
    yield Paragraph(
        tr("1. In each round, give every point's distance to each centre, and its cluster.")
    )
    yield Paragraph(
        tr("2. After each round, give the new centres, to two decimals or as fractions.")
    )
    yield Paragraph(tr("3. Stop after the round in which no point changes cluster."))
    objective = tr(variant.run.prepared.method.objective)
    yield Paragraph(tr("4. Give the final clusters, and J: the {objective}.", objective=objective))


def _task(variant: Exercise) -> str:
    table = variant.run.prepared.table
    task = tr(
        "Make {k} clusters by k-means, starting with centres at {points}.",
        k=len(variant.start_rows),
        points=", ".join(map(table.row_name, variant.start_rows)),
    )
    distances = {
        None: tr("Use the Euclidean distance."),
        "manhattan": tr("Use the Manhattan distance, and the mean for each centre."),
    }
    return in_turn([task, distances[variant.run.settings.distance]])


def _key(variants: Sequence[Exercise], plan: ExercisePlan) -> Iterator[Block]:
    answers = [variant.answer for variant in variants]
    yield Heading(tr("Worked key"), 1)
    yield Paragraph(tr("Seed {seed}", seed=plan.seed), aside=True)
    columns = (
        numbers(tr("variant"), [variant.number for variant in variants]),
        numbers(tr("rounds"), [answer.iterations for answer in answers]),
        words(tr("clusters"), map(_members, variants)),
        words(tr("centres"), (" ".join(point(c, 2) for c in a.centres) for a in answers)),
        words("J", (number(answer.J, 2) for answer in answers)),
    )
    yield DisplayTable("", columns)
    for variant in variants:
        yield PageBreak()
        yield Heading(variant.run.prepared.table.name)
        yield Paragraph(_task(variant))
        for passage in worked_steps(variant.answer):
            yield Heading(passage.heading, 3)
            if passage.table:
                yield passage.table
            yield from map(Paragraph, passage.lines)


def _members(variant: Exercise) -> str:
    table, labels = variant.run.prepared.table, variant.answer.labels.tolist()
    groups = (
        ", ".join(table.row_name(row) for row, label in enumerate(labels) if label == cluster)
        for cluster in range(variant.answer.k)
    )
    return " ".join(f"{{{group}}}" for group in groups)
