#include "editor/document/Stamps.h"

#include "editor/document/Translate.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"

namespace brickloop {

namespace {

/// The picture, `columns` cells wide. Each cell has the choice whose look is nearest in colour, and clear parts none.
Motif motifOfPicture(const QImage& picture, int columns, Vec2 cellSize, const std::vector<QImage>& looks)
{
    const auto shrunk = [](const QImage& image, QSize size) {
        return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    std::vector<QColor> colors;
    colors.reserve(looks.size());
    for (const QImage& look : looks)
        colors.push_back(shrunk(look, {1, 1}).pixelColor(0, 0));
    const double rows = columns * cellSize.x * picture.height() / picture.width() / cellSize.y;
    Motif motif{
        .size = {columns, static_cast<int>(std::clamp(std::round(rows), 1.0, 1.0 * mostPaintedCells / columns))}};
    const QImage cells = shrunk(picture, {motif.size.column, motif.size.row});
    for (int row = 0; row < cells.height() && !colors.empty(); ++row) {
        for (int column = 0; column < cells.width(); ++column) {
            const QColor wanted = cells.pixelColor(column, row);
            const auto nearest = std::ranges::min_element(colors, {}, [&](const QColor& color) {
                return std::pair(color.alpha() == 0,
                                 std::hypot(color.red() - wanted.red(), color.green() - wanted.green(),
                                            color.blue() - wanted.blue()));
            });
            if (wanted.alpha() >= 128)
                motif.choices[{column, row}] = static_cast<int>(nearest - colors.begin());
        }
    }
    return motif;
}

} // namespace

Result<Motif> motifOfWord(const QString& word)
{
    // Each digit is a row of three cells, as bits.
    static const std::map<QChar, std::string_view> glyphs{
        {'A', "25755"}, {'B', "65656"}, {'C', "34443"}, {'D', "65556"}, {'E', "74647"}, {'F', "74644"}, {'G', "34553"},
        {'H', "55755"}, {'I', "72227"}, {'J', "11152"}, {'K', "55655"}, {'L', "44447"}, {'M', "57755"}, {'N', "75555"},
        {'O', "25552"}, {'P', "65644"}, {'Q', "25573"}, {'R', "65655"}, {'S', "34216"}, {'T', "72222"}, {'U', "55557"},
        {'V', "55552"}, {'W', "55775"}, {'X', "55255"}, {'Y', "55222"}, {'Z', "71247"}, {'0', "75557"}, {'1', "26227"},
        {'2', "61247"}, {'3', "61216"}, {'4', "55711"}, {'5', "74616"}, {'6', "34757"}, {'7', "71222"}, {'8', "75757"},
        {'9', "75716"}, {'!', "22202"}, {'?', "61202"}, {'.', "00002"}, {'-', "00700"}, {'+', "02720"}, {':', "02020"},
        {' ', "00000"}};
    const QString letters = word.trimmed().toUpper();
    if (letters.isEmpty())
        return failure(fromQt(tr("Type a word.")));
    Motif motif{.size = {static_cast<int>(letters.size()) * 4 - 1, 5}};
    for (int place = 0; place < letters.size(); ++place) {
        const auto glyph = glyphs.find(letters[place]);
        if (glyph == glyphs.end())
            return failure(fromQt(
                tr("There is no brick letter for “%1”. Use A to Z, 0 to 9 and ! ? . - + :").arg(letters[place])));
        for (int row = 0; row < 5; ++row)
            for (int column = 0; column < 3; ++column)
                if (((glyph->second[row] - '0') & (4 >> column)) != 0)
                    motif.choices[{place * 4 + column, row}] = place;
    }
    return motif;
}

Stamp stampOfPicture(const Game& game, const QImage& picture, int columns, Vec2 cellSize, Names types)
{
    if (types.size() == 1) {
        const Rect frame = TypeFrames(game).of(types.front());
        for (const auto& type : game.types)
            if (type->name != types.front() && game.frameOf(*type) == frame && !type->drawing.empty())
                types.push_back(type->name);
    }
    Stills stills;
    std::vector<QImage> looks;
    looks.reserve(types.size());
    for (const std::string& type : types)
        looks.push_back(stills.sprite(game, type, {24, 24}));
    return Stamp::ofMotif(motifOfPicture(picture, columns, cellSize, looks), types);
}

TileStamp stampOfPicture(const Game& game, const QImage& picture, int columns, Vec2 cellSize,
                         const Shared<Tileset>& tileset, std::vector<int> tiles)
{
    constexpr std::size_t mostTiles = 1000;
    if (tiles.size() == 1)
        tiles = tileset->numbers();
    tiles.resize(std::min(tiles.size(), mostTiles));
    Stills stills;
    std::vector<QImage> looks;
    looks.reserve(tiles.size());
    for (const int number : tiles)
        looks.push_back(stills.tile(game, tileset, TileRef::of(0, number), {8, 8}));
    return TileStamp::ofMotif(motifOfPicture(picture, columns, cellSize, looks), tileset->name, tiles);
}

} // namespace brickloop
