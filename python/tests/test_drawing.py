"""Draws, against pygame, PIL and numpy."""

import io

import numpy
import PIL.Image
import pygame
import pytest

import blitloom

RED = (255, 0, 0, 255)
BLUE = (0, 0, 255, 255)
BLACK = (0, 0, 0, 255)


def noise(width, height, seed=1):
    return numpy.random.default_rng(seed).integers(0, 256, (height, width, 4), numpy.uint8)


def surface_of(rgba):
    return pygame.image.frombytes(rgba.tobytes(), rgba.shape[1::-1], "RGBA")


def colors(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def dot(color):
    return blitloom.Sprite(numpy.array([[color]], numpy.uint8))


@pytest.mark.parametrize(
    ("depth", "masks", "tolerance"),
    [
        (32, (0xFF0000, 0xFF00, 0xFF, 0), 2),
        (32, (0xFF, 0xFF00, 0xFF0000, 0), 2),
        (24, (0xFF0000, 0xFF00, 0xFF, 0), 2),
        (16, (0xF800, 0x7E0, 0x1F, 0), 17),
        (16, (0x7C00, 0x3E0, 0x1F, 0), 17),
    ],
)
def test_straight_alpha_blends_as_pygame_does(depth, masks, tolerance):
    art = noise(13, 9)
    expected = pygame.Surface((21, 15), 0, 32)
    expected.fill((40, 120, 200))
    expected.blit(surface_of(art), (-3, 8))
    for source in (surface_of(art), PIL.Image.fromarray(art), art):
        screen = pygame.Surface((21, 15), 0, depth, masks)
        screen.fill((40, 120, 200))
        blitloom.Canvas(screen).draw(blitloom.Sprite(source), pygame.Vector2(-3, 8))
        assert numpy.abs(colors(screen) - colors(expected)).max() <= tolerance


@pytest.mark.parametrize("depth", [8, 24, 32])
def test_a_surfaces_key_and_alpha_come_along(depth):
    art = pygame.Surface((3, 1), 0, depth)
    if depth == 8:
        art.set_palette([(255, 0, 255), (0, 200, 0), (255, 0, 255)])
        pygame.surfarray.pixels2d(art)[:, 0] = [0, 1, 2]
        art.set_colorkey(2)
    else:
        art.fill((0, 200, 0))
        art.set_at((0, 0), (255, 0, 255))
        art.set_colorkey((255, 0, 255))
    art.set_alpha(128)
    expected, screen = pygame.Surface((3, 1), 0, 32), pygame.Surface((3, 1), 0, 32)
    expected.blit(art, (0, 0))
    blitloom.Canvas(screen).draw(blitloom.Sprite(art), (0, 0))
    assert numpy.abs(colors(screen) - colors(expected)).max() <= 2


def test_pils_palette_and_transparency_stay_indexed():
    picture = PIL.Image.frombytes("P", (2, 1), bytes([0, 1]))
    picture.putpalette([9, 9, 9, 255, 0, 0])
    picture.info["transparency"] = 0
    image = blitloom.Image.from_art(picture)
    assert (image.format, image[0, 0][3], image[1, 0]) == ("indexed8", 0, RED)
    image.palette[1] = "#0000ff"
    assert image[1, 0] == BLUE


def test_arrays_are_drawn_on_in_place():
    rgba = numpy.full((4, 6, 4), 255, numpy.uint8)
    blitloom.Canvas(rgba[1:3, 2:]).fill((-5, 0, 6, 1), "#102030")
    assert rgba[1, 2].tolist() == [16, 32, 48, 255]
    assert (rgba != 255).sum() == 3
    words = numpy.zeros((2, 1), numpy.uint32)
    blitloom.Canvas(words[::-1]).fill((0, 0, 1, 1), pygame.Color(1, 2, 3))
    assert words[:, 0].tolist() == [0, 0xFF010203]


@pytest.mark.parametrize(
    ("target", "advice"),
    [
        (lambda: pygame.Surface((2, 2), pygame.SRCALPHA), "premultiplied"),
        (lambda: numpy.zeros((2, 2, 4), numpy.uint8), "premultiplied"),
        (lambda: numpy.zeros((2, 2, 3), numpy.uint8), "four channels"),
        (lambda: pygame.Surface((2, 2), 0, 24, (0xFF, 0xFF00, 0xFF0000, 0)), "depth=32"),
        (lambda: pygame.surfarray.pixels2d(pygame.Surface((3, 2), 0, 32)), "Surface itself"),
        (lambda: numpy.zeros((2, 2), numpy.float32), "unsigned"),
        (lambda: numpy.frombuffer(bytes(4), numpy.uint8).reshape(2, 2), "writable"),
    ],
)
def test_a_target_that_would_give_wrong_colours_is_refused(target, advice):
    with pytest.raises(ValueError, match=advice):
        blitloom.Canvas(target())


def test_options_are_keywords():
    image = blitloom.Image((4, 1), "xrgb8888")
    canvas = blitloom.Canvas(image)
    pair = blitloom.Sprite(numpy.array([[RED, BLUE]], numpy.uint8))
    canvas.draw(pair, (0, 0), flip="horizontal", size=(4, 1), opacity=0.5, blend="add")
    assert [image[x, 0][:3] for x in range(4)] == [(0, 0, 128)] * 2 + [(128, 0, 0)] * 2
    for bad, error in [({"opacity": 128}, ValueError), ({"blend": "glow"}, ValueError), ({"angel": 1}, TypeError)]:
        with pytest.raises(error):
            canvas.draw(pair, (0, 0), **bad)
    with pytest.raises(ValueError, match="horizontal"):
        canvas.draw(pair, (0, 0), flip=True)
    with pytest.raises(blitloom.Error, match="true colour"):
        blitloom.Canvas(numpy.zeros((1, 1), numpy.uint8)).draw(pair, (99, 99))


@pytest.mark.parametrize("convert", [list, iter, numpy.array, numpy.float32, numpy.int16, numpy.asfortranarray])
def test_draw_many_equals_its_draws(convert):
    sprite = blitloom.Sprite(noise(5, 4))
    positions = [(x * 7 % 23 - 4, x * 5 % 17 - 3) for x in range(30)]
    expected, actual, paired = (blitloom.Image((20, 15)) for _ in range(3))
    for at in positions:
        blitloom.Canvas(expected).draw(sprite, at)
    frame = blitloom.DrawList(actual, threads=2)
    frame.draw_many(sprite, convert(positions))
    frame.run()
    blitloom.Canvas(paired).draw_many((sprite, at) for at in positions)
    assert actual.to_bytes() == expected.to_bytes() == paired.to_bytes()


class Box(pygame.Rect):
    pass


@pytest.mark.parametrize(
    "at",
    [
        (-1, 1),
        [-1, 1],
        (-0.5, 1.9),
        pygame.Vector2(-0.1, 1),
        numpy.array([-1, 1]),
        pygame.Rect(-1, 1, 7, 7),
        Box(-1, 1, 7, 7),
        (-1, 1, 7, 7),
    ],
)
@pytest.mark.parametrize(
    "draw",
    [
        lambda painter, sprite, at: painter.draw(sprite, at),
        lambda painter, sprite, at: painter.draw(sprite, at, opacity=1),
        lambda painter, sprite, at: painter.draw(at=at, source=sprite),
        lambda painter, sprite, at: painter.draw_many(sprite, [at]),
        lambda painter, sprite, at: painter.draw_many([[sprite, at]]),
    ],
)
def test_every_kind_of_position_lands_on_the_same_pixel(draw, at):
    image = blitloom.Image((2, 2), "xrgb8888")
    frame = blitloom.DrawList(image)
    draw(frame, blitloom.Sprite(numpy.array([[RED, BLUE]], numpy.uint8)), at)
    frame.run()
    assert [image[x, y] for y in (0, 1) for x in (0, 1)] == [BLACK, BLACK, BLUE, BLACK]


@pytest.mark.parametrize("at", [(1,), (1, 2, 3), "12", None, (1, None), (0, float("nan")), (10**400, 0), {0: 1, 1: 2}])
def test_what_is_no_position_is_refused(at):
    canvas = blitloom.Canvas(blitloom.Image((2, 2)))
    with pytest.raises(TypeError):
        canvas.draw(dot(RED), at)
    with pytest.raises(TypeError):
        canvas.draw_text("a", at)
    with pytest.raises(TypeError):
        canvas.draw_many([(dot(RED), at)])


def test_a_far_position_does_not_wrap_onto_the_target():
    image = blitloom.Image((2, 2))
    canvas = blitloom.Canvas(image)
    canvas.draw_many(dot(RED), [(2**32, 0), (-(2**64), 0), (0, 2.0**32)])
    canvas.draw_many(dot(RED), numpy.array([(2**32, 0)]))
    assert not image.pixels.any()


def test_pygames_ways_to_give_a_rectangle_a_colour_and_a_radius():
    ours, expected = blitloom.Image((9, 9)), blitloom.Image((9, 9))
    blitloom.Canvas(ours).fill((pygame.Vector2(1, 2), (3, 4)), "orange")
    blitloom.Canvas(ours).fill_circle((6, 6), 2.5, pygame.Color("blue"))
    blitloom.Canvas(expected).fill((1, 2, 3, 4), (255, 165, 0))
    blitloom.Canvas(expected).fill_circle((6, 6), 2, BLUE)
    assert ours.to_bytes() == expected.to_bytes()
    with pytest.raises(ValueError, match="oranje"):
        blitloom.Canvas(ours).draw_text("a", (0, 0), color="oranje")


@pytest.mark.parametrize("layout", ["RGB", "RGBA"])
@pytest.mark.parametrize("opacity", [255, 100])
def test_art_is_premultiplied_exactly(layout, opacity):
    art = noise(37, 5)[..., : len(layout)]
    image = blitloom.Image.from_bytes((37, 5), art.tobytes(), layout, opacity=opacity / 255)
    levels = art.astype(numpy.uint32)
    alpha = ((levels[..., 3] if layout == "RGBA" else 255) * opacity + 127) // 255
    red, green, blue = ((levels[..., i] * alpha + 127) // 255 for i in range(3))
    assert (image.pixels == alpha << 24 | red << 16 | green << 8 | blue).all()


def test_clips_nest_and_end_with_their_block():
    pixels = numpy.zeros((1, 6), numpy.uint8)
    canvas = blitloom.Canvas(pixels)
    with canvas.clip(pygame.Rect(1, 0, 4, 1)):
        canvas.clear(1)
        with pytest.raises(KeyError), canvas.clip([(0, 0, 9, 1)], without=[(2, 0, 1, 1)]):
            canvas.clear(2)
            raise KeyError
    canvas.fill((5, 0, 1e30, 1), 3)
    assert pixels.tolist() == [[0, 2, 1, 2, 2, 3]]


def test_shapes_and_text():
    pixels = numpy.zeros((16, 24), numpy.uint8)
    canvas = blitloom.Canvas(pixels)
    canvas.draw_rect((0, 0, 5, 5), 1)
    canvas.flood_fill((2, 2), 2)
    canvas.draw_line((0, 15), (23, 15), 3)
    canvas.fill_polygon([(6, 0), (10, 0), (10, 2), (6, 2)], 4)
    assert [(pixels == value).sum() for value in (1, 2, 3, 4)] == [16, 9, 24, 8]
    assert blitloom.measure_text("été", scale=2) == (48, 16)
    canvas.clear(0)
    canvas.draw_text("ééé", (0, 0), color=5, reveal=2)
    assert pixels[:, 8:16].any()
    assert not pixels[:, 16:].any()


def test_images_come_back_with_straight_alpha(tmp_path):
    image = blitloom.Image.from_art(numpy.array([[(255, 0, 0, 128)]], numpy.uint8))
    assert image.pixels.tolist() == [[0x80800000]]
    assert image.to_numpy().tolist() == [[[255, 0, 0, 128]]]
    assert tuple(image.to_pygame().get_at((0, 0))) == image.to_pil().getpixel((0, 0)) == (255, 0, 0, 128)
    assert image.to_pygame().get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert PIL.Image.open(io.BytesIO(image._repr_png_())).convert("RGBA").getpixel((0, 0)) == (255, 0, 0, 128)
    image.save(tmp_path / "é.png")
    assert blitloom.load_image(tmp_path / "é.png")[0, 0] == (255, 0, 0, 128)
    with pytest.raises(FileNotFoundError, match="missing.png"):
        blitloom.load_image(tmp_path / "missing.png")


def test_sheets_give_the_frame_at_a_time():
    sheet = blitloom.SpriteSheet(numpy.array([[RED, BLUE]], numpy.uint8), (1, 1))
    sheet.set_animation("blink", blitloom.Animation([1, 0], duration=50))
    image = blitloom.Image((2, 1))
    blitloom.Canvas(image).draw(sheet.frame_at(10, "blink"), (0, 0))
    blitloom.Canvas(image).draw(sheet.frame_at(60.5, "blink"), (1, 0))
    assert (image[0, 0], image[1, 0], len(list(sheet))) == (BLUE, RED, 2)
    blitloom.Canvas(image).draw_many([(sheet[-2], (0, 0)), (numpy.array([[BLUE]], numpy.uint8), (1, 0))])
    assert (image[0, 0], image[1, 0]) == (RED, BLUE)
    assert blitloom.collide(dot(RED), (3, 3), dot(BLUE), pygame.Rect(3, 3, 1, 1))


def test_qbasic_files_go_both_ways(tmp_path):
    image = blitloom.Image.from_bytes((3, 2), bytes(range(6)), "P", blitloom.Palette([BLACK] * 6))
    blitloom.save_qbasic(tmp_path / "A.BSV", [image], mode=13)
    assert (tmp_path / "A.BSV").read_bytes()[7:17] == bytes([24, 0, 2, 0, 0, 1, 2, 3, 4, 5])
    assert blitloom.load_qbasic(tmp_path / "A.BSV", mode=13)[0].pixels.tolist() == [[0, 1, 2], [3, 4, 5]]


def test_a_window_follows_its_script(tmp_path):
    frame = blitloom.Image((4, 4), "xrgb8888")
    with blitloom.Window("test", frame.size, script=f"press space\nwait 2\nsave {tmp_path}/shot.png") as window:
        while window.next_frame():
            if window.key_pressed("space"):
                blitloom.Canvas(frame).clear(RED)
            window.show(frame)
    assert blitloom.load_image(tmp_path / "shot.png")[0, 0] == RED
    with pytest.raises(ValueError, match="closed"):
        window.next_frame()
