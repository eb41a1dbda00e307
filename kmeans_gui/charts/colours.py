"""The colours of clusters, the same in both themes and in every export."""

import colorsys
from collections.abc import Sequence
from functools import cache

# Okabe and Ito's colour-blind-safe hues come first. All are mid-tones, which hold up on white,
# on a dark theme and on a washed-out projector.
_FIRST = (
    "#1f7fc4", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9",
    "#8a67d5", "#b0a820", "#b04563", "#4fc3b0", "#97703a", "#7c8ba1",
)  # fmt: skip
_GOLDEN_TURN = 0.381966

LIGHT_TONES = {"ink": "#1d2530", "muted": "#8591a0", "accent": "#1769c2", "alert": "#c8500a"}
DARK_TONES = {"ink": "#e6eaf0", "muted": "#8a96a6", "accent": "#62aaf7", "alert": "#ffa057"}
BACKDROP = "#8c939d"
"""Behind clusters in colours of their own, which may be white or black."""
BACKDROP_OPACITY = 0.5
_COLD, _HOT = "#2166ac", "#b2182b"
"""The ends of ColorBrewer's RdBu scale, which is safe for colour-blind eyes."""


def heat_colour(heat: float, paper: str) -> str:
    """From blue at -1, through nearly the paper's colour, to red at 1."""
    neutral = blend(paper, "#808080", 0.08)
    return blend(neutral, _HOT if heat > 0 else _COLD, min(abs(heat), 1.0))


def blend(start: str, end: str, share: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + share * (b - a)) for a, b in pairs).hex()


def cluster_colour(cluster: int, own: Sequence[str] = ()) -> str:
    """`own` are the clusters' own colours, if they have any."""
    return own[cluster] if cluster < len(own) else _usual_colour(cluster)


@cache
def _usual_colour(cluster: int) -> str:
    if cluster < len(_FIRST):
        return _FIRST[cluster]
    lightness = (0.42, 0.62, 0.52)[cluster % 3]
    channels = colorsys.hls_to_rgb(cluster * _GOLDEN_TURN % 1, lightness, 0.62)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
