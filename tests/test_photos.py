"""Reducing a picture's colours, from the file to the exports."""

import io
import json
import runpy
import struct
import zipfile
import zlib
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, PngImagePlugin

from kmeans_gui import Refusal, Run, assign, cli, cluster, repaint, save
from kmeans_gui.data.readers.reader_registry import read_table
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.colour_spaces import COLOUR_SPACES
from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.progress import Cancelled

NOISE = np.random.default_rng(0).integers(256, size=(12, 20, 3), dtype=np.uint8)
SECRET = "Eleven Quince Lane"


@pytest.fixture
def photo(tmp_path):
    def write(pixels=NOISE, name="photo.png", **options):
        image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)
        image.save(tmp_path / name, **options)
        return tmp_path / name

    return write


def rows_of(path):
    return np.column_stack([column.numbers for column in read_table(path).columns])


def opened(path, mode="RGB"):
    with Image.open(path) as image:
        return image.mode, np.asarray(image.convert(mode))


def test_china_in_sixteen_colours(tmp_path):
    path = Path(find_spec("sklearn").origin).parent / "datasets" / "images" / "china.jpg"
    result, original = cluster(path, 16), opened(path)[1].astype(float)
    unrounded = np.square(result.centres[result.labels] - original.reshape(-1, 3)).mean()
    assert unrounded <= 114.5
    save(result, tmp_path / "reduced.png")
    mode, written = opened(tmp_path / "reduced.png")
    mse, reduced = np.square(written - original).mean(), repaint(result)
    assert mode == "P" and len(np.unique(written.reshape(-1, 3) @ [65536, 256, 1])) == 16
    assert (reduced.mse, reduced.unrounded_mse) == pytest.approx((mse, unrounded))
    assert reduced.psnr == pytest.approx(10 * np.log10(255**2 / mse))
    assert reduced.compression_ratio == 427 * 640 * 24 / (427 * 640 * 4 + 16 * 24)


@pytest.mark.parametrize("suffix", ["png", "bmp", "tif", "webp"])
def test_pixels_become_rows(photo, suffix):
    assert np.array_equal(rows_of(photo(name=f"a.{suffix}", lossless=True)), NOISE.reshape(-1, 3))


