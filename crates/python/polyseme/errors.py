"""What Polyseme raises. Each error has the `code` that the JavaScript library gives it."""


class PolysemeError(Exception):
    """A question could not be answered. The message says why, and `code` names the kind."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.code)


class BadMarkError(PolysemeError, ValueError):
    """`[[marks]]` are on one side only, twice in a text, or absent where they are needed."""


class BadOptionError(PolysemeError, ValueError, TypeError):
    """An argument has the wrong name, type or value."""


class NotOneWordError(PolysemeError, ValueError):
    """One word was needed."""


class OverLimitError(PolysemeError, ValueError):
    """A text or a list is too long."""


class UnsupportedError(PolysemeError):
    """The model lacks the topics, dictionary or composer that the question needs."""


class MissingFileError(PolysemeError, OSError):
    """A file is missing, or may not be read."""


class BadFileError(PolysemeError, ValueError):
    """A file is of another kind, cut short, damaged, too new or too large."""


class WrongModelError(BadFileError):
    """A dictionary, its definitions or a composer belongs to another model."""


class TrainingError(PolysemeError):
    """Training could not start or finish."""


class NoWordsWarning(UserWarning):
    """A text has no word or number in it, so its result is `None` or NaN."""


_OF_MODELS = (
    *("not-a-model", "not-a-composer", "not-a-dictionary", "not-definitions"),
    *("model-truncated", "model-damaged", "model-too-new", "model-too-large"),
)
_OF_DOCUMENTS = ("empty", "scanned", "encrypted", "damaged", "misnamed", "not-utf8", "bad-document")
_CLASSES: dict[str, type[PolysemeError]] = {
    "bad-mark": BadMarkError,
    "bad-option": BadOptionError,
    "not-one-word": NotOneWordError,
    "over-limit": OverLimitError,
    "unsupported": UnsupportedError,
    "download-failed": MissingFileError,
    "wrong-model": WrongModelError,
    "training-failed": TrainingError,
    **dict.fromkeys(_OF_MODELS + _OF_DOCUMENTS, BadFileError),
}


def error_for(code: str, message: str) -> PolysemeError:
    """An error of the class that goes with the code."""
    return _CLASSES.get(code, PolysemeError)(message, code)
