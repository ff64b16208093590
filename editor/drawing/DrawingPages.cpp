#include "editor/drawing/DrawingPages.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/KeyEdits.h"
#include "editor/document/PartEdits.h"
#include "editor/document/PixelAnimation.h"
#include "editor/document/Translate.h"
#include "editor/drawing/DrawingCanvas.h"
#include "editor/explode/Explosion.h"
#include "editor/fields/ImageRows.h"
#include "editor/import/common/Job.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

void offerAsExplosion(QWidget* parent, Document& document)
{
    offerTypes(parent, document, tr("Which type explodes like this?"), tr("Use as explosion"),
               [](Game& game, Selection& selection, const std::string& type) {
                   useAsExplosion(game, type, selection.drawing);
               });
}

void fitFrame(Game& game, Selection& selection)
{
    Drawing& drawing = editDrawing(game, selection);
    const Rect extent = extentOfAll(drawing.parts);
    const double largest = findField<Drawing>("width")->max;
    drawing.width = roundToThousandths(std::clamp(extent.width(), 1.0, largest));
    drawing.height = roundToThousandths(std::clamp(extent.height(), 1.0, largest));
    drawing.centerX = roundToThousandths(extent.center().x);
    drawing.centerY = roundToThousandths(extent.center().y);
}

void setSheetCount(Drawing& drawing, Part& part, const BoundField<Part>& count, const Value& value)
{
    Part wanted = part;
    count.set(wanted, value);
    cutSheet(drawing, part, wanted.columns, wanted.rows);
}

void addPartName(FormContent& content, const std::string& name)
{
    Row row =
        content.row(*findField<Part>("name"), name, [name](Game& game, Selection& selection, const Value& wanted) {
            renamePart(game, selection, name, std::get<std::string>(wanted));
        });
    row.validate = [&document = content.document](const Value& value) -> Result<> {
        const auto& wanted = std::get<std::string>(value);
        if (isBlank(wanted) || findPart(document.drawing()->parts, wanted))
            return failure(fromQt(tr("A part needs a name that no other part of the drawing has.")));
        return {};
    };
    content.add(row);
}

void addFontFromFile(QWidget* parent, Document& document)
{
    const QString path = askForFiles(parent, tr("Add Font"), {tr("Fonts (*.ttf *.otf)"), tr("All files (*)")}).value(0);
    if (path.isEmpty())
        return;
    const Result<AssetFile> file = readAsset(path, RefKind::Font);
    if (!file) {
        showError(parent, tr("This font cannot be used."), file.error());
        return;
    }
    document.edit(tr("Add font"), [&](Game& game, Selection& selection) {
        auto font = std::ranges::find(game.fonts, *file, &Font::file);
        if (font == game.fonts.end())
            font = game.fonts.insert(font, {unusedNameIn(game.fonts, nameAfterFile(path)), *file});
        for (const std::string& name : selection.parts)
            findPart(editDrawing(game, selection).parts, name)->font = font->name;
    });
    Q_EMIT document.remarked(tr("Exports hold the whole font. Check that its licence lets you pass it on."));
}

/// The order of a part's rows: its content, its place and its look, then the rest in the schema's order.
int rankOf(const Field& field)
{
    if (findField<Emitter>(field.name))
        return -1;
    static const Names first{"text",  "font", "fontSize", "wrap",        "image",    "columns", "rows",    "frame",
                             "x",     "y",    "width",    "height",      "rotation", "scaleX",  "scaleY",  "opacity",
                             "blend", "fill", "stroke",   "strokeWidth", "tinted",   "visible", "shownIf", "bar"};
    return contains(first, field.name) ? indexOf(first, field.name) : static_cast<int>(first.size());
}

} // namespace

