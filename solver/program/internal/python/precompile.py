"""Compiles the scripts beside it into the folder recorder, for the cache to keep, and then does what mark.py does.

Its argument is that of mark.py. It is itself plain enough for any Python to run, so that an old one can say its version.
"""

import marshal
import os
import sys

if sys.version_info < (3, 8):
    sys.exit("Python " + sys.version.split()[0])

from importlib.util import MAGIC_NUMBER  # noqa: E402

SCRIPTS, RECORDER = os.path.dirname(__file__), os.path.join(sys.argv[1], "recorder")

os.mkdir(RECORDER)
for name in os.listdir(SCRIPTS):
    with open(os.path.join(SCRIPTS, name), encoding="utf-8") as script:
        code = compile(script.read(), "hanoi's recorder", "exec", dont_inherit=True)
    with open(os.path.join(RECORDER, name + "c"), "wb") as compiled:
        compiled.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))  # a header as in PEP 552

sys.path.append(RECORDER)

import mark  # noqa: E402

mark.main()
