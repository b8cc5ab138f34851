# Compiles each file named, and runs none. Python 2 must be able to read this too.
import sys

for name in sys.argv[1:]:
    try:
        with open(name, "rb") as source:
            compile(source.read(), name, "exec")
    except SyntaxError as error:
        report = "%s:%s: %s: %s" % (name, error.lineno or 1, type(error).__name__, error.msg)
        line = (error.text or "").rstrip().split("\n")[-1]
        indent = len(line) - len(line.lstrip())
        if line:
            report += "\n    %s\n    %s^" % (line[indent:], " " * ((error.offset or 1) - 1 - indent))
        sys.exit(report)
    except (ValueError, MemoryError, RuntimeError) as error:
        sys.exit("%s: %r" % (name, error))
