"""Plain words for what an effect can have targeted."""

from ..describe import templates

templates({"meant_for/1": "its target was one of: {0}"})
