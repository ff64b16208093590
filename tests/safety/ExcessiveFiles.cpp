#include "editor/export/Export.h"
#include "gamecore/storage/Archive.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "tests/safety/Excess.h"
#include "tests/safety/FileWriting.h"
#include "tests/support/Suite.h"

#include <QFileInfo>
#include <QtEndian>

namespace brickloop {

namespace {

using Writer = decltype(Excess::write);
using MakeText = std::function<std::string()>;

constexpr qint64 megabyte = 1 << 20;

Bytes bytesOf(std::string content)
{
    return std::make_shared<const std::string>(std::move(content));
}

/// An archive of one small file whose headers give another size.
std::string claiming(const std::string& name, quint32 size)
{
    std::string archive = must(zipFiles({{name, bytesOf(std::string(1000, ' '))}}));
    qToLittleEndian(size, &archive[22]);
    qToLittleEndian(size, &archive[archive.find("PK\1\2") + 24]);
    return archive;
}

/// The header of a FLAC file that is this long. Silence would pack nearly as small.
std::string flacClaiming(quint64 seconds, quint64 rate)
{
    std::string sound = std::string("fLaC\x80\0\0\x22\x10\0\x10\0", 12) + std::string(30, '\0');
    qToBigEndian(rate << 44U | quint64{1} << 41U | quint64{15} << 36U | seconds * rate, &sound[18]);
    return sound;
}

Writer archive(const MakeText& content)
{
    return [=](const QString& path) {
        must(writeFile(path + ".brickloop", content()));
        return QStringList{"check", path + ".brickloop"};
    };
}

Writer imported(const QString& suffix, const MakeText& content)
{
    return [=](const QString& path) {
        must(writeFile(path + suffix, content()));
        return QStringList{"import", path + suffix, "--into", path};
    };
}

/// A game that names one file `count` times, as images, sounds or fonts.
Writer media(const std::string& list, int count, const MakeText& content)
{
    return [=](const QString& path) {
        writeGame(path,
                  fmt::format(R"("levels": [{{}}], "{}": [{}])", list,
                              repeated(count, R"({"name": "A@", "file": "assets/a"})")),
                  {{"assets/a", content()}});
        return QStringList{"check", path};
    };
}

/// A game in which one file has that size. The file is sparse, so it takes no room on the disk.
Writer grown(const QString& name, qint64 size)
{
    return [=](const QString& path) {
        const QStringList arguments = media("images", 1, [] { return ""; })(path);
        if (!QFile::resize(path + '/' + name, size))
            qFatal("Cannot resize %s", qPrintable(name));
        return arguments;
    };
}

std::string svgOf(const std::string& content)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>" + content + "</svg>";
}

/// A game with an SVG in which $ stands for the pattern, `count` times.
Writer svgRepeating(const std::string& frame, int count, const std::string& pattern)
{
    return media("images", 1,
                 [=] { return svgOf(std::string(frame).replace(frame.find('$'), 1, repeated(count, pattern, ""))); });
}

std::string heavySvg()
{
    return "<svg width='999' height='999'><filter id='a'><feTurbulence baseFrequency='.1' numOctaves='9'/></filter>" +
           repeated(5000, "<rect width='999' height='999' filter='url(#a)'/>", "") + "</svg>";
}

std::string doublingEntities()
{
    std::string entities = "<!ENTITY e0 'ha'>";
    for (int level = 1; level < 12; ++level)
        entities += fmt::format("<!ENTITY e{} '{}'>", level, repeated(9, fmt::format("&e{};", level - 1), ""));
    return "<?xml version='1.0'?><!DOCTYPE svg [" + entities + "]>" + svgOf("<text>&e11;</text>");
}

} // namespace

