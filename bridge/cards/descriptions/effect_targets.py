"""Plain words for what a resolved effect is about."""

from ..describe import templates

templates(
    {
        "meant_for/1": "its target was one of: {0}",
        "found/1": "{0}, as they were when it resolved",
        "lasts_while/3": "",
        "usual_effect/0": "",
        "outlasts_source/0": "",
    }
)
