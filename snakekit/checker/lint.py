"""Lines that are nearly always a slip. Each is pointed out only once the answer has failed."""

import ast
from collections.abc import Iterator
from typing import Any

GIVE_NONE = ("reverse", "sort", "append", "appendleft", "extend", "insert", "shuffle", "add")
EMPTY_CONTAINERS = ("[]", "{}", "list()", "dict()", "set()", "deque()")

NOT_CALLED = (
    "`{code}` does nothing by itself. A method runs only if it has round brackets after it."
)
ONLY_COMPARES = (
    "`{code}` only compares, and its result is thrown away. To set a value, use one `=`."
)
THROWN_AWAY = "`{code}` works out a value and throws it away. Keep it with `=`, or return it."
RESULT_LOST = (
    "`{code}` calls your function again, but its result is never returned or kept. Keep it "
    "with `=`, or use it in a `return`."
)
NOT_RAISED = "`{code}` makes an error, but does not stop with it. To do that, use raise."
SIGN_SWAPPED = "`{code}` sets the value to {value}. To change it by 1, write `{sign}= 1`."
LEFT_TO_RIGHT = (
    "In `{code}` the targets are set from left to right, so `{name}` has moved on before "
    "`{target}` is set."
)
RESULT_IS_NONE = (
    "`{code}` changes things in place, and gives back None. Put it on a line of its own."
)
ALWAYS_TRUE = "In `{code}`, `{part}` is a test of its own. Compare on both sides of `{word}`."
SAME_OBJECT = "`{code}` asks whether they are one object. To compare values, use `==`, not `is`."
ONE_TURN = "Your loop `{code}` always returns on its first turn, so it never gets to a second."
COMMA_IN_ASSERT = "A comma does not compare, so `{code}` tests less than it seems to. Use `==`."
NEVER_CHANGES = "Nothing inside the loop `while {code}` changes that test, so it stays true."
SHARED = (
    "`{code}` is outside every method, so all objects of the class share it. Set `self.{name}` in "
    "`__init__`."
)
NO_SELF = "`{code}` sets a variable of this method's own. The object's is `self.{name}`."


def slip_in(function: ast.AST | None) -> str | None:
    """Return advice on the first suspect line of a function."""
    nodes = sorted(ast.walk(function or ast.Pass()), key=lambda node: getattr(node, "lineno", 0))
    return next((slip for node in nodes for slip in slips_at(node, function)), None)


def shared_by_all(tree: ast.Module, name: str) -> str | None:
    """Return advice if the class has one container of its own that `self` never gets anew."""
    for kind in (
        each for each in tree.body if isinstance(each, ast.ClassDef) and each.name == name
    ):
        stores = (n for n in ast.walk(kind) if isinstance(getattr(n, "ctx", None), ast.Store))
        own = {getattr(node, "attr", None) for node in stores}
        for statement in kind.body:
            match statement:
                case ast.Assign([ast.Name(shared)], value) if shared not in own:
                    if ast.unparse(value) in EMPTY_CONTAINERS:
                        return SHARED.format(code=ast.unparse(statement), name=shared)
    return None


def slips_at(node: ast.AST, function: Any) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Attribute()):
            yield NOT_CALLED.format(code=ast.unparse(node))
        case ast.Expr(ast.Compare(ops=[ast.Eq()])):
            yield ONLY_COMPARES.format(code=ast.unparse(node))
        case ast.Expr(ast.BinOp() | ast.Compare() | ast.Tuple()):
            yield THROWN_AWAY.format(code=ast.unparse(node))
        case ast.Expr(ast.Call(ast.Name(name))) if name == function.name and gives_value(function):
            yield RESULT_LOST.format(code=ast.unparse(node))
        case ast.Expr(ast.Call(ast.Name(name))) | ast.Return(
            ast.Call(ast.Name(name)) | ast.Name(name)
        ) if name.endswith("Error"):
            yield NOT_RAISED.format(code=ast.unparse(node))
        case ast.Assign([target], ast.UnaryOp(ast.UAdd() | ast.USub() as sign, ast.Constant(1))):
            if isinstance(sign, ast.UAdd) or getattr(target, "attr", "") in (
                "length",
                "size",
                "count",
            ):
                value, sign_text = ("1", "+") if isinstance(sign, ast.UAdd) else ("-1", "-")
                yield SIGN_SWAPPED.format(code=ast.unparse(node), value=value, sign=sign_text)
        case ast.Assign([ast.Tuple(targets)]):
            yield from set_too_late(node, targets)
        case ast.Assign([ast.Name(name)]) if is_meant_for_self(name, function):
            yield NO_SELF.format(code=ast.unparse(node), name=name)
        case ast.Assign(value=ast.Call(ast.Attribute(attr=name)) as call) | ast.Return(
            ast.Call(ast.Attribute(attr=name)) as call
        ) if name in GIVE_NONE and not is_own_method(call):
            yield RESULT_IS_NONE.format(code=ast.unparse(call))
        case ast.BoolOp(
            word, [ast.Compare(ops=[ast.Eq()]), ast.Constant() | ast.Tuple() as part, *_]
        ):
            joined = "or" if isinstance(word, ast.Or) else "and"
            yield ALWAYS_TRUE.format(code=ast.unparse(node), part=ast.unparse(part), word=joined)
        case ast.Compare(ops=[ast.Is() | ast.IsNot()], comparators=[other]) if is_a_value(
            other, function
        ):
            yield SAME_OBJECT.format(code=ast.unparse(node))
        case ast.Assert(ast.Tuple([_, *_])) | ast.Assert(ast.Call(), ast.Name() | ast.Tuple()):
            yield COMMA_IN_ASSERT.format(code=ast.unparse(node))
        case ast.While(test, body) if never_changes(test, body):
            yield NEVER_CHANGES.format(code=ast.unparse(test))
        case ast.For() | ast.While() if always_returns(node.body):
            yield ONE_TURN.format(code=ast.unparse(node).partition(":\n")[0])


