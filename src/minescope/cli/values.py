"""Plain values of options, converted without Pydantic.

Typer parses the command line, and then checks every value with Pydantic, which takes longer to load
than the rest of a small `solve` together. A value that is plainly right needs no such check. Any
other is left to Typer, so every error is still its own.
"""

import re
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, Final

from typer.core import TyperCommand, TyperGroup

_PLAIN_NUMBER: Final[dict[type, str]] = {int: "[0-9]{1,15}", float: r"[0-9]{0,15}\.[0-9]{1,15}"}


class _Quick:
    def parse_args(self: Any, context: Any, arguments: list[str]) -> Any:
        for parameter in self.get_params(context):
            parameter.process_value = partial(_value, parameter, parameter.process_value)
        return super().parse_args(context, arguments)  # type: ignore[misc]


class QuickCommand(_Quick, TyperCommand):
    pass


class QuickGroup(_Quick, TyperGroup):
    pass


def _value(parameter: Any, checked: Callable[[Any, Any], Any], context: Any, given: Any) -> Any:
    try:
        value = _plain(parameter, given)
    # What `_plain` reads is not a public part of Typer. Should it go, only the speed is lost.
    except (ValueError, AttributeError):
        return checked(context, given)
    return parameter.callback(context, parameter, value) if parameter.callback else value


def _plain(parameter: Any, given: Any) -> object:
    """Raises ValueError unless the value is plainly right."""
    kind = parameter.type_descriptor.annotation
    if kind == list[str]:
        if given and all(type(each) is str for each in given):
            return list(given)
    elif given is None:
        if not (parameter.required or parameter.multiple):
            return None
    elif type(given) is kind and kind in (str, bool):
        return given
    elif kind in _PLAIN_NUMBER and re.fullmatch(_PLAIN_NUMBER[kind], str(given)):
        least = -inf if parameter.min is None else parameter.min
        most = inf if parameter.max is None else parameter.max
        if least <= kind(given) <= most:
            return kind(given)
    raise ValueError
