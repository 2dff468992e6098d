"""Names for the kinds of array that this package passes around."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Mask = NDArray[np.bool_]
Marks = NDArray[np.str_]
