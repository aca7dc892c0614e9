"""Between Python's arguments and the command's flags."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import cast


def as_flags(settings: Mapping[str, object]) -> Iterator[str]:
    for name, setting in settings.items():
        flag = f"--{name.replace('_', '-')}"
        is_list = isinstance(setting, Iterable) and not isinstance(setting, str)
        for value in cast("Iterable[object]", setting) if is_list else [setting]:
            if value is not None and value is not False:
                yield flag if value is True else f"{flag}={value}"


def in_snake_case(line: str) -> str:
    """The command speaks of `--min-count`, where Python has `min_count`."""
    return re.sub(r"(?<![\w/.-])--([a-z][a-z-]*)", lambda flag: flag[1].replace("-", "_"), line)
