"""The kinds of value that blitloom takes, for type checkers and editors."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias, TypedDict

if TYPE_CHECKING:
    from blitloom._native import Font, Palette


class Numbers(Protocol):
    """A tuple, a list or an array of numbers, or pygame's Vector2, Rect or Color, which are not a Sequence."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> float: ...


#: (x, y) or (width, height). Fractions round down. The position of a picture may be a rectangle too.
PointLike: TypeAlias = Numbers
#: (x, y, width, height), or (position, size).
RectLike: TypeAlias = Numbers | tuple[PointLike, PointLike]
#: (r, g, b), (r, g, b, a), a pygame.Color, "#rrggbb" or "#rrggbbaa". It is never premultiplied.
#: Once pygame is imported, its names such as "white" serve too.
ColorLike: TypeAlias = Numbers | str
#: A colour, or a raw pixel such as an index.
InkLike: TypeAlias = ColorLike | int
#: An Image, a pygame Surface, a PIL image, or an array of rows of RGB or RGBA bytes.
Art: TypeAlias = Any

Format: TypeAlias = Literal[
    "indexed8", "rgb565", "xrgb8888", "argb8888", "rgb555", "rgb888", "xbgr8888", "abgr8888", "alpha8"
]
Flip: TypeAlias = Literal[
    "none", "transpose", "vertical", "turn_left", "horizontal", "turn_right", "both", "anti_transpose"
]
Blend: TypeAlias = Literal[
    "normal", "copy", "add", "bit_and", "bit_or", "bit_xor", "bit_not", "multiply", "screen", "overlay", "darken",
    "lighten", "color_dodge", "color_burn", "hard_light", "soft_light", "difference", "exclusion",
]  # fmt: skip
Filter: TypeAlias = Literal["nearest", "bilinear"]
Dither: TypeAlias = Literal["none", "ordered", "diffusion"]
FillRule: TypeAlias = Literal["even_odd", "nonzero"]
Align: TypeAlias = Literal["left", "center", "right", "justify"]
VerticalAlign: TypeAlias = Literal["top", "middle", "bottom", "baseline"]
Direction: TypeAlias = Literal["forward", "reverse", "ping_pong", "ping_pong_reverse"]
Orientation: TypeAlias = Literal["orthogonal", "isometric", "staggered", "hexagonal", "oblique"]
LayerKind: TypeAlias = Literal["tiles", "objects", "image", "group", "map"]
Shape: TypeAlias = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"]
Scaling: TypeAlias = Literal["whole", "fit", "stretch"]
EventType: TypeAlias = Literal[
    "close", "resize", "focus_gained", "focus_lost", "key_down", "key_up", "text", "mouse_move", "mouse_down",
    "mouse_up", "wheel", "pad_connected", "pad_disconnected", "pad_down", "pad_up", "pad_axis",
]  # fmt: skip
MouseButton: TypeAlias = Literal["left", "middle", "right", "back", "forward"]
PadButton: TypeAlias = Literal[
    "south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick", "left_shoulder",
    "right_shoulder", "up", "down", "left", "right",
]  # fmt: skip
PadAxis: TypeAlias = Literal["left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger"]


class DrawOptions(TypedDict, total=False):
    """What a sprite or an image is drawn with. An opacity runs from 0 to 1, and a transform is six numbers."""

    key: InkLike | None
    target_key: InkLike | None
    flip: Flip
    size: PointLike | None
    angle: float
    pivot: PointLike | None
    transform: Numbers | None
    filter: Filter
    remap: Sequence[int] | None
    palette: "Palette | None"
    flash: ColorLike
    tint: ColorLike
    opacity: float
    blend: Blend


class TextStyle(TypedDict, total=False):
    """How text is drawn. `reveal` is how many of its characters show."""

    font: "Font"
    color: InkLike
    scale: int
    bold: bool
    italic: bool
    underline: bool
    strikeout: bool
    align: Align
    vertical_align: VerticalAlign
    wrap: bool
    kerning: bool
    letter_spacing: int
    line_spacing: int
    background: InkLike | None
    shadow: InkLike | None
    shadow_offset: PointLike
    outline: InkLike | None
    outline_width: int
    blend: Blend
    reveal: int | None


class SourceOptions(TypedDict, total=False):
    """Where the files that a file names come from. `read` takes a name, and returns its bytes or None."""

    search_path: Sequence[str | PathLike[str]]
    root: str | PathLike[str]
    read: Callable[[str], bytes | None] | None


class ObjectFields(TypedDict, total=False):
    """The fields of a map's object."""

    name: str
    type: str
    id: int
    tile: int
    x: float
    y: float
    width: float
    height: float
    rotation: float
    opacity: float
    visible: bool
    shape: Shape
    points: Sequence[PointLike]
    text: str
    properties: dict[str, Any]


class ExportOptions(TypedDict, total=False):
    """What `blitloom render` has as flags. Times are in milliseconds."""

    hide_text: bool
    shapes: bool | None
    labels: bool
    bounds: RectLike | None
    background: ColorLike | None
    scale: float
    fit: PointLike | None
    smooth: bool
    region: RectLike | None
    trim: bool
    split: PointLike | None
    time: int
    frames: int
    frame_duration: int | None
    animate: bool
    pan: PointLike
    parallax: bool
    quality: int | None
    web: bool
    overwrite: bool
    threads: int