def is_a_value(node: ast.expr, function: ast.AST) -> bool:
    """`is` suits None, and objects. Code that reads no attribute is not working on objects."""
    calls = {node.func for node in ast.walk(function) if isinstance(node, ast.Call)}
    has_objects = any(isinstance(n, ast.Attribute) and n not in calls for n in ast.walk(function))
    return isinstance(node, ast.Tuple | ast.List) or not (
        isinstance(node, ast.Constant) or has_objects
    )


def gives_value(function: ast.AST) -> bool:
    """Return whether the function's results matter, since some call of it uses none."""
    calls = [node.value for node in ast.walk(function) if isinstance(node, ast.Expr)]
    returns = [node for node in ast.walk(function) if isinstance(node, ast.Return) and node.value]
    name = getattr(function, "name", "")
    own = [call for call in calls if getattr(getattr(call, "func", None), "id", "") == name]
    return bool(returns) and len(own) == 1


def set_too_late(node: ast.AST, targets: list[ast.expr]) -> Iterator[str]:
    moved = set()
    for target in targets:
        match target:
            case ast.Name(name):
                moved.add(name)
            case ast.Attribute(ast.Name(name)) if name in moved:
                code = ast.unparse(node).replace("(", "", 1).replace(")", "", 1)
                yield LEFT_TO_RIGHT.format(code=code, name=name, target=ast.unparse(target))


def is_meant_for_self(name: str, function: ast.AST) -> bool:
    """Return whether a variable is never read, and is in `__init__` or named as an attribute."""
    nodes = list(ast.walk(function))
    reads = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load))
    attributes = (n for n in nodes if isinstance(n, ast.Attribute) and n.attr == name)
    is_an_attribute = any(getattr(each.value, "id", "") == "self" for each in attributes)
    is_setting_up = getattr(function, "name", "") == "__init__"
    return (is_an_attribute or is_setting_up) and all(each.id != name for each in reads)


def is_own_method(call: ast.expr) -> bool:
    return (
        ast.unparse(call).startswith("self.")
        and ast.unparse(call).partition("(")[0].count(".") == 1
    )


def never_changes(test: ast.expr, body: list[ast.stmt]) -> bool:
    """Return whether a loop only sets other variables, so that it surely cannot end."""
    inside = [node for each in body for node in ast.walk(each)]
    may_end_it = ast.Call | ast.Break | ast.Return | ast.Raise | ast.Await | ast.AugAssign
    tested = {node.id for node in ast.walk(test) if isinstance(node, ast.Name)}
    stores = [
        node for node in inside if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
    ]
    return not any(
        isinstance(n, may_end_it) and not is_counting(n) for n in [*inside, *ast.walk(test)]
    ) and all(isinstance(node, ast.Name) and node.id not in tested for node in stores)


def is_counting(node: ast.AST) -> bool:
    return isinstance(node, ast.AugAssign) and isinstance(node.value, ast.Constant)


def always_returns(body: list[ast.stmt]) -> bool:
    if any(isinstance(node, ast.Continue) for each in body for node in ast.walk(each)):
        return False
    last = body[-1] if body else None
    both_ways = (
        isinstance(last, ast.If) and always_returns(last.body) and always_returns(last.orelse)
    )
    return isinstance(last, ast.Return) or both_ways
