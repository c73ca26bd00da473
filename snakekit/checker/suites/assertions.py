"""Finding the values that a failed assertion compared, in the frames of its traceback."""

import ast
import re
from types import FrameType

from snakekit.runtime.ownership import package_of
from snakekit.runtime.recompiling import nodes_in

OPERANDS: tuple[str, ...] = ("<first>", "<second>")  # no code can name these variables
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+| id='\d+'")
MODULE_PATH = re.compile(r"\bmy_snake\.\w+\.")
MAX_MESSAGE = 600  # characters


def keep_operands(tree: ast.Module) -> ast.Module:
    """Make `assert a == b` into `assert (first := a) == (second := b)`, which does the same."""
    for node in nodes_in(tree):
        match node:
            case ast.Assert(ast.Compare(left, _, [right]) as test):
                test.left, test.comparators = kept(left, 0), [kept(right, 1)]
            case ast.Assert(ast.UnaryOp(ast.Not(), operand) as test):
                test.operand = kept(operand, 0)
            case ast.Assert(test):
                node.test = kept(test, 0)
    return tree


def kept(value: ast.expr, place: int) -> ast.expr:
    variable = ast.copy_location(ast.Name(OPERANDS[place], ast.Store()), value)
    return ast.copy_location(ast.NamedExpr(variable, value), value)


def operands_in(asserting: FrameType, called: FrameType | None) -> list[object]:
    """`asserting` is the last frame of the tests' own, and `called` what that was calling."""
    if called is None:
        frame, names = asserting, OPERANDS
    elif called.f_globals.get("__name__") == "unittest.case" and is_an_assertion(called):
        code = called.f_code
        parameters = code.co_varnames[1 : code.co_argcount]
        frame, names = called, parameters[: len(OPERANDS)]
    else:
        return []
    return [plain(frame.f_locals[name]) for name in names if name in frame.f_locals]


def is_an_assertion(frame: FrameType) -> bool:
    name = frame.f_code.co_name
    return name.startswith("assert") and not name.startswith(("assertRaises", "assertWarns"))


def plain(value: object) -> object:
    """What `pytest.approx` makes stands for the value that it was given."""
    is_approximate = package_of(type(value)) == "_pytest"
    return getattr(value, "expected", value) if is_approximate else value


def message_of(error: BaseException) -> str:
    """Return an assertion's words, without what would differ from run to run."""
    return MODULE_PATH.sub("", ADDRESS.sub("", str(error)[:MAX_MESSAGE]))
