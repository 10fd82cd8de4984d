"""Times blitloom beside pygame on the same surface: python versus_pygame.py [MAP...]

The rows for maps need pytmx, and take in pyscroll too if it can be imported.
"""

import importlib.util
import itertools
import math
import os
import statistics
import sys
import time
import timeit
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

os.environ["SDL_VIDEODRIVER"] = "dummy"

import numpy  # noqa: E402
import pygame  # noqa: E402

import blitloom  # noqa: E402

SIZE = (1280, 720)
Draw = Callable[[], object]


def compare(
    name: str, screen: pygame.Surface, ours: Draw, peers: dict[str, Draw], count: int = 1, exact: bool = True
) -> None:
    """Checks the pictures, and then prints the medians of turns that are taken in rotation.

    Shapes, text and rotated art are not `exact`: each library has its own rules for their edges, so the pictures need
    only be about as bright.
    """
    engines = {"blitloom": ours, **peers}
    pictures = []
    for draw in engines.values():
        screen.fill((0, 0, 0))
        draw()
        pictures.append(pygame.surfarray.array3d(screen).astype(int))
    for peer, picture in zip(engines, pictures, strict=True):
        if numpy.abs(picture - pictures[0]).max() > 16 if exact else abs(picture.sum() / pictures[0].sum() - 1) > 0.2:
            print(f"| {name} | {peer} draws another picture | | |")
            return
    times: dict[str, list[float]] = {engine: [] for engine in engines}
    deadline = time.perf_counter() + 1
    for turn in range(31):
        if turn >= 5 and time.perf_counter() > deadline:
            break
        for engine, draw in engines.items():
            draw()
            start = time.perf_counter()
            draw()
            times[engine].append((time.perf_counter() - start) / count * 1e6)
    medians = {engine: statistics.median(values) for engine, values in times.items()}
    own = medians.pop("blitloom")
    best = min(medians, key=lambda engine: medians[engine])
    print(f"| {name} | {own:.3f} µs | {best}, {medians[best]:.3f} µs | {medians[best] / own:.2f}x |")


def for_each(items: Sequence[object], statement: str, **names: object) -> Draw:
    """A loop that runs the statement with each item as `at`, with no function call around it."""
    timer = timeit.Timer(f"for at in items: {statement}", globals={"pygame": pygame, "items": items, **names})
    return partial(timer.timeit, 1)


def scattered(count: int, margin: int) -> list[tuple[int, int]]:
    """Places all over the screen, and up to `margin` past its top and left edges."""
    return [(x, y) for x, y in numpy.random.default_rng(1).integers(-margin, SIZE, (count, 2)).tolist()]


def blob(side: int, soft: bool) -> dict[str, pygame.Surface]:
    """A ragged sprite, in each way that pygame might draw fastest."""
    art = pygame.Surface((side, side), pygame.SRCALPHA)
    for x, y in itertools.product(range(side), repeat=2):
        across, down = (x + 0.5) * 2 / side - 1, (y + 0.5) * 2 / side - 1
        depth = 0.85 + 0.12 * math.sin(3 * math.atan2(down, across)) - math.hypot(across, down)
        alpha = min(max(int(depth * side * 64 + 128), 0), 255) if soft else 255 * (depth > 0)
        art.set_at((x, y), (60 + x * 3 % 190, 60 + y * 5 % 190, 200, alpha))
    ways = {"alpha": art.convert_alpha()}
    for way, flags in () if soft else (("key", 0), ("key with RLE", pygame.RLEACCEL)):
        ways[way] = pygame.Surface((side, side)).convert()
        ways[way].blit(art, (0, 0))
        ways[way].set_colorkey((0, 0, 0), flags)
    return ways


