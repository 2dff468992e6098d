import os
import signal

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Tests run side by side, where NumPy's spare threads only spin and double the time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# A background job ignores these, and so would the programs that the tests end with them. A handler
# is not inherited.
for ending in (signal.SIGHUP, signal.SIGINT):
    if signal.getsignal(ending) is signal.SIG_IGN:
        signal.signal(ending, lambda *_: None)
