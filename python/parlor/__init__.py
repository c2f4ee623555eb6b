"""Write a bot for a Parlor server as one function from a state to an action."""

from . import catan, santorini
from .cli import run
from .state import Action, State

__all__ = ["Action", "State", "catan", "run", "santorini"]
