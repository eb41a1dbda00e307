import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from kmeans_gui.data.samples.examples import EXAMPLES
from tests.ui.user import cells

Key = Qt.Key


@pytest.fixture
def lecture(user):
    user.trigger("presentation")
    shown = user.find("presentation_window")

    def press(*keys):
        for key in keys:
            QTest.keyClick(shown, key)
            user.settle()

    yield shown, press
    press(Key.Key_Escape)


def test_k_changes_and_a_refusal_is_said(user, lecture):
    shown, press = lecture
    press(Key.Key_Plus, Key.Key_Plus, Key.Key_Minus)
    assert user.result.k == 4 and "k = 4" in shown.title.text()
    press(*[Key.Key_Plus] * 7)
    assert user.result.k == 10 and "only 10 distinct" in shown.sentence.text()


def test_half_steps_and_the_working(user, lecture):
    shown, press = lecture
    assert not shown.table.isVisible()
    press(Key.Key_H, Key.Key_W, Key.Key_Right)
    assert user.result.index == 1 and not shown.curve.isVisible()
    assert cells(shown.table, "cluster")[:4] == ["1", "2", "3", "1"]
    press(Key.Key_Right)
    assert "(0.5, 0.5)" in shown.arithmetic.text()


def test_examples_follow_each_other_with_their_captions(user, lecture):
    shown, press = lecture
    first, second, *_, last = EXAMPLES.values()
    press(Key.Key_BracketRight)
    assert shown.caption.text() == second.caption and shown.caption.isVisible()
    press(Key.Key_BracketLeft, Key.Key_C)
    assert user.model.table.name == first.title and not shown.caption.isVisible()
    press(Key.Key_BracketLeft)
    assert user.model.table.name == last.title


def test_each_key_has_a_button(user, lecture):
    buttons = {button.text(): button for button in lecture[0].findChildren(QToolButton)}
    user.click(buttons["→ step"])
    assert user.result.iterations == 1
