"""A map's own picture under the grid, and PNG."""

import base64
import io
import json
import os
import re
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from tests.conftest import refusal, run_cover, write

RED, BLUE = (255, 0, 0), (0, 0, 255)
MAP = "image: {}\ngrid: |\n  A...\n  ...T\n"


def png():
    """Red on the left, and blue on the right."""
    image, data = Image.new("RGB", (400, 200), RED), io.BytesIO()
    image.paste(BLUE, (200, 0, 400, 200))
    image.save(data, "PNG")
    return data.getvalue()


def vast():
    header = b"IHDR" + struct.pack(">II5B", 12_000, 12_000, 8, 2, 0, 0, 0)
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


def export(image):
    resolution = {"map_origin": {"x": 3, "y": 3}, "map_size": {"x": 4, "y": 2}}
    return write("m.dd2vtt", json.dumps({"resolution": resolution, "image": image}))


def embedded(*arguments):
    result = run_cover(*arguments, "--svg", "-")
    assert result.code == 0
    found = re.findall(r'href="data:image/jpeg;base64,([^"]*)"', result.out)
    return [Image.open(io.BytesIO(base64.b64decode(it))) for it in found], result


def colour_at(image, across):
    return tuple(
        255 * (it > 127)
        for it in image.convert("RGB").getpixel((int(image.width * across), image.height // 2))
    )


@pytest.mark.parametrize("form", ["image", "export", "base", "image of an export", "converted"])
def test_the_art_lies_under_its_own_squares_which_are_named(form):
    write("maps/art.png", png())
    path, vtt = (
        write("maps/m.yaml", MAP.format("art.png")),
        export(base64.b64encode(png()).decode()),
    )
    assert run_cover("convert", path, "-o", "again.yaml").code == 0
    others = {
        "base": write("b.yaml", f"base: {vtt}"),
        "image of an export": write("i.yaml", MAP.format(vtt)),
    }
    path = (others | {"image": path, "export": vtt, "converted": "again.yaml"})[form]
    (whole,), result = embedded("show", path)
    (part,), _ = embedded("show", path, "--window", "D1:D2")
    assert (colour_at(whole, 0.45), colour_at(whole, 0.55), colour_at(part, 0.1)) == (
        RED,
        BLUE,
        BLUE,
    )
    assert ">C2</text>" in result.out and result.err == ""


@pytest.mark.parametrize("options", [["--no-art"], ["--as", "A"]])
def test_it_can_be_left_out_and_the_players_never_get_it(options):
    write("art.png", png())
    assert embedded("show", write("m.yaml", MAP.format("art.png")), *options)[0] == []


def test_only_its_pixels_are_embedded():
    write("art.png", png() + b"a secret")
    _, result = embedded("show", write("m.yaml", MAP.format("art.png")))
    assert b"secret" not in base64.b64decode(re.search('base64,([^"]*)', result.out)[1])


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("gone.png", None, "no such file"),
        (".", None, "no such file"),
        ("https://maps.invalid/a.png", None, "nothing is fetched"),
        ("art.png", png()[:300], "damaged"),
        ("art.png", vast(), "past the limit"),
        ("art.png", b"password", "not a PNG"),
        ("art.svg", b"<svg><script/></svg>", "not a PNG"),
        ("art.json", b'{"password": 1}', "no image"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_bad_image_gets_a_warning_and_a_picture_without_it(name, content, reason):
    if content:
        write(name, content)
    path = write("m.yaml", MAP.format(name))
    images, result = embedded("show", path)
    assert (
        images == []
        and "warning: m.yaml:1" in result.err
        and reason in result.err
        and "password" not in result.err
    )
    assert run_cover("show", path).err == ""
    assert [it["id"] for it in run_cover("lint", path, "--json").json["findings"]] == ["bad-image"]


@pytest.mark.parametrize("image", ["not base64", "AAAA", "竜"])
def test_so_does_an_export_with_a_bad_one(image):
    images, result = embedded("show", export(image))
    assert images == [] and "warning" in result.err


def test_lint_does_not_follow_an_image_out_of_the_repository():
    write("outside.png", png())
    write("repository/m.yaml", MAP.format("../outside.png"))
    os.chdir("repository")
    assert [it["id"] for it in run_cover("lint", "m.yaml", "--json").json["findings"]] == [
        "outside-root"
    ]
    assert run_cover("lint", "m.yaml", "--root", "..").code == 0


def test_png_is_the_same_picture_and_never_replaces_the_map_or_its_art():
    write("art.png", png())
    path = write("m.yaml", MAP.format("art.png"))
    assert run_cover("show", path, "--png", "out.png", "--svg", "out.svg").code == 0
    image, width = (
        Image.open("out.png").convert("RGB"),
        re.search('width="([0-9]+)', Path("out.svg").read_text("utf-8")),
    )
    assert image.width == 2 * int(width[1])
    red, green, blue = image.getpixel((300, 200))
    assert red > 200 > 60 > max(green, blue)
    assert (
        image.crop((0, image.height - 80, image.width, image.height)).convert("L").getextrema()[0]
        < 100
    )  # the words
    assert "not a picture" in refusal("show", path, "--png", path)
    assert "own picture" in refusal("show", path, "--png", "art.png")
