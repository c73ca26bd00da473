"""Finding a banned name in an answer, whatever the answer calls it."""

import ast
from collections.abc import Iterator, Mapping

from snakekit.checker.exercise import Exercise

BANNED = "Your code uses `{name}`, which this exercise does not allow."
WRITTEN_AS = {"set": (ast.Set, ast.SetComp), "dict": (ast.Dict, ast.DictComp)}
LOOK_UP_BY_NAME = ("getattr", "__import__", "import_module", "eval", "exec")


def broken_ban(exercise: Exercise, code: ast.Module) -> str | None:
    """Return what to tell a learner whose code uses something that the exercise bans."""
    bans = exercise.bans if isinstance(exercise.bans, Mapping) else dict.fromkeys(exercise.bans, "")
    used = set(names_used(code)) if bans else set()
    for ban, reason in bans.items():
        name = ban if isinstance(ban, str) else getattr(ban, "__name__", "")
        is_the_kits = getattr(ban, "__module__", "").startswith("snakekit")  # the guard sees those
        if name.rpartition(".")[2] in used and not is_the_kits:
            return f"{BANNED.format(name=name)} {reason}".strip()
    return None


def names_used(code: ast.Module) -> Iterator[str]:
    """An alias has to name the thing once, and the answer's source holds that line too."""
    nodes = list(ast.walk(code))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    assigned = own | {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        if isinstance(node, ast.Assign | ast.For):
            source = node.value if isinstance(node, ast.Assign) else node.iter
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            assigned |= {name for each in targets for name in names_in(each)} - names_in(source)
    stores = (n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    own |= {node.attr for node in stores}
    hints = [getattr(node, part, None) for node in nodes for part in ("annotation", "returns")]
    only_named = {inner for hint in hints if hint for inner in ast.walk(hint)}
    for node in nodes:
        match node:
            case ast.Name(name, ast.Load()) if name not in assigned and node not in only_named:
                yield name
            case ast.Attribute(attr=name, ctx=ast.Load()) if name not in own:
                yield name
            case ast.Import(aliases) | ast.ImportFrom(names=aliases):
                for path in [getattr(node, "module", None) or "", *(a.name for a in aliases)]:
                    yield from (part.lstrip("_") for part in path.split("."))
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), given) if (
                name in LOOK_UP_BY_NAME
            ):
                yield from (str(each.value) for each in given if isinstance(each, ast.Constant))
        yield from (name for name, kinds in WRITTEN_AS.items() if isinstance(node, kinds))


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
