"""Compiles a script once, then runs it in a fork for each input. Started as: python -c THIS SCRIPT."""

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


def prepare(script: str) -> "CodeType":
    folder = os.path.dirname(os.path.realpath(script))
    if sys.path[0] == "":
        sys.path[0] = folder
    with open(script, "rb") as source:
        code: CodeType = compile(source.read(), script, "exec", dont_inherit=True)
    if not any(os.path.exists(f"{folder}/{name}.py") for name in HARMLESS_MODULES):
        for name in HARMLESS_MODULES.intersection(code.co_names):
            __import__(name)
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
    del os.environ["JUDGE_WARM"], sys.argv[0]
    code = prepare(sys.argv[0])
    module = type(sys)("__main__")
    vars(module).update(__file__=sys.argv[0], __builtins__=builtins)
    server = sys.modules["__main__"]
    sys.modules.update(__main__=module, __judge_server__=server)
    serve()
    try:
        exec(code, vars(module))
    except SystemExit as request:
        if request.code not in (None, 0):
            raise
    if sys.implementation.name == "cpython" and sys.stdout is sys.__stdout__ and not sys.stdout.closed:
        leave_quickly(vars(module))


main()
