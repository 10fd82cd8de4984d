"""Fly a bird through the night with the arrow keys, and gather the lanterns.

pygame has the window and the keys, and blitloom draws. `python lanterns.py FRAMES SHOT.png` saves a frame and stops.
"""

import random
import sys
from pathlib import Path

import numpy
import pygame

import blitloom

ASSETS = Path(__file__).parents[1] / "assets"
WIDTH, HEIGHT = 400, 224


def glow(radius: int) -> blitloom.Sprite:
    """A round light, as coverage that a tint colours."""
    y, x = numpy.ogrid[-radius:radius, -radius:radius]
    level = numpy.clip(1 - numpy.hypot(x, y) / radius, 0, 1) ** 2 * 255
    return blitloom.Sprite(blitloom.Image.from_bytes((2 * radius, 2 * radius), level.astype("uint8").tobytes(), "A"))


def main() -> None:
    last_frame = int(sys.argv[1]) if len(sys.argv) > 1 else None
    pygame.display.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT), 0 if last_frame else pygame.SCALED | pygame.RESIZABLE, 32)
    clock = pygame.time.Clock()
    canvas = blitloom.Canvas(screen)

    level = blitloom.load_map(ASSETS / "level.tmx")
    length = level.bounds[2]
    bird = blitloom.SpriteSheet(blitloom.load_image(ASSETS / "bird.png"), (24, 20))
    lantern = blitloom.Sprite(pygame.image.load(ASSETS / "lantern.png"))
    light = glow(40)
    chance = random.Random(1)
    lanterns = [(x, chance.randrange(30, 150)) for x in range(150, length - 40, 70)]
    total = len(lanterns)
    place = pygame.Vector2(40, 100)

    frame = 0
    while frame != last_frame and all(event.type != pygame.QUIT for event in pygame.event.get()):
        frame += 1
        keys = pygame.key.get_pressed()
        steer = pygame.Vector2(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_DOWN] - keys[pygame.K_UP])
        place += steer * 2 + pygame.Vector2(0.5, 0)
        place.update(place.x % length, min(max(place.y, 0), HEIGHT - 20))
        level.time = frame * 1000 // 60
        wings = bird.frame_at(level.time)
        lanterns = [at for at in lanterns if not blitloom.collide(wings.sprite, place, lantern, at)]

        scroll = int(min(max(place.x - WIDTH / 3, 0), length - WIDTH))
        seen = numpy.array(lanterns).reshape(-1, 2) - (scroll, 0)
        canvas.draw(level, (scroll, 0))
        canvas.fill((0, 0, WIDTH, HEIGHT), "#6060a8", blend="multiply")
        canvas.draw_many(light, seen + numpy.array(lantern.size) // 2 - 40, tint="#ffb050", blend="add")
        canvas.draw_many(lantern, seen)
        canvas.draw(wings, (place.x - scroll, place.y), angle=steer.y * 20)
        words = f"Lanterns {total - len(lanterns)}/{total}" if lanterns else "The night is yours!"
        canvas.draw_text(words, (6, 6), shadow="#000000")
        pygame.display.flip()
        clock.tick(0 if last_frame else 60)
    if last_frame:
        pygame.image.save(screen, sys.argv[2])


if __name__ == "__main__":
    main()
