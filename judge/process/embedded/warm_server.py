"""Compiles a script once, then runs it in a fork for each input. Started as: python -c THIS SCRIPT.

With JUDGE_TRACE the script counts its branches. Without JUDGE_WARM it runs just once.
"""

import _socket
import atexit
import builtins
import gc
import os
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

# Importing these ahead changes nothing that a script can see; `random` seeds itself anew in each fork.
HARMLESS_MODULES = frozenset(
    "array bisect collections copy dataclasses decimal fractions functools heapq io itertools json math "
    "operator queue random re statistics string threading time typing".split()
)
HEAVY_PACKAGES = frozenset("networkx numba numpy pandas scipy sortedcontainers sympy".split())
COUNTER_FILE = 4
BRANCH_IDS = 8192


def traced(source: bytes, script: str) -> "CodeType":
    """Puts a counter at the start of each branch, which costs far less than sys.settrace."""
    import ast
    import mmap

    counters = memoryview(mmap.mmap(COUNTER_FILE, 4 * BRANCH_IDS)).cast("I")
    os.close(COUNTER_FILE)

    def hit(branch: int) -> bool:
        counters[branch] += 1
        return True

    vars(builtins).update(__judge_counters__=counters, __judge_hit__=hit)
    ids = iter(range(sys.maxsize))

    def statement() -> ast.stmt:
        return ast.parse(f"__judge_counters__[{next(ids) % BRANCH_IDS}] += 1").body[0]

    def call() -> ast.expr:
        return ast.parse(f"__judge_hit__({next(ids) % BRANCH_IDS})", mode="eval").body

    def counted(value: ast.expr) -> ast.expr:
        return ast.copy_location(ast.BoolOp(ast.And(), [call(), value]), value)

    tree = ast.parse(source, script)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef):
            node.body.insert(ast.get_docstring(node) is not None, statement())
        elif isinstance(node, (ast.If, ast.For, ast.While, ast.ExceptHandler)):
            node.body.insert(0, statement())
            if isinstance(node, ast.If):
                node.orelse.insert(0, statement())
        elif isinstance(node, ast.IfExp):
            node.body, node.orelse = counted(node.body), counted(node.orelse)
        elif isinstance(node, ast.BoolOp):
            node.values[1:] = map(counted, node.values[1:])
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, call())
    code: CodeType = compile(tree, script, "exec", dont_inherit=True)
    return code


def names_in(code: "CodeType") -> "set[str]":
    inner = (constant for constant in code.co_consts if isinstance(constant, type(code)))
    return set(code.co_names).union(*map(names_in, inner))


def import_ahead(names: "set[str]") -> None:
    for name in sorted(names):
        package = name.split(".")[0]
        if name in HARMLESS_MODULES or package in HEAVY_PACKAGES:
            try:
                # Any other name may be a part of the package, as in `from scipy import sparse`.
                __import__(name, fromlist=sorted(names) if package in HEAVY_PACKAGES else ())
            except Exception:
                pass  # The script will meet the same error, if it gets that far.
    if "numpy.random" in sys.modules and names & {"random", "numpy.random"}:
        os.register_at_fork(after_in_child=sys.modules["numpy.random"].seed)


def prepare(script: str, warm: bool, trace: bool) -> "CodeType":
    folder = os.path.dirname(os.path.realpath(script))
    if sys.path[0] == "":
        sys.path[0] = folder
    with open(script, "rb") as file:
        source = file.read()
    code: CodeType = compile(source, script, "exec", dont_inherit=True)
    names = names_in(code)
    if trace and b"numba" not in source:  # It would have to compile the counters.
        try:
            code = traced(source, script)
        except (ImportError, RecursionError):
            pass
    own_modules = {name.split(".")[0] for name in os.listdir(folder)}
    if warm and not own_modules & (HARMLESS_MODULES | HEAVY_PACKAGES):
        import_ahead(names)
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each fork's collector would touch, and so copy, all that is loaded.
    return code


def report(link: "_socket.socket", child: int) -> None:
    _, status, usage = os.wait4(child, 0)
    try:
        os.waitpid(-1, os.WNOHANG)
        leftovers = True
    except ChildProcessError:
        leftovers = False
    microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
    link.send(struct.pack("4q", status, microseconds, usage.ru_maxrss, leftovers))


def serve() -> None:
    """Returns only in a fork, with its streams in place."""
    link = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, 3)
    link.send(b"!")
    while True:
        child = os.fork()
        if child == 0:
            link.close()
            return
        for stream in range(3):
            os.close(stream)
        report(link, child)
        # The three descriptors that arrive take the lowest free numbers.
        if not link.recvmsg(1, _socket.CMSG_SPACE(12))[0]:
            os._exit(0)


def leave_quickly(names: "dict[str, object]") -> None:
    """Does what a script can notice of CPython's shutdown, which takes longer than a small run."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    names.clear()
    gc.collect()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream and not stream.closed:
            stream.flush()
    os._exit(0)


def main() -> None:
    del sys.argv[0]
    warm = bool(os.environ.pop("JUDGE_WARM", ""))
    code = prepare(sys.argv[0], warm, bool(os.environ.pop("JUDGE_TRACE", "")))
    module = type(sys)("__main__")
    vars(module).update(__file__=sys.argv[0], __builtins__=builtins)
    server = sys.modules["__main__"]
    sys.modules.update(__main__=module, __judge_server__=server)
    if warm:
        serve()
    try:
        exec(code, vars(module))
    except SystemExit as request:
        if request.code not in (None, 0):
            raise
    if sys.implementation.name == "cpython" and sys.stdout is sys.__stdout__ and not sys.stdout.closed:
        leave_quickly(vars(module))


main()
