"""Rules for lines that are nearly always a slip. They are asked only once an answer has failed."""

import ast

from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.code_facts import function_in
from snakekit.checker.calls import MAKE
from snakekit.source.cells import parsed
from snakekit.source.definitions import definition_of
from snakekit.source.scope import FunctionNode, Scope

GIVE_NONE = ("reverse", "sort", "append", "appendleft", "extend", "insert", "shuffle", "add")
EMPTY_CONTAINERS = ("[]", "{}", "list()", "dict()", "set()", "deque()")
COUNTERS = ("length", "size", "count")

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


def suspect_line(clues: Clues) -> str | None:
    return first_slip(clues.facts.function)


def suspect_line_in_init(clues: Clues) -> str | None:
    """An attribute that a method cannot find should have been set there."""
    problem = clues.failure.problem
    if not clues.exercise.is_class or not problem or problem.kind != "AttributeError":
        return None
    return first_slip(function_in(clues.source, clues.exercise.name, MAKE))


def shared_container(clues: Clues) -> str | None:
    """The class has one container of its own, which `self` never gets anew."""
    kind = definition_of(clues.exercise.name, parsed(clues.source).body)
    if not isinstance(kind, ast.ClassDef):
        return None
    set_on_objects = Scope(kind).attributes_written
    for statement in kind.body:
        match statement:
            case ast.Assign([ast.Name(name)], value) if name not in set_on_objects:
                if ast.unparse(value) in EMPTY_CONTAINERS:
                    return SHARED.format(code=ast.unparse(statement), name=name)
    return None


def first_slip(function: FunctionNode | None) -> str | None:
    if function is None:
        return None
    from_the_top = sorted(Scope(function).nodes, key=lambda node: getattr(node, "lineno", 0))
    return next(filter(None, (slip_at(node, function) for node in from_the_top)), None)


def slip_at(node: ast.AST, function: FunctionNode) -> str | None:
    match node:
        case ast.Expr():
            return slip_in_bare_value(node, function)
        case ast.Assign():
            return slip_in_assignment(node, function)
        case ast.Return():
            return slip_in_return(node)
        case ast.BoolOp() | ast.Compare() | ast.Assert():
            return slip_in_test(node, function)
        case ast.For() | ast.While():
            return slip_in_loop(node)
    return None


def slip_in_bare_value(statement: ast.Expr, function: FunctionNode) -> str | None:
    match statement.value:
        case ast.Attribute():
            words = NOT_CALLED
        case ast.Compare(ops=[ast.Eq()]):
            words = ONLY_COMPARES
        case ast.BinOp() | ast.Compare() | ast.Tuple():
            words = THROWN_AWAY
        case ast.Call(ast.Name(function.name)) if loses_one_result(function):
            words = RESULT_LOST
        case ast.Call(ast.Name(name)) if name.endswith("Error"):
            words = NOT_RAISED
        case _:
            return None
    return words.format(code=ast.unparse(statement))


def loses_one_result(function: FunctionNode) -> bool:
    """Return whether a function returns values, and drops that of just one call of itself."""
    scope = Scope(function)
    dropped = 0
    for statement in scope.find(ast.Expr):
        match statement.value:
            case ast.Call(ast.Name(function.name)):
                dropped += 1
    return dropped == 1 and any(statement.value for statement in scope.find(ast.Return))


def slip_in_assignment(statement: ast.Assign, function: FunctionNode) -> str | None:
    match statement:
        case ast.Assign(_, ast.UnaryOp(ast.UAdd(), ast.Constant(1))):
            return SIGN_SWAPPED.format(code=ast.unparse(statement), value="1", sign="+")
        case ast.Assign([target], ast.UnaryOp(ast.USub(), ast.Constant(1))):
            if isinstance(target, ast.Attribute) and target.attr in COUNTERS:
                return SIGN_SWAPPED.format(code=ast.unparse(statement), value="-1", sign="-")
            return None
        case ast.Assign([ast.Tuple(targets)]):
            return set_too_late(statement, targets)
        case ast.Assign([ast.Name(name)]) if is_meant_for_self(name, function):
            return NO_SELF.format(code=ast.unparse(statement), name=name)
    return result_is_none(statement.value)


