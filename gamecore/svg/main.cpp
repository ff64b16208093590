// brickloop-svg draws one SVG with librsvg, within limits of time and memory. See Protocol.h.
#include "gamecore/svg/Protocol.h"

#include <fontconfig/fontconfig.h>
#include <librsvg/rsvg.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <span>
#include <string>

namespace {

using namespace brickloop::svg;

constexpr double pixelsPerInch = 96;

/// Nothing is freed: the program ends here.
[[noreturn]] void finish(Status status)
{
    std::fflush(stdout);
    _exit(status);
}

[[noreturn]] void refuse(const char* reason)
{
    std::fputs(reason, stdout);
    finish(Refused);
}

void lowerLimit(decltype(RLIMIT_DATA) resource, rlim_t most)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
    setrlimit(resource, &limit);
}

void enforceLimits(const Request& request)
{
    lowerLimit(RLIMIT_CORE, 0);
    lowerLimit(RLIMIT_DATA, request.mostBytes);
    std::signal(SIGPROF, [](int) { _exit(OutOfTime); });
    // A caller's own cap on processor time is inherited, and may come first.
    std::signal(SIGXCPU, [](int) { _exit(OutOfTime); });
    itimerval timer{};
    timer.it_value = {static_cast<time_t>(request.mostSeconds),
                      static_cast<suseconds_t>(std::fmod(request.mostSeconds, 1) * 1e6)};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

/// Adds the font files only if the system has no fonts, so that text looks as it does in other SVG viewers.
void addFontsToBareSystem(std::span<char*> files)
{
    if (files.empty())
        return;
    if (const FcFontSet* fonts = FcConfigGetFonts(nullptr, FcSetSystem); !fonts || fonts->nfont == 0)
        for (const char* file : files)
            FcConfigAppFontAddFile(nullptr, reinterpret_cast<const FcChar8*>(file));
}

/// With no base file, librsvg follows no address but a "data:" one.
RsvgHandle* load(const std::string& xml)
{
    GInputStream* stream = g_memory_input_stream_new_from_data(xml.data(), std::ssize(xml), nullptr);
    GError* error = nullptr;
    // The parser's own limits would refuse an embedded photo. Ours hold instead.
    RsvgHandle* handle = rsvg_handle_new_from_stream_sync(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error);
    if (!handle)
        refuse(error->message);
    rsvg_handle_set_dpi(handle, pixelsPerInch);
    return handle;
}

bool hasArea(const RsvgRectangle& box)
{
    return box.width > 0 && box.height > 0;
}

/// 0 for a percentage.
double fixedPixels(RsvgLength length)
{
    constexpr double fontSize = 12;
    switch (length.unit) {
    case RSVG_UNIT_PX: return length.length;
    case RSVG_UNIT_EM: return length.length * fontSize;
    case RSVG_UNIT_EX: return length.length * fontSize / 2;
    case RSVG_UNIT_IN: return length.length * pixelsPerInch;
    case RSVG_UNIT_CM: return length.length * pixelsPerInch / 2.54;
    case RSVG_UNIT_MM: return length.length * pixelsPerInch / 25.4;
    case RSVG_UNIT_PT: return length.length * pixelsPerInch / 72;
    case RSVG_UNIT_PC: return length.length * pixelsPerInch / 6;
    default: return 0;
    }
}

/// Nothing with neither a size nor a view box.
std::optional<RsvgRectangle> viewportOf(RsvgHandle* handle)
{
    RsvgRectangle own{};
    if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &own.width, &own.height) && hasArea(own))
        return own;
    gboolean hasBox = FALSE;
    RsvgLength width{};
    RsvgLength height{};
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(handle, nullptr, &width, nullptr, &height, &hasBox, &box);
    if (!hasBox || !hasArea(box))
        return {};
    const double scale = fixedPixels(width) > 0    ? fixedPixels(width) / box.width
                         : fixedPixels(height) > 0 ? fixedPixels(height) / box.height
                                                   : 1;
    return RsvgRectangle{0, 0, box.width * scale, box.height * scale};
}

std::string withViewBox(std::string xml, const RsvgRectangle& box)
{
    std::size_t root = xml.find('<');
    while (root != std::string::npos && (xml[root + 1] == '!' || xml[root + 1] == '?'))
        root = xml.find('<', xml.compare(root, 4, "<!--") == 0 ? xml.find("-->", root) : root + 1);
    const std::size_t afterName = xml.find_first_of(" \t\r\n/>", root);
    if (afterName == std::string::npos)
        return xml;
    // What the root says of its size is incomplete, and is put out of use by renaming.
    for (const char* name : {"viewBox", "width", "height"})
        for (std::size_t at = xml.find(name, root); at < xml.find('>', root); at = xml.find(name, at + 1))
            if (g_ascii_isspace(xml[at - 1]))
                xml[at] = '_';
    std::array<char, 128> text{};
    std::snprintf(text.data(), text.size(), " viewBox='%.9g %.9g %.9g %.9g'", box.x, box.y, box.width, box.height);
    return xml.insert(afterName, text.data());
}

