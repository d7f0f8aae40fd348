"""Each limit of docs/limits.md, passed by as little as can be arranged, under a cap on memory and time."""

import json
import struct
import subprocess
import zlib

import pytest
from service import CAUSTIC

CAPS = ["prlimit", f"--data={3 << 30}", "--cpu=60"]
MEGABYTE = 1 << 20


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(bytes(2))) + chunk(b"IEND")


def progressive_jpeg(scans):
    """One grey block, whose first scan is repeated."""

    def segment(marker, body):
        return bytes([0xFF, marker]) + struct.pack(">H", len(body) + 2) + body

    tables = segment(0xDB, bytes([0] + [1] * 64)) + segment(0xC4, bytes([0, 1] + [0] * 16))
    frame = segment(0xC2, bytes([8, 0, 8, 0, 8, 1, 1, 0x11, 0]))
    return b"\xff\xd8" + tables + frame + (segment(0xDA, bytes([1, 1, 0, 0, 0, 0])) + b"\x7f") * scans + b"\xff\xd9"


def blank(options):
    return f"apply --size 8x8 {options}", {}


def picture(file):
    return "apply in -o out.png", {"in": file}


def shader(body="", before="", header=None, options="", files=None):
    comment = f"/*{json.dumps({'CAUSTIC': 1, **header})}*/\n" if header else ""
    source = f"{comment}{before}\nvoid main() {{ float x = gl_FragCoord.x;\n{body}\ngl_FragColor = vec4(x); }}"
    return f"apply --size 8x8 -o out.png -e e.glsl {options}", {"e.glsl": source, **(files or {})}


def table(text):
    return "apply --size 8x8 -o out.png -e lut -p table=t.cube", {"t.cube": text}


def scene(source, options="", files=None):
    return f"render s.swift -o out.png {options}", {"s.swift": source, **(files or {})}


def view(body, members="", options=""):
    return scene(f"struct Root: View {{\n{members}\nvar body: some View {{\n{body}\n}} }}", options)


def canvas(body):
    return scene(f"Canvas {{ context, size in\n{body}\n}}.frame(width: 8, height: 8)")


def lines(count, line):
    return "\n".join(line.format(n=number, next=number + 1) for number in range(count))


def calls(depth, body):
    return (
        f"float f0(float x) {{ return sin(x); }}\n{lines(depth, 'float f{next}(float x) {{ return ' + body + '; }}')}"
    )


def targets(count, **keys):
    return {"PASSES": [{"TARGET": f"t{number}", **keys} for number in range(count)] + [{}]}


SQUARE = "Path(CGRect(x: 0, y: 0, width: 4, height: 4))"
READS = lines(5, "x += texture(t{n}, vec2(x)).x;")
COUNTER = "@State var n = 0"

