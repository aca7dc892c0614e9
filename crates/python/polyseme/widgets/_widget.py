"""What the widgets share. www/src/notebook is the other end of their messages."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, cast

import anywidget
import traitlets

from .._files import TOY, Source, contents_of
from .._records import parse
from .._tables import Table
from ..errors import PolysemeError, error_for
from ..model import Model, load
from ._parcels import Parcels

if TYPE_CHECKING:
    from ..answers import Options, Picked

_OPTIONS = ("method", "compose", "alpha", "seed", "context", "topic")
_SCRIPTS = {"script": "notebook/elements.js", "wasm": "assets/polyseme_bg"}


def attribute(*kinds: traitlets.TraitType[Any, Any]) -> Any:
    """A trait that is an attribute of the element. `None` leaves it out."""
    kind = traitlets.Union(list(kinds or [traitlets.Unicode()]))
    kind.allow_none, kind.default_value = True, None
    return kind.tag(sync=True, attribute=True)


class _Result(NamedTuple):
    attributes: dict[str, Any]
    detail: Any
    is_live: bool


@cache
def _english() -> Model:
    return load()


class Widget(anywidget.AnyWidget):
    """A live view of a model. Its attributes can be set from Python, and follow the reader.

    Every widget takes `model` (a `Model`, or what `load` takes), the options of a `Model`'s
    questions, and `lock`, `hide`, `defer`, `theme` and `unfiltered`.
    """

    # It is saved with every widget, so it is only a loader of the elements.
    _esm = contents_of("notebook/loader.js").decode()
    _element: ClassVar[str]

    _setup = traitlets.Dict().tag(sync=True)
    _static = traitlets.Unicode().tag(sync=True)

    method: str | None = attribute()
    compose: str | None = attribute()
    alpha: float | None = attribute(traitlets.CFloat())
    seed: int | None = attribute(traitlets.CInt())
    context: str | None = attribute()
    topic: int | None = attribute(traitlets.CInt())
    lock: str | None = attribute()
    hide: str | None = attribute()
    theme: str | None = attribute(traitlets.Enum(["light", "dark"]))
    defer: bool | None = attribute(traitlets.Bool())
    unfiltered: bool | None = attribute(traitlets.Bool())

    def __init__(self, model: Model | Source | None = None, **attributes: Any) -> None:
        names = self.class_trait_names(attribute=True)
        for name in attributes.keys() - {*names, "layout"}:
            message = f"{type(self).__name__} has no {name}: choose from {', '.join(names)}"
            raise error_for("bad-option", message)
        if not isinstance(model, Model):
            model = _english() if model is None else load(model)
        self._model = model
        self._parcels = Parcels()
        self._latest: _Result | None = None
        self._arriving = bytearray()
        self._listeners: list[Callable[[Any], object]] = []
        setup = {"element": self._element, "attributes": names, **self._offer_files()}
        try:
            super().__init__(_setup=setup, **attributes)
        except traitlets.TraitError as error:
            raise error_for("bad-option", str(error)) from None
        self.on_msg(self._receive)

    @property
    def model(self) -> Model:
        """The model that the widget shows."""
        return self._model

    @property
    def result(self) -> Any:
        """What the widget shows: the `detail` of the element's `polyseme-result`, in snake case.

        Until a page has answered for the present attributes, as when all cells are run at once or
        there is no page, its main fields are computed in the kernel.
        """
        latest, attributes = self._latest, self._attributes()
        if latest is None or latest.attributes != attributes:
            latest = _Result(attributes, self._compute(), is_live=False)
            # A page's answer may have overtaken the attributes that it is about.
            if self._latest is None or not self._latest.is_live:
                self._latest = latest
        return latest.detail

    @property
    def is_live(self) -> bool:
        """Whether `result` is a page's."""
        latest = self._latest
        return latest is not None and latest.is_live and latest.attributes == self._attributes()

    def on_result(self, listener: Callable[[Any], object]) -> None:
        """Calls `listener` with each new result of the page."""
        self._listeners.append(listener)

    def _compute(self) -> Any:
        raise NotImplementedError

    def _table(self, result: Any) -> Table:
        raise NotImplementedError

    def _attributes(self) -> dict[str, Any]:
        values = self.trait_values(attribute=True)
        return {name: value for name, value in values.items() if value is not None}

    def _options(self) -> Options:
        values = self._attributes()
        return {name: values[name] for name in _OPTIONS if values.get(name, "") != ""}  # type: ignore[return-value]

    def _names_meanings(self) -> bool:
        core = self.model._loaded.core
        return bool(self.model.info()["dictionary"]) and core.method(self._options()) == "meanings"

    def _pick(self, text: str, word: str | None) -> Picked | None:
        """The word that a text marks or else the named one, as the element picks it."""
        options = self._options()
        found = self.model._for(options).pick(text, word or "", options)
        return cast("Picked | None", json.loads(found))

    def _offer_files(self) -> dict[str, Any]:
        offer, files = self._parcels.offer, self.model._loaded.files
        setup: dict[str, Any] = {name: offer(file) for name, file in _SCRIPTS.items()}
        if files.model != TOY:
            setup["model"] = offer(files.model)
            setup["beside"] = {suffix: offer(file) for suffix, file in files.beside.items()}
        setup["clusters"] = offer("clusters.polyseme")
        if isinstance(files.model, str):
            setup["name"] = files.model.removesuffix(".polyseme")
        return setup

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        match message:
            case {"kind": "ping"}:
                self.send({**message, "kind": "pong"})
            case {"kind": "send", "id": id_}:
                for header, piece in self._parcels.pieces(id_):
                    self.send(header, [piece])
            case {"kind": "result", "start": start, "total": total}:
                self._arriving[start:] = buffers[0]
                if len(self._arriving) == total:
                    self._take_result()

    def _take_result(self) -> None:
        attributes, detail = bytes(self._arriving).split(b"\n", 1)
        self._arriving.clear()
        self._latest = _Result(json.loads(attributes), parse(detail), is_live=True)
        for listener in self._listeners:
            listener(self._latest.detail)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The live view, and a table for wherever scripts do not run."""
        try:
            table = self._table(self.result)
        except PolysemeError as error:
            table = Table(f"No result: {error}")
        self._static = table.html()
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._static, "text/plain": table.text()}, metadata
