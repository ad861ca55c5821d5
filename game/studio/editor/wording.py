"""Words the loader's faults for someone who is looking at the editor and not at the file."""

from game.content.kitchen.playability import UNSTOCKED
from game.content.problems import Fault, quoted
from game.studio.editor.draft import Draft
from game.studio.editor.properties import property_at


def explain(fault: Fault, draft: Draft) -> str:
    """Say what is wrong, in words to stand beside the field."""
    item, value = property_at(fault.path), draft.value_at(fault.path)
    match item and fault.error_type:
        case "missing":
            return "This cannot be left empty."
        case "too_short" if item and item.kind == "some_ids":
            return "Tick at least one."
        case "int_type" | "float_type" if isinstance(value, str):
            return f"{quoted(value)} is not a number. Write it like 1200 or 1.5."
    return fault.message[:1].upper() + fault.message[1:]


def describe(fault: Fault, draft: Draft) -> str:
    """Say what is wrong and where, for the list of problems."""
    item, words = property_at(fault.path), explain(fault, draft)
    if fault.kind == UNSTOCKED and fault.path[:1] == ("recipes",):
        return f"{words.rpartition('. ')[0]}." if fault.in_file else words  # The list offers the brush instead.
    if fault.in_file.strip('"') in set("ABCD") and not draft.value_at(("recipes",)):
        return f"{words} To cook without stoves, choose the dishes first."
    return words if fault.path[:1] == ("layout",) else f"{item.label if item else fault.key}: {words}"