void describeDrawing(FormContent& content)
{
    Document& document = content.document;
    const Drawing& drawing = *document.drawing();
    if (document.game().drawings.empty()) {
        content.note(tr("The game has no drawing yet. Draw, or add one to the list."));
        return;
    }
    content.heading(tr("Drawing"));
    content.addName(*findField<Drawing>("name"), RefKind::Drawing, drawing.name);
    content.addFields<Drawing>(
        {&drawing}, [](Game& game, Selection& selection, const auto& change) { change(editDrawing(game, selection)); },
        {.skipped = {"name"}, .adjust = [](Row& row) {
             if (row.field.translatedLabel.empty())
                 row.label.replace("Center", "Centre");
         }});
    content.buttons({content.editButton(tr("Fit the Frame to the Parts"), "fit", fitFrame)});
    content.addUses(RefKind::Drawing, drawing.name, tr("Nothing yet."));
    content.buttons(
        {content.editButton(tr("Make a Sprite Type of It"), "sprites", [](Game& game, Selection& selection) {
            addTypeOf(game, selection, selection.drawing);
            selection.workspace = Workspace::Level;
        })});
    if (!drawing.storyboards.empty() || drawing.particleSeconds() > 0)
        content.buttons({{tr("Use as the Explosion of…"), "explode",
                          [&document, form = content.form] { offerAsExplosion(form, document); }}});
}

void describeParts(FormContent& content)
{
    Document& document = content.document;
    const Names& names = document.selection().parts;
    const std::vector<Part> posed = posedParts(document.game(), document.selection(), document.view().playhead);
    std::vector<const Part*> parts;
    for (const std::string& name : names)
        parts.push_back(findPart(posed, name));
    const Part& first = *parts.front();
    content.heading(parts.size() == 1 ? tr("Part") : tr("%1 parts").arg(parts.size()));
    if (parts.size() == 1)
        addPartName(content, first.name);
    const Location location{.owner = Location::Owner::Drawing,
                            .index = indexByName(document.game().drawings, document.selection().drawing),
                            .part = first.name};
    // While recording, what cannot be keyed comes last, under a heading that says so.
    std::multimap<std::pair<bool, int>, Row> rows;
    for (const BoundField<Part>& field : Part::schema()) {
        if (field.name == "name" || field.name == "kind" ||
            !std::ranges::all_of(parts, [&](const Part* part) { return field.appliesTo(*part); }))
            continue;
        const bool canBeFaulty = field.yields || field.isTemplate || field.refers != RefKind::None;
        Row row = content.row(
            field, field.get(first),
            [&document, &field](Game& game, Selection& selection, const Value& value) {
                for (const std::string& name : Names(selection.parts)) {
                    if (field.name == "columns" || field.name == "rows")
                        setSheetCount(editDrawing(game, selection), *findPart(editDrawing(game, selection).parts, name),
                                      field, value);
                    else
                        setPartValue(game, selection, document.view(), name, field, value);
                }
            },
            canBeFaulty ? std::optional(location) : std::nullopt);
        row.isMixed = std::ranges::any_of(parts, [&](const Part* part) { return field.get(*part) != row.value; });
        row.isAnimated = document.storyboard() && findTrack(*document.storyboard(), first.name, field.name) >= 0;
        row.hasSlider = field.name == "opacity" || field.name.ends_with("Variation");
        if (field.name == "font")
            row.extras = {{tr("Add a Font…"), [&document, form = content.form] { addFontFromFile(form, document); }}};
        rows.emplace(std::pair(document.isRecording() && !field.animatable, rankOf(field)), row);
    }
    bool isAtRest = false;
    for (const auto& [rank, row] : rows) {
        if (rank.first && !std::exchange(isAtRest, true)) {
            content.heading(tr("Not keyed"));
            content.note(tr("These set no keyframe. They change the drawing at rest."));
        }
        content.add(row);
        if (row.field.name == "image" && parts.size() == 1)
            addImageRows(content, first);
        if (row.field.name == "frame" && parts.size() == 1 && first.columns * first.rows > 1)
            content.buttons(
                {content.editButton(tr("Play Its Frames in Turn"), "loop", [](Game& game, Selection& selection) {
                    addFlipbook(game, selection, selection.parts.front(), 10);
                })});
    }
}

} // namespace brickloop
