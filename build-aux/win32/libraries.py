#!/usr/bin/env python3
"""Builds every library for Windows that is not built yet, into FOLDER/prefix, with its licence in FOLDER/licences.

usage: libraries.py FOLDER
"""
import os
import shutil
import subprocess
import sys
from pathlib import Path

from recipes import RECIPES, Recipe
from sources import unpack

HOST = "x86_64-w64-mingw32"
JOBS = f"-j{os.cpu_count()}"
LICENCES = ["COPYING*", "LICENSE*", "LICENSES/LGPL-2.1*", "LICENCE*", "README.ijg"]


class Builder:
    def __init__(self, folder: Path):
        self.folder = folder
        self.prefix = folder / "prefix"
        self.packages = self.prefix / "lib/pkgconfig"
        self.log = folder / "libraries.log"

    def run(self, place: Path, *words: object, **environment: str) -> None:
        with self.log.open("a") as log:
            done = subprocess.run([str(word) for word in words], cwd=place, stdout=log, stderr=log,
                                  env=os.environ | {"PKG_CONFIG_LIBDIR": str(self.packages)} | environment)
        if done.returncode:
            sys.exit("\n".join([*self.log.read_text(errors="replace").splitlines()[-30:], f"{words[0]} failed; see {self.log}"]))

    def prepare(self) -> None:
        self.packages.mkdir(parents=True, exist_ok=True)
        self.log.write_text("")
        shutil.copy(f"/usr/{HOST}/lib/pkgconfig/zlib.pc", self.packages)
        tools = {"c": "gcc-win32", "cpp": "g++-win32", "ar": "ar", "strip": "strip", "windres": "windres", "dlltool": "dlltool"}
        # libadwaita asks for the stack protector when it compiles, but not when it links.
        flags = {"args": [f"-I{self.prefix}/include"], "link_args": [f"-L{self.prefix}/lib", "-fstack-protector"]}
        text = "\n".join([
            "[binaries]", *(f"{name} = '{HOST}-{tool}'" for name, tool in tools.items()), "pkgconfig = 'pkg-config'",
            *(f"{tool} = '{shutil.which(tool)}'" for tool in ("glib-compile-resources", "glib-compile-schemas")),
            "[properties]", f"pkg_config_libdir = '{self.packages}'", "needs_exe_wrapper = true",
            "[built-in options]", *(f"{language}_{name} = {value}" for language in ("c", "cpp") for name, value in flags.items()),
            "[host_machine]", "system = 'windows'", "cpu_family = 'x86_64'", "cpu = 'x86_64'", "endian = 'little'", ""])
        cross = self.folder / "cross.ini"
        if not cross.exists() or cross.read_text() != text:
            cross.write_text(text)

    def meson(self, recipe: Recipe, tree: Path) -> None:
        self.run(tree, "meson", "setup", "_build", f"--cross-file={self.folder}/cross.ini", "--wrap-mode=nodownload", f"--prefix={self.prefix}",
                 "--libdir=lib", "-Ddebug=false", f"-Doptimization={recipe.level}", *recipe.options.split())
        self.run(tree, "ninja", "-C", "_build", JOBS, "install")

    def cmake(self, recipe: Recipe, tree: Path) -> None:
        settings = {
            "SYSTEM_NAME": "Windows", "SYSTEM_PROCESSOR": "x86_64", "BUILD_TYPE": "None", "C_FLAGS": f"-O{recipe.level}",
            "C_COMPILER": f"{HOST}-gcc-win32", "CXX_COMPILER": f"{HOST}-g++-win32", "RC_COMPILER": f"{HOST}-windres",
            "FIND_ROOT_PATH": f"{self.prefix};/usr/{HOST}", "FIND_ROOT_PATH_MODE_LIBRARY": "ONLY", "FIND_ROOT_PATH_MODE_INCLUDE": "ONLY",
            "INSTALL_PREFIX": self.prefix, "INSTALL_LIBDIR:PATH": "lib",
        }
        self.run(tree, "cmake", "-GNinja", "-S", recipe.folder, "-B", "_build", "-DBUILD_SHARED_LIBS=ON",
                 *(f"-DCMAKE_{name}={value}" for name, value in settings.items()), *recipe.options.split())
        self.run(tree, "ninja", "-C", "_build", JOBS, "install")

    def configure(self, recipe: Recipe, tree: Path) -> None:
        # Debian's patches would otherwise have make run autotools again.
        self.run(tree, "find", ".", "-exec", "touch", "-h", "-d", "2020-01-01", "{}", "+")
        self.run(tree / recipe.folder, "./configure", f"--host={HOST}", "--build=x86_64-linux-gnu", f"--prefix={self.prefix}", "--enable-shared",
                 "--disable-static", *recipe.options.split(), CC=f"{HOST}-gcc-win32", CXX=f"{HOST}-g++-win32", PKG_CONFIG="pkg-config",
                 CFLAGS=f"-O{recipe.level}", CPPFLAGS=f"-I{self.prefix}/include -D_FORTIFY_SOURCE=0", LDFLAGS=f"-L{self.prefix}/lib")
        for part in recipe.parts:
            self.run(tree / recipe.folder / part, "make", JOBS, "install")

    def pasmo(self, recipe: Recipe, tree: Path, version: str) -> None:
        self.run(tree, f"{HOST}-g++-win32", "-static", f"-O{recipe.level}", f'-DVERSION="{version}"', *tree.glob("*.cpp"),
                 "-o", self.prefix / "bin/pasmo.exe")

    def harfbuzz(self, recipe: Recipe, tree: Path, version: str) -> None:
        """As its one amalgamated file, which takes a quarter of the time and leaves out the subsetter."""
        glib = subprocess.check_output(["pkg-config", "--cflags", "--libs", "glib-2.0"], text=True,
                                       env=os.environ | {"PKG_CONFIG_LIBDIR": str(self.packages)})
        self.run(tree, f"{HOST}-g++-win32", "-shared", f"-O{recipe.level}", "-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics",
                 "-Wa,-mbig-obj", "-DHB_DLL_EXPORT", "-DHB_EXTERN=__declspec(dllexport) extern", "-DHAVE_GLIB", "-DHAVE_GDI", "-DHAVE_DIRECTWRITE",
                 "src/harfbuzz.cc", *glib.split(), "-lgdi32", "-ldwrite", "-static-libstdc++", "-o", self.prefix / "bin/libharfbuzz-0.dll",
                 f"-Wl,--out-implib,{self.prefix}/lib/libharfbuzz.dll.a")
        (self.prefix / "include/harfbuzz").mkdir(exist_ok=True)
        for header in tree.glob("src/hb*.h"):
            shutil.copy(header, self.prefix / "include/harfbuzz")
        (self.packages / "harfbuzz.pc").write_text(f"Name: harfbuzz\nDescription: Text shaping\nVersion: {version}\n"
                                                   f"Libs: -L{self.prefix}/lib -lharfbuzz\nCflags: -I{self.prefix}/include/harfbuzz\n")

    def build(self, recipe: Recipe) -> None:
        licences = self.folder / "licences" / recipe.package
        stamp = self.folder / "built" / recipe.package
        if stamp.exists() and stamp.read_text().startswith(f"{recipe}\n"):
            return
        print(f"Building {recipe.package}", flush=True)
        tree = self.folder / "trees" / recipe.package
        for place in tree.parent, licences, stamp.parent, self.folder / "downloads":
            place.mkdir(parents=True, exist_ok=True)
        version = unpack(recipe, self.folder / "downloads", tree)
        extra = [] if recipe.system in ("meson", "cmake", "configure") else [version.split("-")[0].split("+")[0]]
        getattr(self, recipe.system)(recipe, tree, *extra)

        for file in (file for pattern in [*LICENCES, f"{recipe.folder}/intl/COPYING*", "debian/copyright"] for file in tree.glob(pattern)):
            if file.is_file():
                shutil.copy(file, licences)
        stamp.write_text(f"{recipe}\n{version}\n")
        shutil.rmtree(tree)


def main(folder: Path) -> None:
    builder = Builder(folder)
    builder.prepare()
    for recipe in RECIPES:
        builder.build(recipe)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