@pytest.mark.parametrize("suffix", ["png", "tif", "webp", "jpg"])
def test_a_photo_is_turned_upright(photo, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    plain = read_table(photo(name=f"a.{suffix}", lossless=True)).picture.pixels
    turned = read_table(photo(name=f"b.{suffix}", lossless=True, exif=exif)).picture.pixels
    assert np.array_equal(turned, np.rot90(plain, -1))


def test_grey_palette_and_deep_pictures(photo):
    grey = NOISE[..., 0]
    assert np.array_equal(rows_of(photo(grey)), grey.reshape(-1, 1))
    assert np.array_equal(rows_of(photo(grey > 99)), 255 * (grey.reshape(-1, 1) > 99))
    indexed = Image.fromarray(NOISE).quantize(7)
    assert np.array_equal(rows_of(photo(indexed)), np.reshape(indexed.convert("RGB"), (-1, 3)))
    deep = grey.astype(np.uint16) * 200 + 3
    for name in ("deep.png", "deep.tif"):
        assert np.array_equal(rows_of(photo(deep, name)), deep.reshape(-1, 1) / 257)
    reduced = repaint(cluster(photo(deep), 4, colour_space="lab"))
    assert (reduced.palette == reduced.palette[:, :1]).all() and reduced.bits_per_pixel == 16


@pytest.mark.parametrize("array", [NOISE / 255, NOISE.astype(int), NOISE.astype(np.uint16) * 257])
def test_arrays_of_any_scale_are_the_same_picture(array):
    assert np.array_equal(repaint(cluster(array, 3)).pixels, repaint(cluster(NOISE, 3)).pixels)


def test_a_table_that_begins_like_a_bitmap_is_still_a_table(tmp_path):
    (tmp_path / "a.csv").write_text("BMI,waist (cm),(age)\n21,80,30\n25,90,41\n")
    assert read_table(tmp_path / "a.csv").picture is None


@pytest.mark.parametrize("soft", [False, True])
def test_transparent_pixels_are_not_clustered_and_stay_so(photo, tmp_path, soft):
    alpha = np.where(NOISE[..., 1] < 80, 0, NOISE[..., 2] | 1 if soft else 255).astype(np.uint8)
    result = cluster(photo(np.dstack([NOISE, alpha])), 40)
    assert np.array_equal(result.labels.reshape(alpha.shape) < 0, alpha == 0)
    assert pytest.approx(cluster(NOISE[alpha > 0], 40).J) == result.J
    save(result, tmp_path / "a.kmeans")
    save(cluster(tmp_path / "a.kmeans"), tmp_path / "out.png")
    mode, written = opened(tmp_path / "out.png", "RGBA")
    assert mode == "P" and np.array_equal(written, repaint(result).pixels)
    assert np.array_equal(written[..., 3], alpha)


def test_another_picture_is_assigned_in_the_same_colour_space():
    result, alpha = cluster(NOISE, 5, colour_space="lab"), np.full((12, 20), 255, np.uint8)
    alpha[0] = 0
    labels = assign(result, np.dstack([NOISE, alpha]))
    assert (labels[:20] == -1).all() and np.array_equal(labels[20:], result.labels[20:])


def test_more_colours_than_a_png_can_index(tmp_path):
    result = cluster(np.random.default_rng(1).random((20, 20, 3)), 257, "first")
    save(result, tmp_path / "out.png")
    mode, written = opened(tmp_path / "out.png")
    assert mode == "RGB" and np.array_equal(written, repaint(result).pixels)


def test_cielab_has_the_usual_values_and_comes_back():
    lab = COLOUR_SPACES["lab"]
    found = lab.from_levels(np.array([[255.0, 255, 255], [255, 0, 0], [0, 0, 255]]))
    usual = [[100, 0, 0], [53.24, 80.09, 67.20], [32.30, 79.19, -107.86]]
    assert found == pytest.approx(np.array(usual), abs=0.03)
    levels = NOISE.reshape(-1, 3).astype(float)
    assert lab.to_levels(lab.from_levels(levels)) == pytest.approx(levels, abs=1e-6)


def test_position_parts_regions_of_one_colour(tmp_path):
    stripes = np.zeros((6, 30, 3), np.uint8)
    stripes[:, 10:20] = 255
    result = cluster(stripes, 3, position=1, colour_space="lab")
    assert result.columns == ["L*", "a*", "b*", "x", "y"]
    assert repaint(result).labels[0].tolist() == [0] * 10 + [1] * 10 + [2] * 10
    assert np.array_equal(repaint(result).pixels, stripes) and repaint(result).psnr == np.inf
    save(result, project := tmp_path / "a.kmeans")
    assert cluster(project).J == result.J
    assert pytest.approx(4 * result.J) == cluster(project, position=2).J


@pytest.mark.parametrize("method", [name for name in METHODS if name != "kprototypes"])
def test_a_large_picture_is_sampled_but_repainted_whole(monkeypatch, method):
    monkeypatch.setattr(limits, "MOST_PIXEL_ROWS", 100)
    stripes = np.zeros((19, 19, 3), np.uint8)
    stripes[:, ::2], stripes[:, 1::2] = (200, 30, 30), (10, 10, 90)
    result = cluster(stripes, 2, method=method)
    assert result.rows == 100 and "2 × 2" in result.notes[0]
    assert np.array_equal(repaint(result).pixels, stripes)


def test_a_sample_finds_what_little_is_not_transparent(monkeypatch):
    monkeypatch.setattr(limits, "MOST_PIXEL_ROWS", 4)
    pixels = np.zeros((19, 19, 4), np.uint8)
    pixels[3, 17] = 9, 8, 7, 255
    assert np.array_equal(repaint(cluster(pixels, 1)).pixels, pixels)


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp", "tif", "webp"])
def test_a_picture_cut_short_is_refused(photo, suffix):
    path = photo(name=f"a.{suffix}")
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(Refusal, match="damaged or cut short"):
        read_table(path)


@pytest.mark.parametrize("side", [9_000, 10_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(photo, side):
    data = bytearray((path := photo()).read_bytes())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    path.write_bytes(data)
    with pytest.raises(Refusal, match="more than 80,000,000 pixels"):
        read_table(path)


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (NOISE, {"columns": ["red"]}, "cannot be changed"),
        (NOISE, {"exclude": [1]}, "cannot be changed"),
        (NOISE[0], {"colour_space": "lab"}, "only to pictures"),
        (np.zeros((2, 2, 4), np.uint8), {}, "wholly transparent"),
        (NOISE - 1.5, {}, "from 0 to 1"),
        (NOISE * np.nan, {}, "from 0 to 1"),
    ],
)
def test_refusals(data, options, message):
    with pytest.raises(Refusal, match=message):
        cluster(data, 2, **options)


def test_decoding_can_be_cancelled(photo):
    path, shares = photo(np.tile(NOISE, (30, 30, 1)), "a.jpg", quality=100), []

    def progress(share):
        shares.append(share)
        if 0.1 < share < 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        read_table(path, progress=progress)
    assert max(shares) < 0.5


@pytest.mark.parametrize("name", ["photo.jpg", "photo.png"])
def test_no_export_or_project_holds_metadata(photo, tmp_path, name):
    exif, texts = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: SECRET, ExifTags.GPS.GPSAltitude: 7.5}
    texts.add_text("Location", SECRET)
    path = photo(name=name, exif=exif, pnginfo=texts, comment=SECRET)
    assert path.read_bytes().count(SECRET.encode()) == 2
    run = Run(path, 2, max_iter=1)
    run.finish()
    wide = ("svg", "gif", "html", "docx", "py", "csv") if name == "photo.jpg" else ()
    for suffix in ("png", "kmeans", *wide):
        save(run, out := tmp_path / f"out.{suffix}", sections=["picture", "data", "reproduce"])
        contents = [out.read_bytes()]
        if zipfile.is_zipfile(out):
            with zipfile.ZipFile(out) as archive:
                contents += map(archive.read, archive.namelist())
        assert not any(SECRET.encode() in content for content in contents), suffix
    with Image.open(io.BytesIO((tmp_path / "out.png").read_bytes())) as written:
        assert not written.getexif() and not written.info


