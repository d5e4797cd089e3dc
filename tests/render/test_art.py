"""A map's own picture under the grid, and PNG."""

import base64
import io
import json
import os
import re
import struct
import zlib
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import ExifTags, Image

from tests.conftest import refusal, run_cover, write
from tests.samples import BLUE, RED, red_and_blue_png

ART = red_and_blue_png()


def map_with_image(image, path="m.yaml"):
    """Write a map of 4 by 2 squares that names some file as its picture, and return its path."""
    return write(path, f"image: {image}\ngrid: |\n  A...\n  ...T\n")


def vast_png():
    """Return a small PNG file whose header claims 12,000 pixels each way."""
    header = b"IHDR" + struct.pack(">II5B", 12_000, 12_000, 8, 2, 0, 0, 0)
    checksum = struct.pack(">I", zlib.crc32(header))
    start = ART.index(b"IHDR")
    end = start + len(header) + len(checksum)
    return ART[:start] + header + checksum + ART[end:]


def export_with_image(encoded_image):
    """Write a Universal VTT export of 4 by 2 squares with a picture in it, and return its path."""
    resolution = {"map_origin": {"x": 3, "y": 3}, "map_size": {"x": 4, "y": 2}}
    return write("m.dd2vtt", json.dumps({"resolution": resolution, "image": encoded_image}))


class Drawing(NamedTuple):
    """A map drawn as SVG, the bytes of each JPEG that it embeds, and any warnings."""

    svg: str
    images: list
    warnings: str


def draw(path, *options):
    """Return the `Drawing` that `cover show` makes of a map."""
    result = run_cover("show", path, *options, "--svg", "-")
    assert result.code == 0
    encoded_images = re.findall(r'href="data:image/jpeg;base64,([^"]*)"', result.out)
    images = [base64.b64decode(encoded) for encoded in encoded_images]
    return Drawing(svg=result.out, images=images, warnings=result.err)


def colour_at(jpeg, fraction_across):
    """Return the colour at a point halfway down a JPEG, with each channel rounded to 0 or 255."""
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")
    pixel = image.getpixel((int(image.width * fraction_across), image.height // 2))
    return tuple(255 if channel > 127 else 0 for channel in pixel)


def lint_ids(path):
    """Return the id of each thing that lint finds in a map."""
    return [finding["id"] for finding in run_cover("lint", path, "--json").json["findings"]]


@pytest.mark.parametrize("form", ["image", "export", "base", "image of an export", "converted"])
def test_the_art_lies_under_its_own_squares_which_are_named(form):
    write("maps/art.png", ART)
    with_image = map_with_image("art.png", "maps/m.yaml")
    export = export_with_image(base64.b64encode(ART).decode())
    assert run_cover("convert", with_image, "-o", "again.yaml").code == 0
    paths = {
        "image": with_image,
        "export": export,
        "base": write("b.yaml", f"base: {export}"),
        "image of an export": map_with_image(export, "i.yaml"),
        "converted": "again.yaml",
    }

    drawing = draw(paths[form])
    assert ">C2</text>" in drawing.svg
    assert drawing.warnings == ""
    (whole,) = drawing.images
    assert colour_at(whole, 0.45) == RED
    assert colour_at(whole, 0.55) == BLUE

    (last_column,) = draw(paths[form], "--window", "D1:D2").images
    assert colour_at(last_column, 0.1) == BLUE


@pytest.mark.parametrize("options", [["--no-art"], ["--as", "A"]])
def test_it_can_be_left_out_and_the_players_never_get_it(options):
    path = map_with_image(write("art.png", ART))
    assert draw(path, *options).images == []


def saved(image, name, **options):
    """Write an image to a file, with some of Pillow's options, and return its path."""
    image.save(name, **options)
    return name


@pytest.mark.parametrize(("orientation", "degrees"), [(3, 180), (6, 90), (8, 270)])
def test_a_photograph_is_turned_the_way_up_that_its_exif_says(orientation, degrees):
    as_stored = Image.open(io.BytesIO(ART)).convert("RGB").rotate(degrees, expand=True)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    (image,) = draw(map_with_image(saved(as_stored, "photo.jpg", exif=exif))).images
    assert colour_at(image, 0.25) == RED
    assert colour_at(image, 0.75) == BLUE


def test_a_window_on_the_last_row_has_only_the_bottom_of_the_art():
    art = Image.new("RGB", (40, 80), RED)
    art.paste(BLUE, (0, 60, 40, 80))
    path = write("m.yaml", f"image: {saved(art, 'art.png')}\nsize: [2, 4]\n")
    (last_row,) = draw(path, "--window", "A4:B4").images
    assert colour_at(last_row, 0.5) == BLUE


def test_what_is_transparent_is_drawn_white():
    clear = Image.new("RGBA", (40, 20), (0, 0, 0, 0))
    (image,) = draw(map_with_image(saved(clear, "art.png"))).images
    assert colour_at(image, 0.5) == (255, 255, 255)


def test_only_its_pixels_are_embedded():
    path = map_with_image(write("art.png", ART + b"a secret"))
    (image,) = draw(path).images
    assert b"secret" not in image


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("gone.png", None, "no such file"),
        (".", None, "no such file"),
        ("https://maps.invalid/a.png", None, "nothing is fetched"),
        ("art.png", ART[:300], "damaged"),
        ("art.png", vast_png(), "past the limit"),
        ("art.png", b"password", "not a PNG"),
        ("art.svg", b"<svg><script/></svg>", "not a PNG"),
        ("art.json", b'{"password": 1}', "no image"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_image_gets_a_warning_and_a_picture_without_it(name, content, reason):
    if content:
        write(name, content)
    path = map_with_image(name)
    drawing = draw(path)
    assert drawing.images == []
    assert "warning: m.yaml:1" in drawing.warnings
    assert reason in drawing.warnings
    assert "password" not in drawing.warnings
    assert run_cover("show", path).err == ""
    assert lint_ids(path) == ["bad-image"]


@pytest.mark.parametrize("image", ["not base64", "AAAA", "竜"])
def test_an_export_with_a_bad_image_gets_a_warning_and_a_picture_without_it(image):
    drawing = draw(export_with_image(image))
    assert drawing.images == []
    assert "warning" in drawing.warnings


def test_lint_does_not_follow_an_image_out_of_the_repository():
    write("outside.png", ART)
    map_with_image("../outside.png", "repository/m.yaml")
    os.chdir("repository")
    assert lint_ids("m.yaml") == ["outside-root"]
    assert run_cover("lint", "m.yaml", "--root", "..").code == 0


def test_png_is_the_same_picture_and_never_replaces_the_map_or_its_art():
    path = map_with_image(write("art.png", ART))
    assert run_cover("show", path, "--png", "out.png", "--svg", "out.svg").code == 0
    image = Image.open("out.png").convert("RGB")
    svg_width = re.search('width="([0-9]+)', Path("out.svg").read_text("utf-8")).group(1)
    assert image.width == 2 * int(svg_width)

    red, green, blue = image.getpixel((300, 200))
    assert red > 200
    assert max(green, blue) < 60

    caption = image.crop((0, image.height - 80, image.width, image.height))
    darkest, _lightest = caption.convert("L").getextrema()
    assert darkest < 100, "the words below the map were not drawn"

    assert "not a picture" in refusal("show", path, "--png", path)
    assert "own picture" in refusal("show", path, "--png", "art.png")


def test_the_players_picture_does_not_replace_it():
    path = map_with_image(write("art.png", ART))
    assert "own picture" in refusal("show", path, "--as", "A", "--png", "art.png")
