"""The errors that are shown to the user as one line, with no traceback."""


class UserError(Exception):
    pass


class DriverError(UserError):
    """The request is sound, but the driver does not load or cannot meet it."""
