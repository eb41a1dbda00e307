"""The error that every layer raises for bad input."""


class Refusal(ValueError):
    """Input that cannot be used. The message is one line that names the cause and the remedy."""

    def __reduce__(self) -> tuple[object, ...]:
        # By default a pickle calls the class with the message alone, and a subclass needs more.
        return type(self).__new__, (type(self), *self.args), vars(self)
