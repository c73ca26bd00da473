"""Telling an exercise that has not been started from one that is wrong.

A stub does nothing at all: it reads no variable and has no value of its own to return, or it raises
`NotImplementedError`. A live function and its source are both judged by `does_nothing`.
"""

import ast
import dis
import inspect
import warnings
from functools import lru_cache
from types import CodeType, FunctionType

from snakekit.runtime.ownership import TheirCode


def does_nothing(code: CodeType) -> bool:
    if code.co_names:
        return code.co_names == ("NotImplementedError",)
    return not any(map(does_something, dis.get_instructions(code)))


def does_something(instruction: dis.Instruction) -> bool:
    if instruction.opcode in dis.hasconst:
        return instruction.argval not in (None, ...)
    return any(word in instruction.opname for word in ("LOAD", "BUILD", "JUMP"))


def is_unwritten(answer: object) -> bool:
    """Return whether a function is still a stub, or a class still has a method that is."""
    if isinstance(answer, type):
        return bool(unwritten_methods(answer))
    function = getattr(answer, "__func__", answer)
    return isinstance(function, FunctionType) and does_nothing(inspect.unwrap(function).__code__)


def unwritten_methods(kind: type) -> list[str]:
    methods = {name: each for name, each in vars(kind).items() if isinstance(each, FunctionType)}
    return [name for name, method in methods.items() if is_unwritten(method)]


def unfinished(*things: object) -> list[str]:
    """Return the names of the unwritten exercises among `things`, and among all that they use."""
    stubs = filter(is_unwritten, TheirCode(*things).functions)
    return list(dict.fromkeys(stub.__qualname__.partition(".")[0] for stub in stubs))


@lru_cache(maxsize=256)
def is_stub(tree: ast.stmt) -> bool:
    """Return whether a statement is a stub, or a class that has nothing but stubs."""
    match tree:
        case ast.ClassDef():
            return all(is_stub(each) or isinstance(each, ast.AnnAssign) for each in tree.body)
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Assign(value=ast.Lambda()):
            code = function_made_by(tree)
            return code is not None and does_nothing(code)
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Assign(value=ast.Constant(value)):
            return value is ...
    return False


def function_made_by(tree: ast.stmt) -> CodeType | None:
    """Compile a definition without running it. Its own code comes after that of any default."""
    try:
        with warnings.catch_warnings(action="ignore"):
            module = compile(ast.Module([tree], []), "definition", "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError):
        return None
    functions = [each for each in module.co_consts if isinstance(each, CodeType)]
    return functions[-1] if functions else None
