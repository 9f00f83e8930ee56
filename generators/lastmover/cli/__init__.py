"""The `lastmover` command: parsing and printing."""

from lastmover.cli.program import main

__all__ = ["main"]
