"""Yahtzee's solvers. Each room builds on those before it: `turn`, `solo`, `targets`, `rivals` for
two players, and `seats` for up to six.

A `Card` under a `Joker` rule, a lead and the opponent's card make a `Position`. A `Valuation` says
what positions are worth for the mean, a target or the win. Any valuation can drive the `Adviser`,
which ranks one turn's choices, or a `Player` in the simulator.
"""