def set_too_late(statement: ast.Assign, targets: list[ast.expr]) -> str | None:
    moved = set()
    for target in targets:
        match target:
            case ast.Name(name):
                moved.add(name)
            case ast.Attribute(ast.Name(name)) if name in moved:
                # `unparse` puts brackets round a tuple, which the learner did not write.
                code = ast.unparse(statement).replace("(", "", 1).replace(")", "", 1)
                return LEFT_TO_RIGHT.format(code=code, name=name, target=ast.unparse(target))
    return None


def is_meant_for_self(name: str, function: FunctionNode) -> bool:
    """Return whether a variable is never read, and is in `__init__` or named as an attribute."""
    scope = Scope(function)
    on_self = [each.attr for each in scope.find(ast.Attribute) if is_self(each.value)]
    return name not in scope.reads and (name in on_self or function.name == MAKE)


def is_self(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "self"


def slip_in_return(statement: ast.Return) -> str | None:
    match statement.value:
        case ast.Call(ast.Name(name)) | ast.Name(name) if name.endswith("Error"):
            return NOT_RAISED.format(code=ast.unparse(statement))
    return result_is_none(statement.value)


def result_is_none(value: ast.expr | None) -> str | None:
    """A method of the learner's own class may return what it likes, whatever its name."""
    match value:
        case ast.Call(ast.Attribute(owner, method)) if method in GIVE_NONE and not is_self(owner):
            return RESULT_IS_NONE.format(code=ast.unparse(value))
    return None


def slip_in_test(test: ast.BoolOp | ast.Compare | ast.Assert, function: FunctionNode) -> str | None:
    match test:
        case ast.BoolOp(
            op, [ast.Compare(ops=[ast.Eq()]), ast.Constant() | ast.Tuple() as part, *_]
        ):
            word = "or" if isinstance(op, ast.Or) else "and"
            return ALWAYS_TRUE.format(code=ast.unparse(test), part=ast.unparse(part), word=word)
        case ast.Compare(_, [ast.Is() | ast.IsNot()], [other]) if is_a_value(other, function):
            return SAME_OBJECT.format(code=ast.unparse(test))
        case ast.Assert(ast.Tuple([_, *_])) | ast.Assert(ast.Call(), ast.Name() | ast.Tuple()):
            return COMMA_IN_ASSERT.format(code=ast.unparse(test))
    return None


def is_a_value(node: ast.expr, function: FunctionNode) -> bool:
    """`is` suits None, and objects. Code that reads no attribute is not working on objects."""
    if isinstance(node, ast.Tuple | ast.List):
        return True
    scope = Scope(function)
    has_objects = any(each not in scope.callees for each in scope.find(ast.Attribute))
    return not isinstance(node, ast.Constant) and not has_objects


def slip_in_loop(loop: ast.For | ast.While) -> str | None:
    if isinstance(loop, ast.While) and never_changes(loop):
        return NEVER_CHANGES.format(code=ast.unparse(loop.test))
    if not Scope(*loop.body).has(ast.Continue) and always_returns(loop.body):
        first_line, _, _ = ast.unparse(loop).partition(":\n")
        return ONE_TURN.format(code=first_line)
    return None


def never_changes(loop: ast.While) -> bool:
    """Return whether a loop only sets variables that it does not test, and so cannot end."""
    whole = Scope(loop.test, *loop.body)
    if whole.has(ast.Call, ast.Break, ast.Return, ast.Raise, ast.Await):
        return False
    if not all(isinstance(each.value, ast.Constant) for each in whole.find(ast.AugAssign)):
        return False  # `+=` can change a list in place, under another name
    tested = Scope(loop.test).variables
    for node in Scope(*loop.body).nodes:
        is_set = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        if is_set and (not isinstance(node, ast.Name) or node.id in tested):
            return False
    return True


def always_returns(body: list[ast.stmt]) -> bool:
    match body:
        case [*_, ast.Return()]:
            return True
        case [*_, ast.If(body=first, orelse=second)]:
            return always_returns(first) and always_returns(second)
    return False
