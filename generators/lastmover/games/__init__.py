"""One folder for each game, declared by the `GAME` in its `game.py`."""
