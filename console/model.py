"""The base of all stored data, and the plain words for data that does not fit it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, PydanticKnownError

from console.errors import Invalid
from console.i18n import _

T = TypeVar("T")

KeyPath = tuple[str | int, ...]
"""The keys and positions that lead to a value in plain data."""


class Frozen(BaseModel):
    # Validators are built on first use, so that a model which a run never reads costs it little.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


class Prebuilt(Frozen):
    """For an action. Its validator is built with the rules, since the facilitator waits for the first of each kind."""

    model_config = ConfigDict(defer_build=False)


def _no_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticKnownError("int_type")
    return value


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


AnyCase = BeforeValidator(_lower_case)
Whole = Annotated[int, Field(ge=-1_000_000_000, le=1_000_000_000), BeforeValidator(_no_truth_value)]
HeadCount = Annotated[int, Field(ge=1, le=10_000), BeforeValidator(_no_truth_value)]
Id = Annotated[str, StringConstraints(max_length=60), AnyCase]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=5000)]


class Misfit(Invalid):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(at_place(place, cause))
        self.place = place
        self.cause = cause


class Flaw(ValueError):
    """Raised by a model whose parts disagree; `path` leads from that model to the part to mend."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path


def require_distinct(values: Iterable[tuple[KeyPath, object]]) -> None:
    seen = set()
    for path, value in values:
        if value in seen:
            raise Flaw(_("“{id}” is used twice.").format(id=value), *path)
        seen.add(value)


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
"""Building one for a pack takes longer than checking the pack."""


def validated(shape: type[T] | TypeAdapter[T], data: object) -> T:
    """`data` as that shape, or `Invalid` with the place and the cause of the first thing wrong."""
    adapter = shape if isinstance(shape, TypeAdapter) else _adapter(shape)
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        # A misspelt key also shows as a missing one, and the misspelling is the more useful to hear of.
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        raise Misfit(place_of(first, data), cause_in_words(first, adapter)) from error


def inside(place: str, error: Exception) -> Invalid:
    """An error in a part of some data, told of the whole."""
    if isinstance(error, Misfit):
        return Misfit(f"{place}.{error.place}".rstrip("."), error.cause)
    return Misfit(place, str(error))


def at_place(place: str, cause: str) -> str:
    return _("At {place}: {cause}").format(place=place, cause=cause) if place else cause


def place_of(problem: ErrorDetails, data: Any) -> str:
    return path_text(path_of(problem, data))


def path_text(path: KeyPath) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{shortened(part)}" for part in path).lstrip(".")


def path_of(problem: ErrorDetails, data: Any) -> KeyPath:
    """What leads to a problem in `data`, without the names of pydantic's union branches."""
    path: KeyPath = ()
    for part in problem["loc"]:
        in_list = isinstance(part, int) and isinstance(data, list | tuple) and part < len(data)
        if in_list or (isinstance(data, Mapping) and part in data):
            path, data = (*path, part), data[part]
    return path


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings_in(inner)


def shortened(value: object) -> str:
    text = str(value)
    return text if len(text) <= 40 else f"{text[:40]}…"


def _keys_beside(problem: ErrorDetails, shape: type[Any] | TypeAdapter[Any]) -> list[str]:
    """The keys that would have been known in the place of an unknown one."""
    schema: Any = (shape if isinstance(shape, TypeAdapter) else _adapter(shape)).core_schema
    defined = {one["ref"]: one for one in schema.get("definitions", ())}
    way = list(problem["loc"][:-1])
    with suppress(LookupError):
        while way or schema["type"] != "model-fields":
            match schema["type"]:
                case "definition-ref":
                    schema = defined[schema["schema_ref"]]
                case "model-fields" | "tagged-union":
                    schema = schema.get("fields", schema.get("choices"))[way.pop(0)]
                case "list" | "tuple" | "dict":
                    way.pop(0)
                    inner = schema.get("items_schema") or schema["values_schema"]
                    schema = inner[0] if isinstance(inner, list) else inner
                case _:
                    schema = schema["schema"]
        return list(schema["fields"])
    return []


def cause_in_words(problem: ErrorDetails, shape: type[Any] | TypeAdapter[Any]) -> str:
    kind, limits = problem["type"], problem.get("ctx", {})
    key = shortened(problem["loc"][-1]) if problem["loc"] else ""
    match kind:
        case "value_error":
            return str(limits["error"])
        case "missing":
            return _("“{key}” is missing.").format(key=key)
        case "union_tag_not_found":
            return _("“{key}” is missing.").format(key=limits["discriminator"].strip("'"))
        case "extra_forbidden":
            if likely := get_close_matches(key, _keys_beside(problem, shape), n=1, cutoff=0.7):
                return _("“{key}” is not a known key. Did you mean “{likely}”?").format(key=key, likely=likely[0])
            return _("“{key}” is not a known key here.").format(key=key)
        case "union_tag_invalid" | "literal_error":
            return _("“{value}” is not one of {choices}.").format(
                value=shortened(limits.get("tag", problem["input"])),
                choices=str(limits.get("expected_tags", limits.get("expected"))).replace("'", "").replace(" or ", ", "),
            )
        case "greater_than_equal":
            return _("It must be at least {limit}.").format(limit=limits["ge"])
        case "less_than_equal":
            return _("It must be at most {limit}.").format(limit=limits["le"])
        case "too_long" | "string_too_long":
            return _("It is longer than the limit of {limit}.").format(limit=limits["max_length"])
        case "too_short" | "string_too_short":
            return _("It is shorter than the least length of {limit}.").format(limit=limits["min_length"])
    expected = {
        "int": _("A whole number is expected."),
        "float": _("A number is expected."),
        "finite": _("A number is expected."),
        "string": _("Text is expected."),
        "bool": _("Either true or false is expected."),
        "list": _("A list is expected."),
        "tuple": _("A list is expected."),
        "dict": _("Keys with values are expected."),
        "model": _("Keys with values are expected."),
    }
    return expected.get(kind.split("_")[0], _("This value cannot be used."))
