"""How each library is built for Windows from Debian's source package, in an order that works."""
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Recipe:
    package: str
    system: str  # meson, cmake, configure, or a function of libraries.py
    options: str = ""
    level: int = 1  # of optimisation; what draws and unpacks gets more
    folder: str = "."
    parts: tuple[str, ...] = (".",)  # the folders that make is run in
    edits: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    is_patched: bool = True  # by Debian. The others are in its old format, whose diffs not every mirror serves


def off(names: str, value: str = "OFF") -> str:
    return " ".join(f"-D{name}={value}" for name in names.split()) + " "


def without(*folders: str) -> dict[str, list[tuple[str, str]]]:
    return {"meson.build": [(f"subdir('{folder}')", "") for folder in folders]}


RECIPES = [
    Recipe("libffi", "configure", "--disable-docs --disable-multi-os-directory --disable-symvers"),
    Recipe("pcre2", "cmake", off("BUILD_STATIC_LIBS PCRE2_BUILD_TESTS PCRE2_BUILD_PCRE2GREP"), is_patched=False),
    Recipe("gettext", "configure",
           "--disable-java --disable-csharp --disable-libasprintf --disable-c++ --enable-threads=windows --enable-relocatable",
           folder="gettext-runtime", parts=("intl",),
           # It confuses a catalogue that is bound by a wide name with one that is bound by a narrow one.
           edits={"gettext-runtime/intl/l10nflist.c": [("retval->wfilename != NULL && ", "retval->wfilename == NULL || "),
                                                       ("retval->filename != NULL && ", "retval->filename == NULL || ")]}),
    Recipe("glib2.0", "meson", "-Dtests=false " + off("glib_debug libelf", "disabled")),
    Recipe("libpng1.6", "cmake", off("PNG_STATIC PNG_TESTS PNG_EXECUTABLES"), level=2),
    Recipe("jansson", "cmake", off("JANSSON_BUILD_SHARED_LIBS JANSSON_WITHOUT_TESTS", "ON") + off("JANSSON_BUILD_DOCS JANSSON_EXAMPLES"),
           level=2),
    Recipe("libzstd", "cmake",
           off("ZSTD_BUILD_PROGRAMS ZSTD_BUILD_STATIC ZSTD_BUILD_TESTS ZSTD_LEGACY_SUPPORT ZSTD_MULTITHREAD_SUPPORT"), folder="build/cmake"),
    Recipe("pasmo", "pasmo"),
    Recipe("pixman", "meson", off("gtk libpng tests openmp mmx", "disabled"), level=2, is_patched=False),
    Recipe("cairo", "configure",
           "--enable-win32 --enable-win32-font --enable-gobject --disable-ft --disable-fc --disable-xlib --disable-xcb --disable-trace "
           "--disable-interpreter --disable-valgrind", level=2, parts=("src", "util/cairo-gobject")),
    Recipe("fribidi", "meson", "-Ddocs=false", edits=without("bin", "test")),
    Recipe("harfbuzz", "harfbuzz"),
    Recipe("pango1.0", "meson", "-Dcairo=enabled " + off("introspection fontconfig freetype xft libthai", "disabled"),
           edits=without("utils", "examples", "tests", "tools")),
    Recipe("libjpeg-turbo", "cmake", off("ENABLE_STATIC WITH_SIMD WITH_TURBOJPEG")),
    Recipe("tiff", "cmake", off("tiff-tools tiff-tests tiff-contrib tiff-docs cxx zstd jpeg old-jpeg"), level=0),
    Recipe("gdk-pixbuf", "meson", "-Dbuiltin_loaders=all -Drelocatable=true " + off("tiff introspection", "disabled")
           + off("docs man tests installed_tests", "false")),
    Recipe("graphene", "meson", "-Dintrospection=disabled " + off("tests installed_tests", "false"), level=2, is_patched=False),
    Recipe("libepoxy", "meson", "-Dtests=false -Dx11=false " + off("glx egl", "no"), level=0, is_patched=False),
    Recipe("gtk4", "meson", off("x11-backend wayland-backend demos build-examples build-tests", "false")
           + off("media-gstreamer print-cups introspection", "disabled")),
    Recipe("libadwaita-1", "meson", "-Dintrospection=disabled " + off("vapi tests examples", "false")),
]
