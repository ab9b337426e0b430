class BookError(Exception):
    """Why no book was written, in words for the user."""
