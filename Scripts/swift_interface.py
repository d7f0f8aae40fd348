"""Reads an interface that has one declaration to a line."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

HEADING = re.compile(r"(?:@\w+ |final )*(struct|enum|class|protocol|extension) ([\w.]+)(<.*?>)?(.*?) \{(\})?$")
FUNCTION = re.compile(r"(?:func (`?\w+`?|\S+) ?|(init)\??|(subscript))(<[\w, ]+>)?\(")


@dataclass
class Parameter:
    label: str | None
    type: str


@dataclass
class Owner:
    """A type's body, or an extension."""

    keyword: str
    name: str
    generics: list[str] = field(default_factory=list)
    constraints: list[str] = field(default_factory=list)
    inherited: list[str] = field(default_factory=list)
    is_builder: bool = False


@dataclass
class Member:
    owner: Owner | None
    kind: str
    """One of `func`, `init`, `subscript`, `var` and `case`."""
    name: str
    is_static: bool = False
    is_mutating: bool = False
    is_settable: bool = False
    parameters: list[Parameter] | None = None
    """None for a property, and for a case with no payload."""
    result: str | None = None
    generics: list[str] = field(default_factory=list)
    constraints: list[str] = field(default_factory=list)
    ordinal: int = 0
    """How many with the same key come before it."""

    @property
    def is_operator(self) -> bool:
        return not re.match(r"[\w`$]", self.name)

    @property
    def signature(self) -> str:
        labels = "".join(f"{parameter.label or '_'}:" for parameter in self.parameters or [])
        return self.name.strip("`") + ("" if self.parameters is None else f"({labels})")

    @property
    def key(self) -> str:
        return f"{self.owner.name}.{self.signature}" if self.owner else self.signature


def depths(text: str) -> Iterator[tuple[int, int]]:
    """Each character's index, and how many brackets are open after it."""
    depth = 0
    for index, character in enumerate(text):
        is_arrow = character == ">" and text[index - 1] == "-"
        depth += (character in "([<{") - (character in ")]>}" and not is_arrow)
        yield index, depth


def split(text: str, separator: str = ",") -> list[str]:
    """At the separators that are outside all brackets."""
    cuts = [index for index, depth in depths(text) if depth == 0 and text.startswith(separator, index)]
    starts = [0] + [cut + len(separator) for cut in cuts]
    parts = [text[start:end].strip() for start, end in zip(starts, [*cuts, len(text)], strict=True)]
    return [part for part in parts if part]


def bracketed(text: str) -> tuple[str, str]:
    """What is inside the bracket that starts the text, and what follows it."""
    end = next(index for index, depth in depths(text) if depth == 0)
    return text[1:end], text[end + 1 :].strip()


def parameters(text: str, has_labels: bool) -> list[Parameter]:
    found = []
    for part in split(text):
        declared = re.sub(r"^@\w+(<\w+>)? ", "", split(part, " = ")[0])
        names, _, type_name = declared.partition(": ")
        words = names.split() if type_name else ["_"]
        label = words[0] if (has_labels or len(words) == 2) and words[0] != "_" else None
        found.append(Parameter(label, type_name or declared))
    return found


def members(line: str, owner: Owner | None) -> list[Member]:
    line = re.sub(r"^(@\w+ )+", "", line)
    modifiers = re.match(r"((static|mutating|prefix) )*", line)
    assert modifiers
    is_static = "static" in modifiers[0]
    line = line[modifiers.end() :]
    if line.startswith("case "):
        cases = [part.partition("(") for part in split(line[5:])]
        return [
            Member(owner, "case", name, True, parameters=parameters(rest[:-1], True) if rest else None, result="Self")
            for name, _, rest in cases
        ]
    if match := re.match(r"(var|let) ([^:]+): (.*?)( \{.*\})?$", line):
        is_settable = match[1] == "var" and (match[4] is None or "set" in match[4])
        return [
            Member(owner, "var", name, is_static, is_settable=is_settable, result=match[3]) for name in split(match[2])
        ]
    if not (match := FUNCTION.match(line)):
        return []
    member = Member(owner, match[2] or match[3] or "func", match[1] or match[2] or match[3])
    inside, rest = bracketed(line[match.end() - 1 :])
    rest, _, accessors = rest.partition(" {")
    rest, _, clause = rest.partition("where ")
    member.is_static = is_static or member.kind == "init"
    member.is_mutating = "mutating" in modifiers[0]
    member.is_settable = "set" in accessors
    member.parameters = parameters(inside, member.kind != "subscript" and not member.is_operator)
    member.result = "Self" if member.kind == "init" else rest.partition("-> ")[2].strip() or None
    member.generics = split((match[4] or "<>")[1:-1])
    member.constraints = split(clause)
    return [member]


def read(text: str) -> tuple[list[Owner], list[Member]]:
    owners: list[Owner] = []
    found: list[Member] = []
    open_owners: list[Owner] = []
    for line in (line.strip() for line in text.splitlines()):
        if line == "}":
            open_owners.pop()
        elif match := HEADING.match(line):
            inherited, _, clause = match[4].partition(" where ")
            name = f"{open_owners[-1].name}.{match[2]}" if open_owners else match[2]
            generics = split((match[3] or "<>")[1:-1]) if match[1] != "protocol" else []
            owners.append(
                Owner(match[1], name, generics, split(clause), split(inherited.strip(" :")), "@resultBuilder" in line)
            )
            if not match[5]:
                open_owners.append(owners[-1])
        else:
            found += members(line, open_owners[-1] if open_owners else None)
    seen: Counter[str] = Counter()
    for member in found:
        member.ordinal = seen[member.key]
        seen[member.key] += 1
    return owners, found
