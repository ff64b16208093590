#include "tests/safety/FileWriting.h"

#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace brickloop {

std::string repeated(int count, const std::string& pattern, const std::string& separator)
{
    std::string text;
    for (int number = 1; number <= count; ++number) {
        text += number == 1 ? "" : separator;
        std::size_t done = 0;
        for (std::size_t at = pattern.find('@'); at != std::string::npos; at = pattern.find('@', done)) {
            text.append(pattern, done, at - done).append(std::to_string(number));
            done = at + 1;
        }
        text.append(pattern, done);
    }
    return text;
}

void writeGame(const QString& folder, const std::string& members, const std::map<std::string, std::string>& files)
{
    QDir().mkpath(folder + "/assets");
    must(writeFile(folder + "/game.json", "{\"format\": 1, " + members + "}"));
    for (const auto& [path, content] : files)
        must(writeFile(folder + '/' + QString::fromStdString(path), content));
}

std::string blankPng(int width, int height)
{
    QImage image(width, height, QImage::Format_Mono);
    image.fill(0);
    return encodePng(image);
}

} // namespace brickloop
