"""Cross-compile pygame-ce for ARM64 against the system's SDL.

The published ARM64 wheel brings an SDL of its own, which lacks the devices' video drivers.
Only pygame-ce's C modules are needed, so each is one call of the compiler.
"""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.port import fetch

GLIBC = "2.30"
SINGLE_FILES = (
    "base bufferproxy color constants display draw event image joystick key math mouse "
    "pixelarray pixelcopy rwobject surflock system time window _sdl2/controller"
)
MODULES = {name: name for name in SINGLE_FILES.split()} | {
    "rect": "rect pgcompat_rect",
    "mask": "mask bitmask",
    "surface": "surface alphablit surface_fill simd_blitters_sse2 simd_blitters_avx2 "
    "simd_surface_fill_sse2 simd_surface_fill_avx2",
    "transform": "transform rotozoom scale2x simd_transform_sse2 simd_transform_avx2",
    "imageext": "imageext",
    "font": "font",
    "mixer": "mixer",
    "mixer_music": "music",
}
LIBRARIES = {"imageext": "image", "font": "ttf", "mixer": "mixer", "mixer_music": "mixer"}


def build_pygame(source: Path, python: Path) -> Path:
    """Build the `pygame` package, but for the modules that are built already."""
    package = fetch.WORK / "site" / "pygame"
    zig, sdl = fetch.tools(), fetch.sdl()
    libraries = sdl / "usr/lib/aarch64-linux-gnu"
    includes = [
        source / "src_c",
        python / "include/python3.11",
        sdl / "usr/include",
        sdl / "usr/include/SDL2",
        sdl / "usr/include/aarch64-linux-gnu",
    ]
    flags = [
        *("-target", f"aarch64-linux-gnu.{GLIBC}", "-shared", "-fPIC", "-O3", "-s", "-DNDEBUG"),
        *("-DPG_ENABLE_ARM_NEON=1", "-fno-strict-aliasing", "-fwrapv"),
        *("-Wno-implicit-function-declaration", "-Wno-incompatible-pointer-types"),
        *fetch.run(zig, "buildconfig/get_version.py", "--macros", cwd=source).split(),
        *(f"-I{folder}" for folder in includes),
    ]

    def compile_module(name: str) -> None:
        target = package / f"{name}.so"
        inputs = [source / "src_c" / f"{file}.c" for file in MODULES[name].split()]
        inputs.append(libraries / "libSDL2-2.0.so.0")
        if name in LIBRARIES:
            inputs.append(libraries / f"libSDL2_{LIBRARIES[name]}-2.0.so.0")
        if not target.exists():
            print(f"Compiling pygame.{name}", flush=True)
            fetch.run(zig, "-m", "ziglang", "cc", *flags, *inputs, "-o", target)

    (package / "_sdl2").mkdir(parents=True, exist_ok=True)
    # Upstream's file imports modules that need a newer SDL. Empty, it lets the pad's module load.
    (package / "_sdl2" / "__init__.py").touch()
    for pattern in ("*.py", "pygame_icon.bmp"):  # not its font, which the game does not use
        for file in (source / "src_py").glob(pattern):
            shutil.copy(file, package)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(compile_module, MODULES))
    return package
