"""Protection and other text, as far as they keep an object from being the target of an ability (CR 702.16b)."""

from ....terms import mentions
from ..changes import change
from ..grammar import phrases, wording
from ..meaning import Facts, Objects, both, folded
from .purchases import ZONES

# The Filters that a source may pass. The rules put the Filter `unread` in doubt.
Sources = tuple[str, ...]

phrases(
    "protected",
    {
        "everything": ("anything",),
        "(each color|all colors)": ("is(colored)",),
        "the ([last] chosen (color|player|card type)|(color|card type) of (your|its controller's) choice)": ("unread",),
        "each color (that's not|that isn't) in your commander's color identity": ("unread",),
    },
)


@wording("protected", "{adjective}")
def _quality(quality: str) -> Sources:
    return (quality,)


@wording("protected", "{objects}")
def _kind(objects: Objects) -> Sources:
    if mentions(objects.filters, "controlled|owned|chosen|the_source"):
        return ("unread",)  # the rules would read that from the side of the protected object
    return (objects.filter,) if objects.zone == "battlefield" else ()


@wording("protected", "{protected} (and|,|, and) from {protected}")
def _both(first: Sources, second: Sources) -> Sources:
    return first + second


@wording("grant", "protection from {protected}")
def _granted(sources: Sources) -> Facts:
    return change("keywords", *(f"gain(protection({each}))" for each in sources))


@wording("keyword", "protection from {protected}")
def _printed(sources: Sources) -> Facts:
    return tuple(f"keyword(protection({each}))" for each in sources)


@wording(
    "static",
    "{selection} can't be the (target|targets) of [[{adjective}] spells [{qualifier}] or] abilities "
    "[from ({adjective}|{noun}) sources] [{qualifier}]",
)
def _untargetable(selection: str, _: object, __: object, *filters: str | None) -> Facts:
    sources = folded("joined", (Objects(zone, (both(*filter(None, filters)),)).term for zone in ZONES))
    return (f"untargetable({selection},{sources})",)


@wording(
    "static",
    "while an opponent is choosing targets as part of casting a spell they control or activating an ability they "
    "control , that player must choose at least one {objects} [on the battlefield] if able",
)
def _draws_targets(objects: Objects) -> Facts:
    return (f"draws_targets({objects.term})",)