std::vector<Excess> excessiveFiles()
{
    const auto manyEntries = [] {
        FileTree files;
        for (int number = 0; number <= 20'000; ++number)
            files[std::to_string(number)] = bytesOf("");
        return must(zipFiles(files));
    };
    const auto manyEntities = [] {
        return "<!DOCTYPE svg [<!ENTITY e '" + std::string(4000, 'a') + "'>]>" + svgOf(repeated(1'000'000, "&e;", ""));
    };
    const auto manyNamespaces = [] {
        return svgOf(repeated(190, "<g" + repeated(250, " xmlns:n@='n'", "") + ">", "") +
                     repeated(2'000'000, "<desc/>", ""));
    };
    const auto largeFont = [] {
        return must(readFile(sourcePath("tests/fuzz/seeds/font.ttf"))) + std::string(32 * megabyte, '\0');
    };
    const auto foundFont = [](const QString& name) {
        return media("fonts", 1, [=] { return must(readFile(sourcePath("tests/fuzz/found/font-refused-" + name))); });
    };
    const auto exportedSvg = [](const QString& path) {
        writeGame(
            path,
            R"("levels": [{}], "images": [{"name": "A", "file": "assets/a"}], "types": [{"name": "T", "drawing": "D"}],
                  "drawings": [{"name": "D", "parts": [{"name": "P", "kind": "image", "image": "A"}]}])",
            {{"assets/a", heavySvg()}});
        return QStringList{"export", path, "--as", "web", "-o", path + ".html"};
    };
    std::vector<Excess> cases{
        {"unpacked size", archive([] { return claiming("assets/a", 4000U << 20U); }), "limit of 512 MB"},
        {"unpacked JSON", archive([] { return claiming("game.json", 400U << 20U); }), "limit of 100 MB"},
        {"understated size", archive([] { return claiming("game.json", 10); }), "does not match its size"},
        {"entries", archive(manyEntries), "limit of 20000 files"},
        {"size of JSON", grown("game.json", 5000 * megabyte), "limit of 100 MB"},
        {"size of a folder", grown("assets/a", 5000 * megabyte), "limit of 512 MB"},
        {"side of an image", media("images", 1, [] { return blankPng(8193, 8193); }), "the limit is 8192 a side"},
        {"all pixels", media("images", 5000, [] { return blankPng(8192, 8192); }), "limit of 250000000 pixels"},
        {"size of an SVG", media("images", 1, [] { return svgOf(std::string(17 * megabyte, ' ')); }), "limit of 16 MB"},
        {"all SVGs", media("images", 5000, [] { return svgOf("<g id='" + std::string(megabyte, 'a') + "'/>"); }),
         "limit of 250000000 pixels"},
        {"entities in an SVG", media("images", 1, doublingEntities), "entity expansion limit"},
        {"references to an entity", media("images", 1, manyEntities), "entity expansion limit"},
        {"namespaces in an SVG", media("images", 1, manyNamespaces), "limit of 1000000000"},
        {"declared attributes",
         media("images", 1,
               [] { return "<!DOCTYPE svg [<!ATTLIST g" + repeated(20, " a@ CDATA 'a'", "") + ">]>" + svgOf(""); }),
         "<!ATTLIST>"},
        {"attributes in an SVG", svgRepeating("<g$/>", 300'000, " a@='1'"), "limit of 256 attributes"},
        {"time of an imported SVG", imported(".svg", heavySvg), "limit of 4 s of processor time"},
        {"length of a sound", media("sounds", 1, [] { return flacClaiming(601, 8000); }), "limit of 600 seconds"},
        {"rate of a sound", media("sounds", 1, [] { return flacClaiming(1, 200'000); }), "192000 Hz"},
        {"samples of a sound", media("sounds", 1, [] { return flacClaiming(600, 192'000); }),
         "limit of 60000000 samples"},
        {"all samples", media("sounds", 900, [] { return flacClaiming(600, 48'000); }), "limit of 180000000 samples"},
        {"size of a font", media("fonts", 1, largeFont), "at most 32 MB"},
        {"size of an imported font", imported(".ttf", largeFont), "limit of 32 MB"},
        {"unreadable letters", foundFont("one-damaged-letter"), "some letters cannot be read"},
        {"blank letters", foundFont("blank-outlines"), "no letters to draw"},
        {"nesting of XML", imported(".xaml", [] { return repeated(100'000, "<Canvas>", ""); }), "more than 200 deep"},
        {"elements of XML", imported(".tmx", [] { return "<map>" + repeated(1'000'000, "<a/>", "") + "</map>"; }),
         "limit of 1000000 elements"},
        {"attributes in XML", imported(".xaml", [] { return "<Canvas" + repeated(300'000, " a@='1'", "") + "/>"; }),
         "limit of 256 attributes"},
        {"imported text", imported(".xaml", [] { return "<TextBlock>" + std::string(10'001, 'a') + "</TextBlock>"; }),
         "limit of 10000 bytes"},
        {"layers of a map",
         imported(".tmx",
                  [] { return "<map tilewidth='9' tileheight='9'>" + repeated(256, "<objectgroup/>", "") + "</map>"; }),
         "the limit is 256"},
        {"entities in XML", imported(".tmx", doublingEntities), "entity expansion limit"},
        {"span of an infinite map",
         imported(".tmx",
                  [] {
                      return "<map infinite='1' tilewidth='9' tileheight='9'><layer><data encoding='csv'>"
                             "<chunk width='1' height='1'>1</chunk><chunk x='99999' width='1' "
                             "height='1'>1</chunk></data></layer></map>";
                  }),
         "the limit is 65536 each way"},
        {"solid objects of a map",
         imported(".tmx",
                  [] {
                      return "<map width='60000' height='60000' tilewidth='1' tileheight='1'><objectgroup>"
                             "<object class='OneWay' width='60000' height='60000'/></objectgroup></map>";
                  }),
         "cover too many cells"},
        {"cells of a map",
         imported(".tmx",
                  [] {
                      return "<map orientation='orthogonal' width='9' height='9' tilewidth='9' tileheight='9'><layer "
                             "width='99999' "
                             "height='99999'><data encoding='base64' compression='zstd'>AAAA</data></layer></map>";
                  }),
         "the limit is 16777216 cells"},
    };
    if (checkRuntime(ExportForm::Web, QFileInfo(BRICKLOOP_PROGRAM).path() + "/../share/brickloop"))
        cases.push_back({"time of an SVG in a web page", exportedSvg, "s of processor time"});
    return cases;
}

} // namespace brickloop
