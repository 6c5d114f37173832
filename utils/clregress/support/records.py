"""Reads JSON into dataclasses."""

from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

_Record = TypeVar("_Record")
_fields = cache(get_type_hints)


def from_json(record: type[_Record], value: Any) -> _Record:
    """Raises TypeError or ValueError for what does not fit.

    Unknown keys are dropped, since a later release may add some. Bytes are hexadecimal text, and
    the key `global` fills the field `global_`.
    """
    result: _Record = _convert(record, value)
    return result


def _convert(wanted: Any, value: Any) -> Any:
    origin, parts = get_origin(wanted), get_args(wanted)
    if origin is UnionType:
        return None if value is None else _convert(parts[0], value)
    if origin in (list, tuple) and isinstance(value, list):
        each = parts * len(value) if origin is list else parts
        return origin(_convert(*pair) for pair in zip(each, value, strict=True))
    if is_dataclass(wanted) and isinstance(wanted, type) and isinstance(value, dict):
        keys = ((name, name.rstrip("_"), part) for name, part in _fields(wanted).items())
        return wanted(**{name: _convert(part, value[k]) for name, k, part in keys if k in value})
    if origin or is_dataclass(wanted) or (wanted is str and not isinstance(value, str)):
        raise TypeError(f"{value!r:.40} is no {wanted.__name__}")
    return bytes.fromhex(value) if wanted is bytes else wanted(value)
