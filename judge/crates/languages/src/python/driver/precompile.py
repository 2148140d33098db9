"""Compiles the solution and the driver beside it, so that no launch has to.

Arguments: the solution's copy, and the file name that traces should give it.
"""

import marshal
import os
import sys
import warnings
from importlib.util import MAGIC_NUMBER


def precompile(path: str, shown: str) -> None:
    with open(path, encoding="utf-8") as source:
        code = compile(source.read(), shown, "exec", dont_inherit=True)
    with open(path + "c", "wb") as compiled:
        compiled.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def main(copy: str, shown: str) -> None:
    warnings.simplefilter("ignore")
    driver = os.path.join(os.path.dirname(copy), "judge_driver.py")
    precompile(driver, driver)
    try:
        precompile(copy, shown)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        words = "".join(traceback.format_exception_only(type(error), error))
        sys.exit(words if shown in words else f"{shown}: {words}")


main(*sys.argv[1:])
