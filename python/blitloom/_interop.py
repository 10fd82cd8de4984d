"""Between blitloom's images and those of pygame, PIL and numpy, none of which has to be installed."""

import sys
from typing import Any

from blitloom._native import Image, Palette

# By a pixel's bytes and its masks of red, green and blue: its format, and the one for when it has alpha.
_SURFACE_FORMATS = {
    (2, 0xF800, 0x07E0, 0x001F): ("rgb565", None),
    (2, 0x7C00, 0x03E0, 0x001F): ("rgb555", None),
    (3, 0xFF0000, 0xFF00, 0xFF): ("rgb888", None),
    (4, 0xFF0000, 0xFF00, 0xFF): ("xrgb8888", "argb8888"),
    (4, 0xFF, 0xFF00, 0xFF0000): ("xbgr8888", "abgr8888"),
}


def _is_instance(value: Any, module: str, name: str) -> bool:
    kind = getattr(sys.modules.get(module), name, None)
    return kind is not None and isinstance(value, kind)


def is_surface(value: Any) -> bool:
    """Whether it is a pygame Surface."""
    return _is_instance(value, "pygame.surface", "Surface")


def describe_surface(surface: Any) -> tuple[str, Palette | None, list[Any]]:
    """The format and the palette of a surface that is to be drawn on, and the surfaces that hold its pixels."""
    pygame = sys.modules["pygame"]
    if pygame.get_sdl_version()[0] != 2:
        raise ValueError("blitloom draws only on the surfaces of a pygame that is built on SDL2")
    # Not the surface's own methods, which a subclass may have replaced.
    kind = pygame.surface.Surface
    chain = [surface]
    while (parent := kind.get_parent(chain[-1])) is not None:
        chain.append(parent)
    if kind.get_bytesize(surface) == 1:
        return "indexed8", Palette([color[:3] for color in kind.get_palette(surface)]), chain
    red, green, blue, alpha = (mask & 0xFFFFFFFF for mask in kind.get_masks(surface))
    name = _SURFACE_FORMATS.get((kind.get_bytesize(surface), red, green, blue), (None, None))[alpha != 0]
    if name is None:
        raise ValueError("blitloom cannot draw on a surface with these masks: use pygame.Surface(size, depth=32)")
    return name, None, chain


def _key_index(surface: Any, count: int) -> int:
    """pygame tells only the key's colour, which several indices may have. So each gets a colour of its own."""
    probe = surface.subsurface((0, 0, 0, 0)).copy()
    probe.set_palette([(index, 0, 0) for index in range(count)])
    return int(probe.get_colorkey()[0])


def _from_surface(surface: Any) -> Image:
    pygame = sys.modules["pygame"]
    size, key, alpha = surface.get_size(), surface.get_colorkey(), surface.get_alpha()
    opacity = 255 if alpha is None else alpha
    if surface.get_bytesize() == 1:
        colors = [(color[0], color[1], color[2], opacity) for color in surface.get_palette()]
        if key is not None:
            colors[_key_index(surface, len(colors))] = (*key[:3], 0)
        return Image.from_bytes(size, pygame.image.tobytes(surface, "P"), "P", Palette(colors))
    has_alpha = surface.get_masks()[3] != 0
    if not has_alpha and key is None and opacity == 255:
        return Image.from_bytes(size, pygame.image.tobytes(surface, "RGB"), "RGB")
    return Image.from_bytes(size, pygame.image.tobytes(surface, "RGBA"), "RGBA", opacity=opacity / 255)


def _from_pil(picture: Any) -> Image:
    if picture.mode == "P":
        picture = picture.copy()
        picture.apply_transparency()
        levels = picture.getpalette("RGBA") or []
        colors = [levels[i : i + 4] for i in range(0, len(levels), 4)]
        return Image.from_bytes(picture.size, picture.tobytes(), "P", Palette(colors))
    layout = "RGB" if picture.mode == "RGB" and "transparency" not in picture.info else "RGBA"
    return Image.from_bytes(picture.size, picture.convert(layout).tobytes(), layout)


def to_image(art: Any) -> Image:
    """A copy of a pygame Surface, a PIL image or an array, with its straight alpha premultiplied."""
    if is_surface(art):
        return _from_surface(art)
    if _is_instance(art, "PIL.Image", "Image"):
        return _from_pil(art)
    try:
        view = memoryview(art)
    except TypeError:
        kind = type(art).__name__
        raise TypeError(f"expected an Image, a pygame Surface, a PIL image or an array, not {kind}") from None
    shape = view.shape or ()
    if view.format != "B" or len(shape) != 3 or shape[2] not in (3, 4):
        raise ValueError(
            "an array of art must be uint8, with the shape (height, width, 3 or 4); see Image.from_bytes() for others"
        )
    return Image.from_bytes((shape[1], shape[0]), view.tobytes(), "RGB" if shape[2] == 3 else "RGBA")


def to_pygame(image: Image) -> Any:
    """A copy as a Surface with straight alpha."""
    import pygame

    # This is the order that convert_alpha() gives. pygame blits the other many times more slowly.
    return pygame.image.frombytes(image.to_bytes("BGRA"), image.size, "BGRA")


def to_pil(image: Image) -> Any:
    """A copy as a PIL image in the mode RGBA."""
    import PIL.Image

    return PIL.Image.frombytes("RGBA", image.size, image.to_bytes())


def to_numpy(image: Image) -> Any:
    """A copy as rows of straight RGBA bytes."""
    import numpy

    return numpy.frombuffer(bytearray(image.to_bytes()), numpy.uint8).reshape(image.height, image.width, 4)
