"""What the figures were measured on."""

import os
import platform
import re
import subprocess
from pathlib import Path


def describe(cores: int) -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    compiler = subprocess.check_output(["g++", "-dumpfullversion"], text=True).strip()
    return (
        f"{cores} cores of {model[1] if model else platform.machine()}, Linux {platform.release()}, "
        f"g++ {compiler}, Python {platform.python_version()}, load {os.getloadavg()[0]:.1f}"
    )
