#!/usr/bin/env python3
"""Stands in for an input validator: it asks only for UTF-8 text whose lines end with LF."""

import re
import sys

text = sys.stdin.buffer.read().decode("utf-8")
is_text = not re.search(r"[\x00-\x08\x0b-\x1f\x7f]", text) and (text.endswith("\n") or not text)
sys.exit(42 if is_text else 43)
