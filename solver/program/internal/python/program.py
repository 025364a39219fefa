"""The learner's program, as mark.py left it."""

import marshal
import os
from types import ModuleType

with open(os.path.join(os.path.dirname(__file__), "program.bin"), "rb") as marked:
    FOLDER, CODE, CALL, DESCRIPTIONS, PLAN, MISSING_TYPES = marshal.load(marked)

# With a call to make, the file is imported: what it guards with __name__ does not run.
NAME = "program" if CALL else "__main__"
MODULE = ModuleType(NAME)
