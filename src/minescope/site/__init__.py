"""Writing the static site. Read in this order:

write        gathers the page, the engine and Pyodide (the browser's Python) into a folder
tools        fetches Pyodide with npm, and NumPy with pip
precompile   adds bytecode, so that the site starts quickly
"""


class SiteError(Exception):
    """The site cannot be written. The message says why, in words fit for a user."""
