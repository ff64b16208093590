#include "tests/safety/Excess.h"
#include "tests/safety/FileWriting.h"

#include <fmt/format.h>

namespace brickloop {

namespace {

/// Draws an SVG of 640 by 480 pixels, in which $ stands for the pattern, `count` times.
Excess renderedSvg(const std::string& name, const std::string& frame, int count, const std::string& pattern,
                   const std::string& refusal = "")
{
    const auto write = [=](const QString& path) {
        const std::string content = std::string(frame).replace(frame.find('$'), 1, repeated(count, pattern, ""));
        writeGame(path, R"("images": [{"name": "I", "file": "assets/a"}], "drawings": [{"name": "D", "width": 640,
                      "height": 480, "parts": [{"kind": "image", "image": "I", "width": 640, "height": 480}]}])",
                  {{"assets/a", "<svg width='640' height='480'>" + content + "</svg>"}});
        return QStringList{"render", path, "--drawing", "D", "-o", path + ".png"};
    };
    return {name, write, refusal};
}

std::string doublingUses()
{
    std::string content = "<rect id='g0' width='9' height='9'/>";
    for (int level = 1; level < 12; ++level)
        content +=
            fmt::format("<g id='g{}'>{}</g>", level, repeated(9, fmt::format("<use href='#g{}'/>", level - 1), ""));
    return content;
}

std::string embedded(const std::string& image)
{
    return "<image width='9' height='9' href='data:;base64," +
           QByteArray::fromStdString(image).toBase64().toStdString() + "'/>";
}

std::string svgsInsideEachOther(int depth)
{
    return depth == 0 ? "" : embedded("<svg width='9' height='9'>" + svgsInsideEachOther(depth - 1) + "</svg>");
}

} // namespace

std::vector<Excess> excessiveSvgs()
{
    const std::string time = "limit of 4 s of processor time";
    return {
        renderedSvg("filters", "<filter id='a'><feTurbulence baseFrequency='.1' numOctaves='9'/></filter>$", 5000,
                    "<rect width='640' height='480' filter='url(#a)'/>", time),
        renderedSvg("surfaces", "<filter id='a'>$</filter><rect width='640' height='480' filter='url(#a)'/>", 2000,
                    "<feFlood result='r@'/>", "more than the limit of"),
        renderedSvg("nesting", "$" + repeated(100'000, "</g>", ""), 100'000, "<g>", "nested too deeply"),
        renderedSvg("images", "$", 50, embedded(blankPng(4096, 4096)), "limit of 67108864 pixels"),
        renderedSvg("SVGs", "$", 1, svgsInsideEachOther(9), "limit of 2 deep"),
        renderedSvg("uses that multiply", "$", 1, doublingUses(), "The SVG"),
        renderedSvg("use that holds itself", "$", 1, "<g id='a'><use href='#a'/></g>"),
        renderedSvg("gradient that holds itself", "$", 1,
                    "<linearGradient id='a' href='#a'/><rect width='9' height='9' fill='url(#a)'/>"),
        renderedSvg("elements", "$", 100'000, "<g/>"),
        renderedSvg("text", "<text>$</text>", 50'000, "<tspan>a</tspan>"),
        renderedSvg("stops", "<linearGradient id='a'>$</linearGradient><rect width='9' height='9' fill='url(#a)'/>",
                    90'000, "<stop offset='@e-5'/>"),
        renderedSvg("long style", "<g stroke-dasharray='$'/>", 3000, "9 "),
        renderedSvg("style sheet", "<style>" + repeated(10'000, "*{fill:red}", "") + "</style>$", 10'000, "<g/>"),
        renderedSvg("styles for siblings", "<style>x ~ g ~ g, x + g {fill: red}</style>$", 90'000, "<g/>"),
        renderedSvg("scribble", "<path stroke='red' d='M0,0 $'/>", 50'000, "L640,@e-2 L0,4@e-3 "),
        renderedSvg("overdraw", "$", 50'000, "<circle r='900' opacity='0.5'/>"),
        renderedSvg("gradients",
                    "<radialGradient id='a' r='1'><stop stop-opacity='0.5'/><stop offset='1'/></radialGradient>$", 8000,
                    "<rect width='640' height='480' fill='url(#a)'/>"),
        renderedSvg("dashes", "<path stroke='red' stroke-dasharray='0.02' d='M0,0 $'/>", 400, "L640,@ L0,@ "),
    };
}

} // namespace brickloop
