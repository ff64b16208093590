#include "gamecore/storage/Files.h"
#include "tests/safety/Excess.h"
#include "tests/support/Suite.h"

namespace brickloop {

std::vector<Excess> excessiveSokobanSets()
{
    const auto excess = [](const std::string& name, const QByteArray& start, const QByteArray& piece, int count,
                           const std::string& refusal) {
        const auto write = [=](const QString& path) {
            must(writeFile(path + ".sok", (start + piece.repeated(count)).toStdString()));
            return QStringList{"import", path + ".sok", "--into", path};
        };
        return Excess{name + " in a Sokoban set", write, refusal};
    };
    const QByteArray board = "5#|#@$.#|5#\n\n";
    return {
        excess("bytes", board, "words ", 3'000'000, "limit of 16 MB"),
        excess("lines", board, "\n", 16'000'000, "limit of 300000 lines"),
        excess("boards", {}, board, 140'000, "limit of 10000 levels"),
        excess("squares", {}, "256#|#@$.251-#|253(#254-#|)256#\n\n", 10'000, "limit of 5000000 squares"),
        excess("squares of bad boards", {}, "256#|255(#|)\n\n", 10'000, "limit of 5000000 squares"),
        excess("boxes", {}, "100#|#@97*#|99(#98*#|)100#\n\n", 10'000, "limit of 200000 boxes"),
        excess("moves", board, "99999u\n\n", 100'000, "limit of 5000000 saved moves"),
        excess("a long row", {}, "#", 16'000'000, "no Sokoban board"),
        excess("nested groups", "#", "(", 16'000'000, "has no “)”"),
    };
}

} // namespace brickloop
