"""No Python code may crash the interpreter or leave a view dangling."""

import gc
import threading

import numpy
import pygame
import pytest

import blitloom

RED = (255, 0, 0, 255)


def red(side=1):
    return numpy.full((side, side, 4), RED, numpy.uint8)


def test_a_list_outlives_all_that_it_was_given():
    target = numpy.zeros((1, 3), numpy.uint32)
    frame = blitloom.DrawList(target)
    level = blitloom.Map((1, 1), (1, 1))
    level.add_tileset(red(), (1, 1))
    level.add_tile_layer()[0, 0] = 1
    frame.draw(level, (0, 0))
    frame.draw(blitloom.Sprite(red()), (1, 0))
    frame.draw(red(), (2, 0))
    del level
    gc.collect()
    frame.run()
    assert target.tolist() == [[0xFFFF0000] * 3]


def test_views_keep_their_owners_alive():
    pixels = blitloom.Image((300, 300)).view((1, 1, 200, 200)).pixels
    palette = blitloom.Image((1, 1), palette=blitloom.Palette([RED])).palette
    canvas = blitloom.Canvas(numpy.zeros((300, 300), numpy.uint32))
    gc.collect()
    canvas.clear(RED)
    pixels[:] = 7
    assert (pixels.sum(), palette[0]) == (7 * 200 * 200, RED)


def test_an_array_cannot_be_resized_under_a_canvas():
    target = numpy.zeros((2, 2), numpy.uint32)
    canvas = blitloom.Canvas(target)
    with pytest.raises(ValueError, match="resize"):
        target.resize((900, 900))
    canvas.clear(1)


def test_a_canvas_follows_the_display_and_notices_its_end():
    pygame.display.init()
    screen = pygame.display.set_mode((8, 8), depth=32)
    canvas, part = blitloom.Canvas(screen), blitloom.Canvas(screen.subsurface((0, 0, 4, 4)))
    with canvas.clip((0, 0, 1, 1)):
        screen = pygame.display.set_mode((300, 200), depth=32)
        canvas.clear(RED)
    assert (canvas.size, tuple(screen.get_at((299, 199)))) == ((300, 200), RED)
    screen.blit(pygame.Surface((1, 1)), (0, 0))
    with pytest.raises(ValueError, match="subsurface"):
        part.clear(RED)
    pygame.display.quit()
    with pytest.raises((ValueError, pygame.error)):
        canvas.clear(RED)


@pytest.mark.parametrize("where", ["at", "pivot"])
def test_an_argument_may_replace_the_target_as_it_is_read(where):
    screen = pygame.Surface((500, 500), 0, 32)
    canvas = blitloom.Canvas(screen)

    class Position:
        def __len__(self):
            return 2

        def __getitem__(self, index):
            screen.__init__((1, 1), 0, 32)
            return 0

    arguments = {"size": (500, 500), "at": (0, 0), where: Position()}
    canvas.draw(blitloom.Sprite(red(400)), arguments.pop("at"), **arguments)
    assert (canvas.size, tuple(screen.get_at((0, 0)))) == ((1, 1), RED)


def test_a_removed_layer_is_an_error_and_another_outlives_its_map():
    level = blitloom.Map((1, 1), (1, 1))
    gone, kept = level.add_tile_layer("gone"), level.add_tile_layer("kept")
    twin, actor = level["gone"], blitloom.Actor(blitloom.Sprite(red()), (0, 0), gone)
    gone.remove()
    level.add_tile_layer("in its place")
    with pytest.raises(ValueError, match="removed"):
        twin.fill((0, 0, 1, 1), 0)
    with pytest.raises(ValueError, match="removed"):
        blitloom.Canvas(blitloom.Image((1, 1))).draw(level, (0, 0), [actor])
    del level, gone, twin, actor
    gc.collect()
    assert kept.name == "kept"