def time_sprites(screen: pygame.Surface, side: int, soft: bool) -> None:
    canvas = blitloom.Canvas(screen)
    ways = blob(side, soft)
    sprite = blitloom.Sprite(ways["alpha"])
    places = scattered(2000, side // 2)
    name = f"{'soft' if soft else 'keyed'}-{side}px"

    blits = {way: for_each(places, "screen.blit(art, at)", screen=screen, art=art) for way, art in ways.items()}
    ours = for_each(places, "canvas.draw(sprite, at)", canvas=canvas, sprite=sprite)
    compare(f"draw/{name}", screen, ours, blits, len(places))
    batches: dict[str, Draw] = {
        way: partial(screen.blits, [(art, at) for at in places], False) for way, art in ways.items()
    }
    compare(f"draw_many/{name}", screen, partial(canvas.draw_many, sprite, numpy.array(places)), batches, len(places))


def time_calls(screen: pygame.Surface) -> None:
    """The other ways to draw a keyed sprite of 16 px. pygame's art is flipped or faded beforehand."""
    canvas, frame, plain = blitloom.Canvas(screen), blitloom.DrawList(screen), blob(16, False)
    sprite = blitloom.Sprite(plain["alpha"])
    flipped = {way: pygame.transform.flip(art, True, False) for way, art in blob(16, False).items()}
    flipped["key with RLE"].set_colorkey((0, 0, 0), pygame.RLEACCEL)
    faded = blob(16, False)
    for way, art in faded.items():
        art.set_alpha(128, pygame.RLEACCEL if "RLE" in way else 0)
    places = scattered(2000, 8)
    floats = [(x + 0.5, y + 0.5) for x, y in places if min(x, y) >= 0]
    blit = "screen.blit(art, at)"
    rotate = "turned = pygame.transform.rotate(art, -30); screen.blit(turned, (at[0] - 2, at[1] - 2))"
    rows: dict[str, tuple[Sequence[object], str, dict[str, pygame.Surface], str]] = {
        "floats": (floats, "", plain, blit),
        "Vector2": ([pygame.Vector2(at) for at in floats], "", plain, blit),
        "Rect": ([pygame.Rect(at, (16, 16)) for at in places], "", plain, blit),
        "flip": (places, "flip='horizontal'", flipped, blit),
        "opacity": (places, "opacity=0.5", faded, blit),
        "angle": (places, "angle=30", blob(16, False), rotate),
    }
    for name, (items, options, ways, theirs) in rows.items():
        ours = for_each(items, f"canvas.draw(sprite, at, {options})", canvas=canvas, sprite=sprite)
        peers = {way: for_each(items, theirs, screen=screen, art=art) for way, art in ways.items()}
        compare(f"draw/{name}", screen, ours, peers, len(items), exact=name != "angle")

    sheet = blitloom.SpriteSheet(plain["alpha"], (16, 16))
    ours = for_each(places, "canvas.draw(sheet.frame_at(250), at)", canvas=canvas, sheet=sheet)
    animate = "screen.blit(frames[250 // 100 % len(frames)], at)"
    peers = {way: for_each(places, animate, screen=screen, frames=[art]) for way, art in plain.items()}
    compare("draw/sheet", screen, ours, peers, len(places))

    def record_and_run() -> None:
        record()
        frame.run()

    record = for_each(places, "frame.draw(sprite, at)", frame=frame, sprite=sprite)
    peers = {way: for_each(places, blit, screen=screen, art=art) for way, art in plain.items()}
    compare("draw/DrawList", screen, record_and_run, peers, len(places))
    peers = {way: partial(screen.blits, [(art, at) for at in places], False) for way, art in plain.items()}
    compare("draw_many/tuples", screen, partial(canvas.draw_many, sprite, places), peers, len(places))
    compare("draw_many/pairs", screen, partial(canvas.draw_many, [(sprite, at) for at in places]), peers, len(places))


def time_shapes_and_text(screen: pygame.Surface, side: int, count: int) -> None:
    """Shapes that are `side` pixels across, and a line of text with a quarter as many letters."""
    places = scattered(count, side // 2)
    corners = [(0, 0), (side, side // 3), (side // 2, side // 2), (side, side), (side // 5, side)]
    path = Path(pygame.__file__).with_name(pygame.font.get_default_font())
    names = {
        "screen": screen,
        "canvas": blitloom.Canvas(screen),
        "color": (250, 200, 90),
        "radius": side // 2,
        "text": ("Score 1250, lives 3. " * side)[: side // 4],
        "font": blitloom.load_font(path, 16),
        "theirs": pygame.font.Font(path, 16),
    }
    rows: dict[str, tuple[Sequence[object], str, str]] = {
        "fill": ([(*at, side, side) for at in places if min(at) >= 0], "fill(at, color)", "screen.fill(color, at)"),
        "line": (
            [((x, y), (x + side, y + side // 3)) for x, y in places],
            "draw_line(at[0], at[1], color)",
            "pygame.draw.line(screen, color, at[0], at[1])",
        ),
        "circle": (places, "fill_circle(at, radius, color)", "pygame.draw.circle(screen, color, at, radius)"),
        "polygon": (
            [[(x + dx, y + dy) for dx, dy in corners] for x, y in places],
            "fill_polygon(at, color)",
            "pygame.draw.polygon(screen, color, at)",
        ),
        "text": (
            places,
            "draw_text(text, at, font=font, color=color)",
            "screen.blit(theirs.render(text, True, color), at)",
        ),
    }
    for name, (items, ours, theirs) in rows.items():
        peers = {"pygame": for_each(items, theirs, **names)}
        compare(f"{name}/{side}px", screen, for_each(items, f"canvas.{ours}", **names), peers, len(items), exact=False)


def load_tile_layers(path: Path) -> blitloom.Map:
    """The map without what pytmx's loop leaves out."""
    level = blitloom.load_map(path)
    for layer in level.layers:
        layer.visible = layer.visible and layer.kind in ("tiles", "group")
        layer.parallax, layer.offset, layer.opacity = (1, 1), (0, 0), 1
    return level


def blit_tiles(tiled: Any, window: pygame.Surface, left: int, top: int) -> None:
    """The usual loop over a pytmx map's visible tiles."""
    window.fill((0, 0, 0))
    width, height, images, blit = tiled.tilewidth, tiled.tileheight, tiled.images, window.blit
    columns = range(left // width, min((left + window.get_width() - 1) // width + 1, tiled.width))
    rows = range(top // height, min((top + window.get_height() - 1) // height + 1, tiled.height))
    for cells, y in itertools.product([tiled.layers[index].data for index in tiled.visible_tile_layers], rows):
        row = cells[y]
        for x in columns:
            if row[x]:
                blit(images[row[x]], (x * width - left, y * height - top))


def time_map(screen: pygame.Surface, path: Path) -> None:
    """Loading it up to the first frame, and then frames whose camera moves within the map."""
    from pytmx.util_pygame import load_pygame

    tiled = load_pygame(str(path))
    view = (
        min(SIZE[0], tiled.width * tiled.tilewidth * 2 // 3),
        min(SIZE[1], tiled.height * tiled.tileheight * 2 // 3),
    )
    window = screen.subsurface((0, 0), view)
    path_of_camera = [(step * view[0] // 128, step * view[1] // 128) for step in (*range(0, 64, 2), *range(64, 0, -2))]
    level = load_tile_layers(path)
    frame = blitloom.DrawList(window)

    def ours() -> None:
        for camera in path_of_camera:
            frame.clear((0, 0, 0))
            frame.draw(level, camera)
            frame.run()

    def loop() -> None:
        for left, top in path_of_camera:
            blit_tiles(tiled, window, left, top)

    name = f"{path.stem}-{view[0]}x{view[1]}"
    loads: dict[str, Draw] = {"pytmx": lambda: blit_tiles(load_pygame(str(path)), window, 0, 0)}
    compare(f"load/{name}", window, lambda: blitloom.Canvas(window).draw(load_tile_layers(path), (0, 0)), loads)
    compare(f"map/{name}", window, ours, {"pytmx": loop}, len(path_of_camera))
    if importlib.util.find_spec("pyscroll") is not None:
        import pyscroll

        renderer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(tiled), view)

        def scroll() -> None:
            for left, top in path_of_camera:
                renderer.center((left + view[0] // 2, top + view[1] // 2))
                renderer.draw(window, window.get_rect())

        compare(f"scroll/{name}", window, ours, {"pyscroll": scroll}, len(path_of_camera))


def main() -> None:
    pygame.display.init()
    pygame.font.init()
    screen = pygame.display.set_mode(SIZE, depth=32)
    print("| Case | blitloom | Fastest way in pygame | Ratio |\n|---|--:|---|--:|")
    for side, soft in itertools.product((8, 16, 32, 64), (False, True)):
        time_sprites(screen, side, soft)
    time_calls(screen)
    time_shapes_and_text(screen, 24, 500)
    time_shapes_and_text(screen, 256, 20)
    for path in sys.argv[1:]:
        time_map(screen, Path(path))


if __name__ == "__main__":
    main()
