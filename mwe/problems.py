"""What can be wrong with an input: errors that stop the work, and adjustments that do not."""

from dataclasses import dataclass, field

gettext_noop = str  # Marks a template for the catalogue. The site translates it, and commands do not.


class InputError(Exception):
    """Input that cannot be used. The message is for the user, and says where and why."""

    def __init__(self, cause: str, file: str = "", line: int = 0) -> None:
        super().__init__(f"{place(file, line)}: {cause}" if file else cause)
        self.cause, self.file, self.line = cause, file, line


class Refusal(InputError):
    """Why something typed cannot be understood."""

    def __init__(self, template: str, *, file: str = "", line: int = 0, **values: object) -> None:
        self.template, self.values = template, {name: str(value)[:500] for name, value in values.items()}
        super().__init__(template % self.values, file, line)

    def at(self, file: str, line: int) -> "Refusal":
        return Refusal(self.template, file=file, line=line, **self.values)


def place(file: str, line: int) -> str:
    return f"{file}, line {line}" if line else file


@dataclass
class Adjustments:
    """What a reader changed in order to accept its input: for each file and cause, on which lines."""

    lines: dict[tuple[str, str], list[int]] = field(default_factory=dict)

    def note(self, cause: str, file: str, line: int = 0) -> None:
        self.lines.setdefault((file, cause), []).append(line)

    def summary(self) -> list[str]:
        return [
            f"{place(file, lines[0])}: {cause}" + (f" ({len(lines)} times)" if len(lines) > 1 else "")
            for (file, cause), lines in self.lines.items()
        ]