# What is tried, and how the message gives the limit.
CASES = {
    "pixels": (lambda: picture(png(16384, 16385)), "268435456"),
    "side": (lambda: picture(png(1_000_001, 1)), "1000000"),
    "side of a JPEG": (lambda: blank("--size 65501x1 -o out.jpg"), "65500"),
    "side of a GIF": (lambda: blank("--size 65536x1 -o out.gif"), "65535"),
    "side of a WebP": (lambda: blank("--size 16384x1 -o out.webp"), "16383"),
    "side of a video": (lambda: blank("--size 16002x2 --duration 1 -o out.mp4"), "16000"),
    "frames": (lambda: blank("--duration 10000.001 --fps 1000 -o out.rgba"), "10000000"),
    "duration": (lambda: blank("--duration 31622401 --fps 0.001 -o out.rgba"), "year"),
    "frame rate": (lambda: blank("--duration 1 --fps 1000.1 -o out.rgba"), "1000"),
    "frame of a GIF": (lambda: blank("--duration 1312 --fps 0.001524 -o out.gif"), "655"),
    "file of a picture": (lambda: picture((png(1, 1), 2047 * MEGABYTE + 1)), "2047 MB"),
    "scans": (lambda: picture(progressive_jpeg(501)), "500"),
    "source": (lambda: shader(" " * MEGABYTE), "1 MB"),
    "includes": (
        lambda: shader(before=lines(17, '#include "{n}"'), files={str(n): " " * (MEGABYTE - 9) for n in range(17)}),
        "16 MB",
    ),
    "nested includes": (
        lambda: shader(before='#include "0"', files={str(n): f'#include "{n + 1}"' for n in range(65)} | {"65": ""}),
        "64",
    ),
    "tokens": (lambda: shader("m20", "#define m0 x++;\n" + lines(20, "#define m{next} m{n} m{n}")), "2000000"),
    "nested macros": (lambda: shader("m201", "#define m0 x++;\n" + lines(201, "#define m{next} m{n}")), "200"),
    "instructions": (lambda: shader("x = f18(x);", calls(18, "f{n}(f{n}(x))")), "2000000"),
    "nested calls": (lambda: shader("x = f256(x);", calls(256, "f{n}(x)")), "256"),
    "variables": (lambda: shader("float a[65537]; a[int(x)] = x; x = a[1];"), "65536"),
    "uniforms": (lambda: shader("x = u_a[int(x)].x;", "uniform vec4 u_a[1025];"), "16384"),
    "samplers": (
        lambda: shader(lines(17, "x += texture(u_s{n}, vec2(x)).x;"), lines(17, "uniform sampler2D u_s{n};")),
        "16",
    ),
    "passes": (lambda: shader(header=targets(64)), "64"),
    "targets": (lambda: shader(READS, "", targets(5), "--max-pixels 64"), "256"),
    "feedback": (lambda: shader(READS, "", targets(5, PERSISTENT=True), "--fps 10 --time 10000.1"), "100000"),
    "cube": (lambda: table("LUT_3D_SIZE 257\n0 0 0"), "256"),
    "curves": (lambda: table("LUT_1D_SIZE 65537\n0 0 0"), "65536"),
    "header's list": (lambda: shader(header={"INPUTS": [{"NAME": f"a{n}"} for n in range(1025)]}), "1024"),
    "header's expression": (lambda: shader(header=targets(1, WIDTH="1" + "+1" * 500)), "1000"),
    "early exits": (lambda: shader(lines(2001, "if (x == {n}.) return;")), "2000"),
    "operations": (
        lambda: shader(
            f"mat4 m = mat4(gl_FragCoord, x * gl_FragCoord, vec4(x), vec4(1, 2, 3, x)); {'m *= m;' * 40000} x = m[0].x;"
        ),
        "4000000",
    ),
    "loop": (lambda: shader("for (int i = 0; i < int(x) + (1 << 27); i++) x = fract(x * 1.1);"), "268435456"),
    "views": (lambda: scene("ZStack { ForEach(0..<1_000_001) { _ in Color.red } }"), "1000000"),
    "nested views": (
        lambda: scene("(0..<2001).reduce(AnyView(Color.red)) { view, _ in AnyView(view.padding(0)) }"),
        "2000",
    ),
    "rounds": (lambda: view('Text("a").onChange(of: n, initial: true) { if n < 101 { n += 1 } }', COUNTER), "100"),
    "transactions": (
        lambda: view('Text("\\(n)").onAppear { for _ in 0...10000 { withAnimation { n += 1 } } }', COUNTER),
        "10000",
    ),
    "timed actions": (
        lambda: view(
            'Text("a").onAppear { for _ in 0...100001 { DispatchQueue.main.asyncAfter(deadline: .now() + 1) {} } }',
            options="--time 1",
        ),
        "100000",
    ),
    "frames of a view": (
        lambda: view(
            "Color.red.frame(width: 1, height: 1)"
            ".onReceive(Timer.publish(every: 0.1, on: .main, in: .common).autoconnect()) { _ in n += 1 }",
            COUNTER,
            "--fps 10 --time 10000.3",
        ),
        "100000",
    ),
    "taps": (lambda: scene('Button("a") {}', "--tap a@1 " * 10001), "10000"),
    "operations in a shape": (
        lambda: scene("(0..<10001).reduce(AnyShape(Circle())) { shape, _ in AnyShape(shape.union(Circle())) }"),
        "10000",
    ),
    "points of a mesh": (
        lambda: scene(
            "MeshGradient(width: 257, height: 256, points: Array(repeating: [0, 0], count: 65792), "
            "colors: Array(repeating: .red, count: 65792))"
        ),
        "65536",
    ),
    "QR code": (lambda: scene('QRCode(String(repeating: "a", count: 2332))'), "2331"),
    "side of a view": (lambda: scene("Color.red.frame(width: 32767, height: 1)"), "32766"),
    "filters": (lambda: canvas(f"for _ in 0...100 {{ context.clip(to: {SQUARE}) }}"), "100"),
    "text": (lambda: scene('Text(String(repeating: "a", count: 1_000_001))'), "1000000"),
    "dashes": (lambda: canvas(f"context.stroke({SQUARE}, with: .color(.red), style: .init(dash: [7e-6]))"), "1000000"),
    "scene": (lambda: scene("Color.red".ljust(4 * MEGABYTE + 1)), "4 MB"),
    "data": (lambda: scene("Color.red", "--data d", {"d": (b"{}", 256 * MEGABYTE + 1)}), "256 MB"),
    "brackets": (lambda: scene("(" * 501 + "Color.red" + ")" * 501), "500"),
    "chain": (lambda: scene('Text("\\(1' + " + 1" * 2001 + ')")'), "2000"),
    "recursion": (lambda: view('Text("\\(f(2001))")', "func f(_ n: Int) -> Int { n == 0 ? 0 : f(n - 1) }"), "2000"),
    "parts": (lambda: scene("Color.red.animation(.linear" + ".delay(1)" * 101 + ", value: 1)"), "100"),
    "steps": (lambda: view('let _ = f(); Text("a")', "func f() { for _ in 0...10_000_000 {} }"), "10000000"),
    "memory": (lambda: scene('Text("\\(String(repeating: "a", count: 512 << 20).count)")'), "512 MB"),
}


@pytest.mark.parametrize("name", CASES)
def test_a_limit_is_named_when_it_is_passed(name, tmp_path):
    make, limit = CASES[name]
    arguments, files = make()
    for file, content in files.items():
        start, size = content if isinstance(content, tuple) else (content, None)
        with (tmp_path / file).open("wb") as output:
            output.write(start.encode() if isinstance(start, str) else start)
            output.truncate(size)

    command = [*CAPS, CAUSTIC, *arguments.split(), "--backend", "cpu"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert run.returncode in (1, 2), run.stderr
    assert limit in run.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(files)
