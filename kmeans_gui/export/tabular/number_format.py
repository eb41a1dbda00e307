"""A spreadsheet's number format, so that a cell keeps every digit but shows only some."""


def format_like(text: str) -> str:
    """The format that shows a number as this text, such as 1,234.50, 1.5e-20 or < 0.001."""
    digits, scientific, _ = text.partition("e")
    _, point, decimals = digits.partition(".")
    plain = f"0{point}{'0' * len(decimals)}"
    if text.startswith("<"):
        return f'[<{text[2:]}]"{text}";{plain}'
    return "#,##" * ("," in text) + plain + "E+00" * bool(scientific)