def test_threads_that_share_everything_get_errors_at_worst(assets):
    level = blitloom.load_map(assets / "level.tmx")
    frame = blitloom.DrawList(blitloom.Image((640, 480)), threads=2)
    ground = next(layer for layer in level.layers if layer.kind == "tiles")
    finished = []

    def work(step):
        for i in range(60):
            try:
                frame.draw(level, (i * step, 0))
                ground[i, 0] = step
                frame.run() if i % 9 else frame.reset(blitloom.Image((600 + i, 400)))
            except RuntimeError as error:
                assert "another thread" in str(error)
            level.render(region=(0, 0, 64, 64))
        finished.append(step)

    threads = [threading.Thread(target=work, args=(step,)) for step in (1, 2, 3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(finished) == [1, 2, 3]


def test_long_work_lets_other_threads_run(assets):
    level = blitloom.load_map(assets / "level.tmx")
    worker = threading.Thread(target=lambda: level.render(scale=6, threads=1))
    turns = 0
    worker.start()
    while worker.is_alive():
        turns += 1
    assert turns > 1000


def test_an_object_that_was_never_made_is_refused():
    with pytest.raises(TypeError), pytest.warns(RuntimeWarning):
        blitloom.Canvas(blitloom.Image((1, 1))).draw_many(blitloom.Sprite.__new__(blitloom.Sprite), [(0, 0)])
    with pytest.raises(TypeError), pytest.warns(RuntimeWarning):
        blitloom.Canvas(blitloom.Image((1, 1))).draw(blitloom.Sprite.__new__(blitloom.Sprite), (0, 0))
    with pytest.raises(TypeError), pytest.warns(RuntimeWarning):
        blitloom.Canvas.__new__(blitloom.Canvas).draw(blitloom.Sprite(red()), (0, 0))


def test_a_painter_that_is_given_the_other_class_is_refused():
    canvas, frame = blitloom.Canvas(blitloom.Image((1, 1))), blitloom.DrawList(blitloom.Image((1, 1)))
    canvas.__class__, frame.__class__ = blitloom.DrawList, blitloom.Canvas
    with pytest.raises(TypeError, match="not a DrawList"):
        canvas.run()
    with pytest.raises(TypeError, match="not a Canvas"):
        frame.scroll(1, 1)


def test_a_list_of_draws_may_be_emptied_as_it_is_read():
    image = blitloom.Image((2, 1))

    class Zero:
        def __float__(self):
            draws[0].clear()
            draws.clear()
            return 0.0

    draws = [[blitloom.Sprite(red()), [0, Zero()]], [blitloom.Sprite(red()), (1, 0)]]
    blitloom.Canvas(image).draw_many(draws)
    assert image.pixels.tolist() == [[0xFFFF0000, 0]]


def test_text_that_is_not_unicode_is_refused(tmp_path):
    class Odd:
        def __repr__(self):
            return "\ud800"

    with pytest.raises(UnicodeEncodeError):
        blitloom.Canvas(blitloom.Image((1, 1))).draw(blitloom.Sprite(red()), (0, 0), size=Odd())
    with pytest.raises(UnicodeEncodeError):
        blitloom.Map((1, 1), (1, 1)).add_object_layer().add_object(properties={"name": "\ud800"})
    with pytest.raises(UnicodeEncodeError):
        blitloom.save_qbasic(tmp_path / "A.BSV", [], mode="\ud800")


def test_a_keyword_whose_name_is_not_unicode_is_refused():
    canvas = blitloom.Canvas(blitloom.Image((1, 1)))
    sprite = blitloom.Sprite(red())
    for call, arguments in [(canvas.fill, []), (canvas.draw, [sprite, (0, 0)]), (blitloom.Image, [(1, 1)])]:
        with pytest.raises((TypeError, UnicodeEncodeError)):
            call(*arguments, **{"\ud800": 1})


@pytest.mark.parametrize("module", ["\ud800", None, 5])
def test_an_argument_from_a_module_with_no_printable_name_is_refused(module):
    stranger = type("Stranger", (), {"__module__": module})()
    for call in [blitloom.Image, blitloom.Sprite, blitloom.Canvas, blitloom.Canvas(blitloom.Image((1, 1))).fill]:
        with pytest.raises(TypeError):
            call(stranger)
