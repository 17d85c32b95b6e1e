"""Runs a command, and prints its seconds and its peak megabytes. It needs a Unix."""

import resource
import subprocess
import sys
import time

start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
elapsed = time.perf_counter() - start
unit = 1 if sys.platform == "darwin" else 1024
print([elapsed, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6])
