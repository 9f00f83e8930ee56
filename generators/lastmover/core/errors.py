"""The failures that are reported as one plain message, without a traceback."""


class InputError(ValueError):
    """A question that cannot be answered as it was asked."""


class BuildError(Exception):
    """A fault in a table, a claim or a page. The message says where."""
