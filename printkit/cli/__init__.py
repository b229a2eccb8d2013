"""The printkit command: thin click commands over the public API."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NoReturn

import click

import printkit
from printkit.cli import process, terminal
from printkit.errors import PrintkitError
from printkit.garbage_collector import collect_seldom, leave_garbage_at_exit
from printkit.printables import registry

_REFUSED = 2
_STOPPED = 130
_OWN_COMMANDS = {
    "kit": "general:kit",
    "list": "general:list_",
    "new": "general:new",
    "odds": "odds_commands:odds",
    "pack": "pack:pack",
    "replay": "replay_command:replay",
}
"""The commands that are not one printable's, each with its module and its name there."""
_ADDED_COMMANDS: dict[str, Callable[[], Callable[..., None]]] = {}


def _refuse(error: PrintkitError) -> NoReturn:
    terminal.tell(f"Error: {error}")
    raise SystemExit(_REFUSED)


def _from_system(error: OSError) -> PrintkitError:
    reason = error.strerror or error
    if error.filename:
        return PrintkitError(
            f"Cannot use {error.filename}: {reason}.", "Check its name and who may use it."
        )
    return PrintkitError(
        f"Cannot use standard output: {reason}.", "Check that there is room where it goes."
    )


class _Printkit(click.Group):
    def offer(self, name: str, load: Callable[[], Callable[..., None]]) -> None:
        """Adds a command, such as the studio's, from a function with declared parameters."""
        _ADDED_COMMANDS[name] = load

    def list_commands(self, ctx: click.Context) -> list[str]:
        declared = registry.all_declared()
        printables = [name for name in declared if declared[name].has_command]
        return sorted([*_OWN_COMMANDS, *_ADDED_COMMANDS, *printables])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Loads only the command that is asked for."""
        from printkit.cli.commands import declared_command, function_command

        if cmd_name in _ADDED_COMMANDS:
            return function_command(cmd_name, _ADDED_COMMANDS[cmd_name]())
        if cmd_name in _OWN_COMMANDS:
            module, name = _OWN_COMMANDS[cmd_name].split(":")
            command: click.Command = getattr(import_module(f"printkit.cli.{module}"), name)
            return command
        if cmd_name in registry.PRINTABLES and registry.declared(cmd_name).has_command:
            return declared_command(cmd_name, registry.declared(cmd_name))
        # Click looks here for the name that was meant.
        self.commands = {name: click.Command(name) for name in self.list_commands(ctx)}
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from printkit.cli.listing import write_commands

        commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        helps = {name: each.help or "" for name, each in commands.items() if each}
        write_commands(formatter, helps)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        process.prepare_streams()
        collect_seldom()
        leave_garbage_at_exit()
        # On Windows click would expand * and ~ in every argument, pilots' names and seeds too.
        kwargs["windows_expand_args"] = False
        try:
            with process.stopping_cleanly(), terminal.notes():
                return super().main(*args, **kwargs)
        except PrintkitError as error:
            _refuse(error)
        except OSError as error:
            _refuse(_from_system(error))
        except MemoryError:
            _refuse(PrintkitError("There is not enough memory for this job.", "Print it in parts."))
        finally:
            process.drop_unwritten()

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            terminal.tell("\nStopped.")
            ctx.exit(_STOPPED)


@click.group(
    cls=_Printkit,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(printkit.__version__, prog_name="printkit")
def main() -> None:
    """Print-ready sheets, cards and zines for the chase, Scrib Doon and D6 racing.

    Try: printkit rally --open. For a command's options: printkit COMMAND --help
    """
