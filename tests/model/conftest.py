"""The model is driven through a real window, as its views would drive it."""

from tests.ui.conftest import answers, home, new_user, user

__all__ = ["answers", "home", "new_user", "user"]