def test_the_command_line(photo, tmp_path, capsys):
    path, out, csv = photo(), tmp_path / "out.png", tmp_path / "palette.csv"
    words = ["run", str(path), "-k", "4", "--colour-space", "lab", "--json", "--out", str(out)]
    assert cli.main([*words, "--figure", "picture", "--out", str(csv), "--table", "palette"]) == 0
    record, written = json.loads(capsys.readouterr().out), opened(out)[1]
    codes = ["#" + colour.tobytes().hex() for colour in written.reshape(-1, 3)]
    assert codes == [record["palette"][label - 1] for label in record["labels"]]
    assert record["mse"] == pytest.approx(np.square(written - NOISE.astype(float)).mean())
    assert all(code in csv.read_text("utf-8") for code in record["palette"])
    for figure in ("palette", "strip"):
        assert cli.main([*words, "--figure", figure]) == 0
        assert opened(out)[1].shape[:2] == (787, 1260)


@pytest.mark.parametrize("from_file", [True, False])
def test_the_script_gives_the_same_clusters(photo, tmp_path, from_file):
    pixels = np.dstack([NOISE, np.where(NOISE[..., 0] < 30, 0, 255).astype(np.uint8)])
    result = cluster(photo(pixels) if from_file else pixels, 3, colour_space="lab", position=0.5)
    save(result, tmp_path / "again.py")
    again = runpy.run_path(str(tmp_path / "again.py"))["result"]
    assert np.array_equal(again.labels, result.labels) and again.J == result.J
