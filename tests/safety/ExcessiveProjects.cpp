#include "gamecore/storage/Files.h"
#include "tests/safety/Excess.h"
#include "tests/safety/FileWriting.h"
#include "tests/support/AsepriteWriter.h"
#include "tests/support/Suite.h"

#include <QFileInfo>

namespace brickloop {

namespace {

Excess asepriteExcess(const std::string& name, const std::function<QByteArray()>& content, const std::string& refusal)
{
    const auto write = [=](const QString& path) {
        must(writeFile(path + ".aseprite", content().toStdString()));
        return QStringList{"import", path + ".aseprite", "--into", path};
    };
    return {name + " in Aseprite", write, refusal};
}

/// Beside it lie Art.png, which is tileset 1, and Large.ldtkl of 90 MB.
Excess ldtkExcess(const std::string& name, const std::function<std::string()>& levels, const std::string& refusal,
                  const std::string& definitions = "")
{
    const auto write = [=](const QString& path) {
        const QString folder = QFileInfo(path).path();
        must(writeFile(folder + "/Art.png", blankPng(1, 1)));
        must(writeFile(folder + "/Large.ldtkl", ""));
        QFile::resize(folder + "/Large.ldtkl", 90 << 20);
        must(writeFile(path + ".ldtk",
                       R"({"defs": {)" + definitions +
                           R"("tilesets": [{"uid": 1, "relPath": "Art.png", "tileGridSize": 1}]}, "levels": [)" +
                           levels() + "]}"));
        return QStringList{"import", path + ".ldtk", "--into", path};
    };
    return {name + " in LDtk", write, refusal};
}

std::string levelOfTiles(const std::string& tiles)
{
    return R"({"layerInstances": [{"__type": "Tiles", "__tilesetDefUid": 1, "__gridSize": 1, "gridTiles": [)" + tiles +
           "]}]}";
}

} // namespace

std::vector<Excess> excessiveAseprites()
{
    using namespace aseprite;
    const auto withFrames = [](const QByteArrayList& first, int count, const QByteArrayList& others) {
        return QByteArrayList{frame(first)} + QByteArrayList(count, frame(others));
    };
    return {
        asepriteExcess(
            "side", [] { return file({frame({})}, {.size = {9000, 9}}); }, "the limit is 8192 a side"),
        asepriteExcess(
            "frames", [=] { return file(withFrames({}, 60'000, {}), {.size = {8192, 8192}}); },
            "more than 268 million pixels"),
        asepriteExcess(
            "a cel", [] { return file({frame({layer(), cel("a", {.size = {65'535, 65'535}})})}); },
            "limit of 67 million pixels"),
        asepriteExcess(
            "linked cels",
            [=] { return file(withFrames({layer(), cel("a", {.size = {8192, 8192}})}, 999, {linkedCel(0)})); },
            "limit of 1073 million pixels"),
        asepriteExcess(
            "tiles", [] { return file({frame({tileset({65'535, 65'535}, 0xffffffff, "a")})}); },
            "limit of 67 million pixels"),
        asepriteExcess(
            "layers", [] { return file({frame(QByteArrayList(20'000, layer()))}); }, "limit of 10000 layers"),
        asepriteExcess(
            "groups", [] { return file({frame({layer({.level = 101})})}); }, "groups 100 deep"),
        asepriteExcess(
            "chunks", [] { return file({frame(QByteArrayList(1'000'001, chunk(0, {})))}); }, "limit of 1000000 cels"),
        asepriteExcess(
            "tags", [] { return file({frame({tags(QList<Tag>(5000))})}); }, "limit of 1000 tags"),
        asepriteExcess(
            "played frames", [=] { return file(withFrames({tags(QList<Tag>(1000, {"A", 0, 999, 2, 100}))}, 999, {})); },
            "limit of 200000 frames"),
    };
}

std::vector<Excess> excessiveLdtkProjects()
{
    return {
        ldtkExcess(
            "levels", [] { return repeated(10'001, "{}"); }, "limit of 10000 levels"),
        ldtkExcess(
            "kinds of entity", [] { return "{}"; }, "limit of 1000 entities",
            R"("entities": [)" + repeated(1001, R"({"uid": @})") + "], "),
        ldtkExcess(
            "values of a grid", [] { return "{}"; }, "limit of 1000 values",
            R"("layers": [{"__type": "IntGrid", "intGridValues": [)" + repeated(1001, R"({"value": @})") + "]}], "),
        ldtkExcess(
            "level files", [] { return repeated(99, R"({"externalRelPath": "Large.ldtkl"})"); }, "limit of 512 MB"),
        ldtkExcess(
            "layers", [] { return R"({"layerInstances": [)" + repeated(999, R"({"__identifier": "@"})") + "]}"; },
            "limit of 256 layers"),
        ldtkExcess(
            "stacked tiles", [] { return levelOfTiles(repeated(9999, R"({"t": 0})")); }, "256 on one another"),
        ldtkExcess(
            "distant tiles", [] { return levelOfTiles(R"({"t": 0, "px": [999999999, -999999999]})"); },
            "65536 cells a side"),
        ldtkExcess(
            "a repeated background",
            [] { return R"({"pxWid": 999999, "pxHei": 999999, "bgRelPath": "Art.png", "bgPos": "Repeat"})"; },
            "limit of 32768 blocks"),
        ldtkExcess(
            "entities",
            [] {
                return R"({"layerInstances": [{"__type": "Entities", "entityInstances": [)" + repeated(150'001, "{}") +
                       "]}]}";
            },
            "limit of 150000 in a level"),
    };
}

} // namespace brickloop
