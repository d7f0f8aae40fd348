"""Animation and video, beside ffmpeg and Chromium."""

import json
import re
import subprocess
from pathlib import Path

from measure import (
    BACKENDS,
    CAUSTIC,
    FFMPEG,
    PEERS,
    PROGRAMS,
    ROOT,
    VULKAN,
    Command,
    compare,
    libplacebo_water,
    milliseconds,
    photograph,
    print_table,
    run_once,
)
from views import previous

# What Caustic asks of x264 by default.
ENCODING = ["-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-c:a", "copy", "-movflags", "+faststart"]
LABEL = """Text("On the dunes").font(.system(size: 64, weight: .bold)).foregroundStyle(.white).padding(24)
    .background(.black.opacity(0.6), in: RoundedRectangle(cornerRadius: 20))"""


def raw() -> None:
    """Each side decodes the photograph once, and writes its frames to /dev/null."""
    still, frames = photograph(), 60
    graph = f"format=rgba,loop={frames - 1}:1,{libplacebo_water()}"
    peer: Command = [
        *FFMPEG,
        *VULKAN,
        "-i",
        still,
        "-vf",
        graph,
        "-frames:v",
        str(frames),
        "-f",
        "rawvideo",
        "/dev/null",
    ]
    options = ["-e", "water", "--duration", str(frames / 30), "--format", "rgba", "-o", "/dev/null"]
    ours: list[Command] = [[CAUSTIC, "apply", still, *options, "--backend", name] for name in BACKENDS]
    runs = compare([peer, *ours], rounds=5)
    rows = [
        [name, milliseconds(run.seconds), milliseconds(run.seconds / frames), f"{runs[0].seconds / run.seconds:.1f}"]
        for name, run in zip(["ffmpeg with libplacebo", *(f"Caustic, {name}" for name in BACKENDS)], runs, strict=True)
    ]
    print_table(f"{frames} raw frames of water", ["Program", "Time", "A frame", "Ratio"], rows)


