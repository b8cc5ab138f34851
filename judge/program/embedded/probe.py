# Prints the facts that toolchain.cpp reads. Python 2 must be able to read this too.
import os
import site
import sys

library = os.path.dirname(os.__file__)
prefixes = (sys.prefix, getattr(sys, "base_prefix", sys.prefix))
print("executable " + sys.executable)
print("version " + sys.version.split()[0])
for prefix in prefixes:
    print("prefix " + prefix)
    print("readable " + os.path.join(prefix, "pyvenv.cfg"))
for folder in sys.path:
    if folder.startswith(library) or folder.endswith(("-packages", "lib_pypy")):
        print("readable " + folder)
if getattr(site, "USER_SITE", None) in sys.path:
    print("environment PYTHONUSERBASE=%s" % site.USER_BASE)

modules = list(sys.builtin_module_names)
for folder in (library, os.path.join(library, "lib-dynload")):
    if os.path.isdir(folder):
        modules += [name.split(".")[0] for name in os.listdir(folder)]
print("modules " + " ".join(sorted(set(modules) - {"test", "this"})))
