"""Pages that install on a home screen, and work with no network."""