def panning(seconds: int, size: tuple[int, int]) -> Path:
    """A camera's sweep over a photograph, with a tone."""
    path, (width, height) = Path(f"pan-{seconds}-{size[0]}.mp4"), size
    sweep = f"loop=-1:1,setpts=N/30/TB,crop={width}:{height}:(iw-ow)*(1-cos(t/2))/2:0,scale=out_color_matrix=bt709"
    inputs: Command = ["-i", photograph(size=(width * 5 // 4, height)), "-f", "lavfi", "-i", "sine"]
    options = ["-t", str(seconds), "-r", "30", "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-preset", "veryfast"]
    subprocess.run([*FFMPEG, *inputs, "-vf", sweep, *options, path], check=True)
    return path


def video() -> None:
    clip, frames = panning(4, (1920, 1080)), 120
    water = f"{libplacebo_water()},scale=out_color_matrix=bt709,format=yuv420p"
    commands: dict[str, Command] = {
        "ffmpeg, with no effect": [*FFMPEG, "-i", clip, *ENCODING, "plain.mp4"],
        "Caustic, with no effect": [CAUSTIC, "apply", clip, "-o", "same.mp4"],
        "ffmpeg with libplacebo": [*FFMPEG, *VULKAN, "-i", clip, "-vf", water, *ENCODING, "peer.mp4"],
    }
    for name in BACKENDS:
        # The peer's water stands still, and moving water would give the encoder more to do.
        effect = ["-e", "water", "-p", "speed=0", "--backend", name]
        commands[f"Caustic, {name}"] = [CAUSTIC, "apply", clip, "-o", f"{name}.mp4", *effect]
    runs = compare(list(commands.values()), rounds=3)
    rows = [
        [name, f"{frames / run.seconds:.1f}", *(f"{other.seconds / run.seconds:.2f}" for other in (runs[2], runs[0]))]
        for name, run in zip(commands, runs, strict=True)
    ]
    print_table("MP4 to MP4", ["Program", "Frames a second", "Beside libplacebo", "Beside no effect"], rows)


def label() -> None:
    """ffmpeg is given the label as a picture of its own size, which Caustic draws beforehand."""
    clip, frames = panning(8, (1920, 1080)), 240
    Path("label.swift").write_text(LABEL)
    run_once([CAUSTIC, "render", "label.swift", "-o", "label.png"])
    centred = ["-i", "label.png", "-filter_complex", "overlay=(W-w)/2:(H-h)/2"]
    peer: Command = [*FFMPEG, "-i", clip, *centred, *ENCODING, "peer.mp4"]
    runs = compare([peer, [CAUSTIC, "apply", clip, "-o", "ours.mp4", "--overlay", "label.swift"]], rounds=15)
    rows = [
        [
            name,
            f"{frames / run.seconds:.1f}",
            f"{runs[0].seconds / run.seconds:.2f}",
            f"{psnr_of_top(output, clip):.1f} dB",
        ]
        for name, output, run in zip(["ffmpeg's `overlay`", "Caustic"], ["peer.mp4", "ours.mp4"], runs, strict=True)
    ]
    print_table("A label on a clip", ["Program", "Frames a second", "Ratio", "PSNR away from the label"], rows)


def psnr_of_top(clip: str, original: Path) -> float:
    graph = "[0]crop=iw:400:0:0[a];[1]crop=iw:400:0:0[b];[a][b]psnr"
    command: Command = ["ffmpeg", "-i", clip, "-i", original, "-filter_complex", graph, "-f", "null", "-"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return float(re.findall(r"average:([0-9.]+)", report)[-1])


def length() -> None:
    """The peak is that of the largest process, which may be ffmpeg."""
    size, rows = (640, 360), []
    clips = [panning(seconds, size) for seconds in (3, 30)]
    Path("frames").mkdir(exist_ok=True)
    for output in ["out.gif", "out.apng", "out.webp", "out.mp4", "out.webm", "frames/%04d.png", "out.rgba"]:
        short, long = compare(
            [[CAUSTIC, "apply", clip, "-e", "water", "-o", output, "--overwrite"] for clip in clips], rounds=1
        )
        memory = [f"{run.megabytes:.0f} MB" for run in (short, long)]
        rows.append([Path(output).suffix[1:], f"{900 / long.seconds:.0f}", *memory])
    print_table("Ten times the frames", ["Format", "Frames a second", "Peak for 90", "Peak for 900"], rows)


def play(piece: str, frames: int, scale: float, program: Path = PROGRAMS / "view-benchmark") -> Command:
    sink = Path("null.rgba")
    if not sink.is_symlink():
        sink.symlink_to("/dev/null")
    return [program, "play", piece, str(frames), str(scale), sink]


def gallery() -> None:
    """A piece with no page of its own is held to Chromium's quickest page, which shows one moving square."""
    frames = 72
    pieces = re.findall(r'"([a-z-]+)": ', (ROOT / "Examples/Animations/AnimationGallery.swift").read_text())
    peer: Command = [*PEERS, ROOT / "Benchmarks/chromium_frames.py", str(frames)]
    rates = json.loads(subprocess.check_output(peer))
    rows = []
    for piece in pieces:
        runs = compare([play(piece, frames, 2, previous("view-benchmark")), play(piece, frames, 2)], rounds=5)
        old, new = (frames / run.seconds for run in runs)
        chromium = rates.get(piece, rates["square"])
        beside = [f"{chromium:.1f}" if piece in rates else f"under {chromium:.1f}", f"{new / chromium:.1f}"]
        rows.append([piece, f"{new:.0f}", f"{old:.0f}", f"{new / old:.1f}", *beside])
    print_table(
        "The gallery at 1280×720", ["Piece", "Frames a second", "0.1.0's", "Ratio", "Chromium's", "Ratio"], rows
    )


def marathon() -> None:
    run_once(play("badge", 1, 0.5))  # Compiling its shader takes more memory than the frames do.
    rows = [
        [piece, *(f"{run_once(play(piece, frames, 0.5)).megabytes:.0f} MB" for frames in (1000, 10_000))]
        for piece in ("badge", "embers", "typewriter", "wheel-and-wave")
    ]
    print_table("Ten thousand frames", ["Piece", "Peak for 1,000", "Peak for 10,000"], rows)
