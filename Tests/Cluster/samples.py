"""Jobs whose results follow from a formula."""

import io

from PIL import Image

RAW = {"format": "rgba"}
SIDE = 32


def png(color, side=SIDE):
    file = io.BytesIO()
    Image.new("RGB", (side, side), color).save(file, "PNG")
    return file.getvalue()


def color_of(number):
    return number % 256, number // 256 % 256, 40


def pixels(color, side=SIDE):
    return bytes([*color, 255]) * side * side


def inversion(number):
    """The job, its files and its result."""
    job = {"input": "photo", "effects": [{"name": "invert"}], "output": RAW}
    return job, {"photo": png(color_of(number))}, pixels([255 - part for part in color_of(number)])


def laborious(side):
    """It comes out green, after about a second for each 4,000 pixels."""
    source = """void main() {
        float x = v_tex_coord.x * v_tex_coord.y;
        for (int i = 0; i < 60000; i++) x = sin(x + float(i));
        gl_FragColor = vec4(step(2.0, x), 1, 0, 1);
    }"""
    return {"size": [side, side], "effects": [{"source": source}], "output": RAW}


ENDLESS = laborious(4096)
