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
installed = []
for folder in sys.path:
    folder = os.path.abspath(folder)
    names = os.listdir(folder) if os.path.isdir(folder) else []
    if folder.endswith(("-packages", ".zip", ".egg")) or any(name.endswith(".dist-info") for name in names):
        installed.append(folder)
        print("packages " + folder)
        print("part " + folder)  # It changes with each package that is installed or removed.
    elif folder.startswith(library) or folder.endswith("lib_pypy"):
        print("readable " + folder)
    else:
        print("library " + folder)

# pip's editable packages are found by a hook, which knows where each lies.
for name, module in sorted(sys.modules.items()):
    if name.startswith("__editable__"):
        for path in sorted(getattr(module, "MAPPING", {}).values()):
            print("library " + os.path.dirname(path))

given = [os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(":")]
if set(given) & set(installed):
    print("environment PYTHONPATH=" + ":".join(folder for folder in given if folder in installed))
if "PYTHONHOME" in os.environ:
    print("environment PYTHONHOME=" + os.environ["PYTHONHOME"])
if getattr(site, "ENABLE_USER_SITE", False):
    print("environment PYTHONUSERBASE=%s" % site.USER_BASE)
    print("part %s" % site.USER_SITE)

modules = list(sys.builtin_module_names)
for folder in (library, os.path.join(library, "lib-dynload")):
    if os.path.isdir(folder):
        modules += [name.split(".")[0] for name in os.listdir(folder)]
print("modules " + " ".join(sorted(set(modules) - {"test", "this"})))
