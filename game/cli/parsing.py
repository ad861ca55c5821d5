"""Refuses an option that is given twice, where Typer alone would keep the last value and drop the first."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(ctx, args)
        return super().parse_args(ctx, args)


class Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(ctx, args)
        return super().parse_args(ctx, args)


def _refuse_repeats(context: Any, words: list[str]) -> None:
    """Refuse an option that is given twice, counting those both before and after the command's name.

    Typer keeps the type of `context` private.
    """
    *_, given = context.command.make_parser(context).parse_args(list(words))
    counts = context.meta.setdefault(__name__, Counter())
    for option in filter(_holds_one_value, given):
        counts[option.name] += 1
        if counts[option.name] > 1:
            context.fail(f"Give {' or '.join([*option.opts, *option.secondary_opts])} only once.")


def _holds_one_value(parameter: object) -> bool:
    """Say whether repeating an option would lose a value.

    A plain flag loses nothing, but a pair such as --versus and --coop does.
    """
    if not isinstance(parameter, TyperOption) or parameter.multiple:
        return False
    return not parameter.is_flag or bool(parameter.secondary_opts)
