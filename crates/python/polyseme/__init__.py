"""See how a word's meaning changes with its context.

>>> import polyseme
>>> model = polyseme.load()
>>> model.verdict("We fished from the [[bank]] of the river", "The [[bank]] raised its rates")

`load` gives a `Model` to ask, and `train` makes one from your own texts. `Compare`, `Senses`,
`Sampler`, `Matrix`, `Topics` and `Uses` are the widgets, for a notebook.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._native import VERSION
from .errors import (
    BadFileError,
    BadMarkError,
    BadOptionError,
    MissingFileError,
    NotOneWordError,
    NoWordsWarning,
    OverLimitError,
    PolysemeError,
    TrainingError,
    UnsupportedError,
    WrongModelError,
)
from .model import Model, load
from .training import train, train_dictionary

__version__ = VERSION
__all__ = [
    "BadFileError",
    "BadMarkError",
    "BadOptionError",
    "Compare",
    "Matrix",
    "MissingFileError",
    "Model",
    "NoWordsWarning",
    "NotOneWordError",
    "OverLimitError",
    "PolysemeError",
    "Sampler",
    "Senses",
    "Topics",
    "TrainingError",
    "UnsupportedError",
    "Uses",
    "WrongModelError",
    "load",
    "train",
    "train_dictionary",
]

if TYPE_CHECKING:
    from .widgets import Compare, Matrix, Sampler, Senses, Topics, Uses
else:

    def __getattr__(name: str) -> object:
        """The widgets wait until they are named, since Jupyter's libraries are slow to import."""
        if name not in __all__:
            raise AttributeError(f"module 'polyseme' has no attribute {name!r}")
        return getattr(import_module(".widgets", __name__), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
