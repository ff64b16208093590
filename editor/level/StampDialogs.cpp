#include "editor/level/StampDialogs.h"

#include "editor/document/Stamps.h"
#include "editor/document/TileLayers.h"
#include "editor/document/Translate.h"
#include "editor/fields/Form.h"
#include "editor/level/PaintOptions.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Media.h"

namespace brickloop {

std::optional<AnyStamp> askForWordStamp(QWidget* parent, Document& document, Vec2 cellSize)
{
    Value word = std::string();
    const auto stampOf = [&](const Value& text) -> Result<AnyStamp> {
        const Selection& selection = document.selection();
        if (selection.types.empty() && !paintsTiles(selection))
            return failure("Choose a sprite type and type a word.");
        return motifOfWord(toQt(std::get<std::string>(text))).map([&](const Motif& motif) -> AnyStamp {
            if (!paintsTiles(selection))
                return Stamp::ofMotif(motif, selection.types);
            return TileStamp::ofMotif(motif, selection.tileset, tilesInBrush(selection));
        });
    };
    const bool isAccepted =
        runFormDialog(parent, document, tr("Stamp a Word"), tr("Take Stamp"), [&](FormContent& content) {
            content.add({.field = formField("word", {}, {}, FieldKind::Text, std::string()),
                         .label = tr("Word"),
                         .value = word,
                         .set = [&](const Value& typed, Phase) { word = typed; },
                         .validate = [&](const Value& typed) { return stampOf(typed).map([](const AnyStamp&) {}); }});
            content.note(tr("Each letter takes four columns, and the level has %1.")
                             .arg(static_cast<int>(document.level().width / cellSize.x)) +
                         ' ' +
                         (paintsTiles(document.selection())
                              ? tr("With several tiles chosen, the letters take turns.")
                              : tr("With several types chosen, the letters take turns.")));
        });
    if (const Result<AnyStamp> stamp = stampOf(word); isAccepted && stamp)
        return *stamp;
    return std::nullopt;
}

std::optional<AnyStamp> askForPictureStamp(QWidget* parent, Document& document, Vec2 cellSize)
{
    const QString path = askForFiles(parent, tr("Stamp a Picture"), {tr("All files (*)")}).value(0);
    if (path.isEmpty())
        return std::nullopt;
    Result<QImage> picture;
    if (!runInBackground(parent, tr("Reading the picture…"), [&](const Progress&) {
            picture = readAsset(path, RefKind::Image).and_then([](const AssetFile& file) {
                return decodeImage(*file.bytes);
            });
        }))
        return std::nullopt;
    if (!picture) {
        showError(parent, tr("This picture cannot be used."), picture.error());
        return std::nullopt;
    }
    constexpr double mostColumns = 256;
    Value columns =
        std::clamp(std::floor(document.level().width / cellSize.x), 1.0, std::min(mostColumns, 1.0 * picture->width()));
    const bool isAccepted =
        runFormDialog(parent, document, tr("Stamp a Picture"), tr("Take Stamp"), [&](FormContent& content) {
            content.add({.field = formField("columns", {}, {}, FieldKind::Integer, 1.0, {.min = 1, .max = mostColumns}),
                         .label = tr("Columns"),
                         .value = columns,
                         .set = [&](const Value& typed, Phase) { columns = typed; }});
            content.note(
                paintsTiles(document.selection())
                    ? tr("Each cell gets the chosen tile that is nearest in colour. With one tile chosen, the whole "
                         "tileset is used.")
                    : tr("Each cell gets the chosen type that is nearest in colour. With one type chosen, all types "
                         "of its size are used."));
        });
    if (!isAccepted)
        return std::nullopt;
    const Game& game = document.game();
    const Selection& selection = document.selection();
    const int count = static_cast<int>(std::get<double>(columns));
    if (!paintsTiles(selection))
        return stampOfPicture(game, *picture, count, cellSize, selection.types);
    return stampOfPicture(game, *picture, count, cellSize, tilesetOf(game, selection), tilesInBrush(selection));
}

} // namespace brickloop
