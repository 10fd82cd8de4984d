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
from collections.abc import Callable
from functools import partial
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import numpy  # noqa: E402
import pygame  # noqa: E402

import blitloom  # noqa: E402

SIZE = (1280, 720)
Draw = Callable[[], object]


def compare(name: str, screen: pygame.Surface, ours: Draw, peers: dict[str, Draw], count: int = 1) -> None:
    """Checks that the pictures agree, and then prints the medians of turns that are taken in rotation."""
    engines = {"blitloom": ours, **peers}
    pictures = []
    for draw in engines.values():
        screen.fill((0, 0, 0))
        draw()
        pictures.append(pygame.surfarray.array3d(screen).astype(int))
    for peer, picture in zip(engines, pictures, strict=True):
        if numpy.abs(picture - pictures[0]).max() > 16:
            print(f"| {name} | {peer} draws another picture | | |")
            return
    times: dict[str, list[float]] = {engine: [] for engine in engines}
    for _, (engine, draw) in itertools.product(range(31), engines.items()):
        draw()
        start = time.perf_counter()
        draw()
        times[engine].append((time.perf_counter() - start) / count * 1e6)
    medians = {engine: statistics.median(values) for engine, values in times.items()}
    own = medians.pop("blitloom")
    best = min(medians, key=lambda engine: medians[engine])
    print(f"| {name} | {own:.3g} µs | {best}, {medians[best]:.3g} µs | {medians[best] / own:.2f}x |")


def blob(side: int, soft: bool) -> list[pygame.Surface]:
    """A ragged sprite, in each way that pygame might draw fastest."""
    art = pygame.Surface((side, side), pygame.SRCALPHA)
    for x, y in itertools.product(range(side), repeat=2):
        across, down = (x + 0.5) * 2 / side - 1, (y + 0.5) * 2 / side - 1
        depth = 0.85 + 0.12 * math.sin(3 * math.atan2(down, across)) - math.hypot(across, down)
        alpha = min(max(int(depth * side * 64 + 128), 0), 255) if soft else 255 * (depth > 0)
        art.set_at((x, y), (60 + x * 3 % 190, 60 + y * 5 % 190, 200, alpha))
    ways = [art.convert_alpha()]
    for flags in () if soft else (0, pygame.RLEACCEL):
        ways.append(pygame.Surface((side, side)).convert())
        ways[-1].blit(art, (0, 0))
        ways[-1].set_colorkey((0, 0, 0), flags)
    return ways


def time_sprites(screen: pygame.Surface, side: int, soft: bool) -> None:
    canvas = blitloom.Canvas(screen)
    ways = dict(zip(("alpha", "key", "key with RLE"), blob(side, soft), strict=False))
    sprite = blitloom.Sprite(ways["alpha"])
    array = numpy.random.default_rng(1).integers(-side // 2, SIZE, (2000, 2))
    positions = [(x, y) for x, y in array.tolist()]
    name = f"{'soft' if soft else 'keyed'}-{side}px"

    def each(draw: Callable[..., object], art: object) -> None:
        for at in positions:
            draw(art, at)

    blits: dict[str, Draw] = {way: partial(each, screen.blit, art) for way, art in ways.items()}
    compare(f"draw/{name}", screen, partial(each, canvas.draw, sprite), blits, len(positions))
    batches: dict[str, Draw] = {
        way: partial(screen.blits, [(art, at) for at in positions], False) for way, art in ways.items()
    }
    compare(f"draw_many/{name}", screen, partial(canvas.draw_many, sprite, array), batches, len(positions))


def time_map(screen: pygame.Surface, path: Path) -> None:
    """Its tile layers, without what pytmx's loop leaves out. The camera moves every frame, within the map."""
    from pytmx.util_pygame import load_pygame

    tiled = load_pygame(str(path))
    width, height = tiled.tilewidth, tiled.tileheight
    view = (min(SIZE[0], tiled.width * width * 2 // 3), min(SIZE[1], tiled.height * height * 2 // 3))
    window = screen.subsurface((0, 0), view)
    path_of_camera = [(step * view[0] // 128, step * view[1] // 128) for step in (*range(0, 64, 2), *range(64, 0, -2))]
    level = blitloom.load_map(path)
    for layer in level.layers:
        layer.visible = layer.visible and layer.kind in ("tiles", "group")
        layer.parallax, layer.offset, layer.opacity = (1, 1), (0, 0), 1
    frame = blitloom.DrawList(window)
    layers = [tiled.layers[index].data for index in tiled.visible_tile_layers]

    def ours() -> None:
        for camera in path_of_camera:
            frame.clear((0, 0, 0))
            frame.draw(level, camera)
            frame.run()

    def loop() -> None:
        for left, top in path_of_camera:
            window.fill((0, 0, 0))
            columns = range(left // width, min((left + view[0] - 1) // width + 1, tiled.width))
            rows = range(top // height, min((top + view[1] - 1) // height + 1, tiled.height))
            for cells, y in itertools.product(layers, rows):
                row, images, blit = cells[y], tiled.images, window.blit
                for x in columns:
                    if row[x]:
                        blit(images[row[x]], (x * width - left, y * height - top))

    name = f"{path.stem}-{view[0]}x{view[1]}"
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
    screen = pygame.display.set_mode(SIZE, depth=32)
    print("| Case | blitloom | Fastest way in pygame | Ratio |\n|---|--:|---|--:|")
    for side, soft in itertools.product((8, 16, 32, 64), (False, True)):
        time_sprites(screen, side, soft)
    for path in sys.argv[1:]:
        time_map(screen, Path(path))


if __name__ == "__main__":
    main()
