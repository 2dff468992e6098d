class AppError(Exception):
    """The page cannot be served or written. The message says why, in words fit for a user."""
