"""The local server. Read in this order:

serve    listens, serves the page's files and takes its requests
pool     gives each request a process of its own
worker   what each of those processes runs
policy   what the page is allowed to load
"""


class ServerError(Exception):
    """The page cannot be served. The message says why, in words fit for a user."""
