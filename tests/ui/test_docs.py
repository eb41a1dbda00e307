"""The documented commands and snippets run, and the links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from kmeans_gui.cli import main
from kmeans_gui.i18n.language import set_language

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]


COMMANDS = re.findall(r"^kmeans-gui ((?:run|sweep) .*)", "".join(blocks("sh")), re.MULTILINE)


@pytest.fixture
def among_examples(tmp_path, monkeypatch):
    for folder in (tmp_path, tmp_path / "resources" / "examples"):
        shutil.copytree(ROOT / "resources" / "examples", folder, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    yield
    QApplication.closeAllWindows()
    set_language("en")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_documented_command_works(command, among_examples):
    assert main(shlex.split(command, comments=True)) == 0
    assert all(Path(name).stat().st_size for name in re.findall(r"--out (\S+)", command))


@pytest.mark.parametrize("snippet", blocks("python"), ids=lambda snippet: snippet.split("\n")[0])
def test_a_documented_snippet_runs_without_an_error(snippet, among_examples):
    exec(snippet, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_make_targets_exist(page):
    text = page.read_text("utf-8")
    for target in re.findall(r"\]\(([^)#:]+)[)#]", text):
        assert (page.parent / target).exists(), target
    for target in re.findall(r"(?:`|^)make ([a-z-]+)", text, re.MULTILINE):
        assert f"\n{target}:" in (ROOT / "Makefile").read_text()