/// The bounding box of all that is drawn.
RsvgRectangle inkOf(const std::string& xml)
{
    const RsvgRectangle assumed{0, 0, 100, 100};
    RsvgHandle* handle = load(withViewBox(xml, assumed));
    RsvgRectangle ink{};
    GError* error = nullptr;
    if (!rsvg_handle_get_geometry_for_layer(handle, nullptr, &assumed, &ink, nullptr, &error))
        refuse(error->message);
    if (!hasArea(ink))
        refuse("it has no size and draws nothing");
    g_object_unref(handle);
    return ink;
}

/// librsvg paints groups and filters through surfaces as large as the viewport. So the viewport always covers just
/// the pixels wanted, and a part of the picture is brought into it by a transform on the root.
void showOnly(RsvgHandle* handle, const RsvgRectangle& part, const RsvgRectangle& viewport)
{
    const double across = viewport.width / part.width;
    const double down = viewport.height / part.height;
    std::array<char, 256> css{};
    const int length = std::snprintf(css.data(), css.size(), ":root{transform:matrix(%.9g,0,0,%.9g,%.9g,%.9g)}", across,
                                     down, -part.x * across, -part.y * down);
    GError* error = nullptr;
    if (!rsvg_handle_set_stylesheet(handle, reinterpret_cast<const guint8*>(css.data()), length, &error))
        refuse(error->message);
}

cairo_surface_t* draw(RsvgHandle* handle, const RsvgRectangle& viewport, const Request& request)
{
    cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, request.width, request.height);
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS)
        finish(OutOfMemory);
    cairo_t* context = cairo_create(surface);
    const double across = request.wholeWidth / viewport.width;
    const double down = request.wholeHeight / viewport.height;
    if (request.left == 0 && request.top == 0 && request.width >= request.wholeWidth &&
        request.height >= request.wholeHeight) {
        cairo_scale(context, across, down);
    } else {
        showOnly(handle, {request.left / across, request.top / down, request.width / across, request.height / down},
                 viewport);
        cairo_scale(context, request.width / viewport.width, request.height / viewport.height);
    }
    if (cairo_status(context) != CAIRO_STATUS_SUCCESS)
        refuse("its size is too small or too large to draw");
    GError* error = nullptr;
    if (!rsvg_handle_render_document(handle, context, &viewport, &error)) {
        if (std::string_view(error->message).find("NoMemory") != std::string_view::npos)
            finish(OutOfMemory);
        refuse(error->message);
    }
    cairo_surface_flush(surface);
    return surface;
}

} // namespace

int main(int argc, char** argv)
{
    Request request;
    if (isatty(STDIN_FILENO) || std::fread(&request, sizeof request, 1, stdin) != 1) {
        std::fputs("brickloop-svg draws SVG images for Brickloop's other programs, which start it.\n", stderr);
        return 2;
    }
    // One thread, so that the time and memory used are the same on any number of processors.
    setenv("RAYON_NUM_THREADS", "1", 1);
    // No plug-ins: PNG and JPEG are built in, and the caller turns other embedded images into PNG.
    setenv("GDK_PIXBUF_MODULE_FILE", "/dev/null", 1);
    setenv("GIO_USE_VFS", "local", 1);
    // Before the clock starts, since the first look at a system's fonts can be slow.
    addFontsToBareSystem(std::span(argv, argc).subspan(1));
    enforceLimits(request);

    std::string xml;
    std::array<char, 1U << 16U> chunk{};
    while (!std::feof(stdin) && !std::ferror(stdin))
        xml.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stdin));
    RsvgHandle* handle = load(xml);
    std::optional<RsvgRectangle> viewport = viewportOf(handle);
    if (!viewport) {
        // With no size of its own, the picture is what is drawn.
        g_object_unref(handle);
        const RsvgRectangle ink = inkOf(xml);
        handle = load(withViewBox(xml, ink));
        viewport = {0, 0, ink.width, ink.height};
    }
    cairo_surface_t* surface = request.width > 0 ? draw(handle, *viewport, request) : nullptr;

    std::signal(SIGPROF, SIG_IGN);
    const Reply reply{viewport->width, viewport->height, static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
    std::fwrite(&reply, sizeof reply, 1, stdout);
    if (surface)
        std::fwrite(cairo_image_surface_get_data(surface), cairo_image_surface_get_stride(surface), request.height,
                    stdout);
    finish(Drawn);
}
