"""Words for people: translation, and the error that every layer raises for bad input."""

from collections.abc import Callable, Iterable

_translate: Callable[[str], str] = str


class Refusal(ValueError):
    """Input that cannot be used. The message is one line that names the cause and the remedy."""

    def __reduce__(self) -> tuple[object, ...]:
        # By default a pickle calls the class with the message alone, and a subclass needs more.
        return type(self).__new__, (type(self), *self.args), vars(self)


def tr(text: str, /, **values: object) -> str:
    """Translate `text` and fill its `{named}` fields."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def in_turn(sentences: Iterable[str]) -> str:
    """Sentences as one paragraph. A Chinese full stop brings its own space."""
    return " ".join(sentences).replace("。 ", "。")


def mark(text: str) -> str:
    """Put a constant in the translation catalogue; `tr` translates it where it is shown."""
    return text


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
