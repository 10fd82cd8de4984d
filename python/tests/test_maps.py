"""Maps, their export, the command and the example."""

import os
import subprocess
import sys
from pathlib import Path

import numpy
import PIL.Image
import pytest

import blitloom

RED = (255, 0, 0, 255)
BLUE = (0, 0, 255, 255)
GREEN = (0, 255, 0, 255)


@pytest.fixture
def small():
    level = blitloom.Map((3, 2), (1, 1))
    level.add_tileset(numpy.array([[RED, BLUE]], numpy.uint8), (1, 1))
    level.add_tile_layer("ground").paste([[1, 2, 0], [0, 0, 1]])
    return level


def test_cells_are_read_and_edited(small):
    ground = small["ground"]
    ground[2, 0] = 2
    assert ground.cells.tolist() == [[1, 2, 2], [0, 0, 1]]
    with pytest.raises(ValueError, match="read-only"):
        ground.cells[0, 0] = 2
    with pytest.raises(blitloom.Error):
        ground[0, 0] = 99
    with pytest.raises(KeyError):
        small["sky"]
    frame = blitloom.Image((4, 1))
    blitloom.Canvas(frame).draw(small, blitloom.Camera((0, 0), zoom=2))
    assert [frame[x, 0] for x in range(4)] == [RED, RED, BLUE, BLUE]


def test_layers_compare_and_describe_themselves(small):
    ground, sky = small["ground"], small.add_object_layer("sky")
    assert (small.layers.index(sky), {ground: 1}[small["ground"]], ground != sky, ground != 0) == (1, 1, True, True)
    assert ("sky" in small, "sea" in small) == (True, False)
    assert repr(small.layers) == "[<blitloom.Layer 'ground': tiles>, <blitloom.Layer 'sky': objects>]"
    sky.remove()
    assert repr(sky) == "<blitloom.Layer, removed>"


def test_objects_have_properties_and_actors_a_depth(small):
    things = small.add_object_layer("things")
    index = things.add_object(name="door", tile=2, x=0, y=2, properties={"locked": True, "cost": 3})
    things.update_object(index, x=1)
    (door,) = things.objects
    assert (door.x, dict(door.properties)) == (1, {"locked": True, "cost": 3})
    hero = blitloom.Sprite(numpy.array([[GREEN]], numpy.uint8))
    frame = blitloom.Image((3, 2))
    for depth, expected in [(1, BLUE), (3, GREEN)]:
        blitloom.Canvas(frame).draw(small, (0, 0), [blitloom.Actor(hero, (1, 1), things, depth)])
        assert frame[1, 1] == expected


def test_a_real_map_draws_as_it_exports(assets, tmp_path):
    level = blitloom.load_map(assets / "level.tmx")
    frame = blitloom.Image((200, 100))
    blitloom.Canvas(frame).draw(level, blitloom.Camera((300, 90), parallax=False))
    assert level.export(tmp_path / "part.png", region=(300, 90, 200, 100)) == [tmp_path / "part.png"]
    assert PIL.Image.open(tmp_path / "part.png").convert("RGBA").tobytes() == frame.to_bytes()
    assert level.render(region=(300, 90, 200, 100)).to_bytes() == frame.to_bytes()
    (report,) = blitloom.export_maps([assets / "level.tmx"], tmp_path / "all", scale=0.1)
    assert (report.error, report.files[0].name) == ("", "level.png")


def test_files_may_come_from_a_function(assets):
    def read(name):
        return (assets / name).read_bytes() if (assets / name).exists() else None

    assert blitloom.load_map("level.tmx", read=read).bounds == blitloom.load_map(assets / "level.tmx").bounds
    with pytest.raises(ZeroDivisionError):
        blitloom.load_map("level.tmx", read=lambda name: 1 / 0)


def test_the_command_is_installed(assets, tmp_path):
    command = Path(sys.executable).with_name("blitloom")
    subprocess.run([command, "render", assets / "level.tmx", tmp_path / "level.png"], check=True)
    assert PIL.Image.open(tmp_path / "level.png").size == blitloom.load_map(assets / "level.tmx").bounds[2:]


def test_the_example_plays(assets, tmp_path):
    game = assets.parent / "python" / "lanterns.py"
    subprocess.run([sys.executable, game, "60", tmp_path / "shot.png"], check=True, env=os.environ)
    assert len(PIL.Image.open(tmp_path / "shot.png").getcolors(1 << 20)) > 50
