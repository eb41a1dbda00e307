"""Translating the words that people read."""

from collections.abc import Callable, Iterable, Sequence

_translate: Callable[[str], str] = str
_language = "en"


def tr(text: str, /, **values: object) -> str:
    """Translate `text` and fill its `{named}` fields."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def in_turn(sentences: Iterable[str]) -> str:
    """Sentences as one paragraph. A Chinese full stop brings its own space."""
    return " ".join(sentences).replace("。 ", "。")


def with_and(items: Sequence[str]) -> str:
    """Such as “A, B and C”."""
    *firsts, last = items
    return tr("{firsts} and {last}", firsts=tr(", ").join(firsts), last=last) if firsts else last


def mark(text: str) -> str:
    """Put a constant in the translation catalogue; `tr` translates it where it is shown."""
    return text


def set_translator(translate: Callable[[str], str], language: str = "en") -> None:
    global _translate, _language
    _translate, _language = translate, language


def current_language() -> str:
    return _language
