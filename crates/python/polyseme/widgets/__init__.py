"""The site's elements, in a notebook. They need no network: the kernel sends the page its files."""

from ._widget import Widget
from .elements import Compare, Matrix, Sampler, Senses, Topics, Uses

__all__ = ["Compare", "Matrix", "Sampler", "Senses", "Topics", "Uses", "Widget"]
