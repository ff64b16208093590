#include "editor/import/common/Job.h"

#include "editor/document/FitShape.h"
#include "editor/document/ItemEdits.h"
#include "editor/import/common/Levels.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Media.h"

#include <QFileInfo>

#include <cmath>

namespace brickloop {

namespace {

std::string describeLines(std::set<int> lines)
{
    constexpr std::size_t mostShown = 4;
    lines.erase(0);
    Names shown;
    for (const int line : lines)
        if (shown.size() < mostShown)
            shown.push_back(std::to_string(line));
    if (lines.empty())
        return {};
    const std::string listed = join(shown, ", ");
    return ", " + (lines.size() > mostShown ? localized("lines {} and {} more", listed, lines.size() - mostShown)
                   : lines.size() > 1       ? localized("lines {}", listed)
                                            : localized("line {}", listed));
}

int depthOf(const std::vector<Part>& parts)
{
    int depth = 0;
    for (const Part& part : parts)
        depth = std::max(depth, 1 + depthOf(part.children));
    return depth;
}

} // namespace

ImportJob::ImportJob(Game& target, const QString& source, Imported& outcome, Progress progress)
    : game(target), imported(outcome), path(source), name(nameAfterFile(source)), m_progress(std::move(progress))
{
}

void ImportJob::note(const Origin& where, const std::string& what)
{
    const auto same =
        std::ranges::find_if(m_notes, [&](const Note& each) { return each.what == what && each.file == where.file; });
    (same == m_notes.end() ? m_notes.emplace_back(Note{where.file, what}) : *same).lines.insert(where.line);
}

void ImportJob::finish(const std::string& added)
{
    if (!isRepeat && !isLinked)
        imported.notes.push_back(added);
    for (const Note& each : m_notes)
        imported.notes.push_back(each.file.isEmpty() ? each.what
                                                     : fmt::format("{}{}: {}", fromQt(QFileInfo(each.file).fileName()),
                                                                   describeLines(each.lines), each.what));
    m_notes.clear();
}

void ImportJob::noteLevel(int index)
{
    if (imported.firstLevel < 0)
        imported.firstLevel = index;
}

void ImportJob::identify(RefKind kind, const std::string& item, const std::string& key, bool isNamedByPlace)
{
    if (key.empty())
        return;
    ItemKeys& known = itemKeys[{kind, item}];
    if (!contains(known.keys, key))
        known.keys.push_back(key);
    known.isNamedByPlace = isNamedByPlace;
}

void ImportJob::fitViewToLevel(Vec2 levelSize, Vec2 cellSize)
{
    const auto isEmpty = [](const Shared<Level>& level) { return isEmptyLevel(*level); };
    if (isRepeat || game.viewSize() != Game().viewSize() || !std::ranges::all_of(game.levels, isEmpty))
        return;
    // A widescreen of about 30 tiles. A level that is little larger shows whole.
    const double width = std::clamp(30 * cellSize.x, 320.0, 1280.0);
    const auto fitted = [](double level, double usual) {
        return static_cast<int>(std::max(16.0, level <= usual * 4 / 3 ? level : usual));
    };
    game.viewWidth = fitted(levelSize.x, width);
    game.viewHeight = fitted(levelSize.y, levelSize.x <= width * 4 / 3 ? width * 3 / 4 : width * 9 / 16);
}

void ImportJob::advance(int done, int total)
{
    m_done = done;
    m_total = total;
    checkCancelled();
}

void ImportJob::checkCancelled() const
{
    if (!report(m_done, m_total))
        throw ImportCancelled();
}

std::string ImportJob::addImage(const std::string& wanted, std::string_view extension, std::string content)
{
    return shareImage(game, wanted, AssetFile::fromContent(wanted, extension, std::move(content)));
}

std::string ImportJob::addImage(const std::string& wanted, const QImage& pixels)
{
    return addImage(wanted, "png", encodePng(pixels));
}

void ImportJob::addType(const std::string& wanted, Drawing drawing, const std::string& storyboard)
{
    fitDrawing(drawing);
    imported.drawing = drawing.name = unusedNameIn(game.drawings, wanted);
    imported.type = unusedNameIn(game.types, wanted);
    game.drawings.emplace_back(std::move(drawing));
    game.types.emplace_back(SpriteType{.name = imported.type,
                                       .drawing = imported.drawing,
                                       .storyboard = storyboard,
                                       .shape = fitShape(game, game.drawings.back())});
}

void ImportJob::addSprite(Drawing drawing, const std::string& storyboard)
{
    const std::size_t storyboards = drawing.storyboards.size();
    addType(name, std::move(drawing), storyboard);
    finish(storyboards > 0 ? localized("Added the sprite type “{}”, with {}.", imported.type,
                                       counted(storyboards, Countable::Storyboard))
                           : localized("Added the sprite type “{}”.", imported.type));
}

void ImportJob::fitDrawing(Drawing& drawing)
{
    // In the file each part is two levels deep, and a few more lie above and below the parts.
    constexpr int deepest = limits::jsonDepth / 2 - 6;
    if (depthOf(drawing.parts) > deepest)
        Origin{path}.fail(localized("The drawing is nested more than {} deep.", deepest));
    fitToLimits(drawing);
    forEachPart(drawing.parts, [&](Part& part) {
        if (std::ssize(part.text) > limits::textLength)
            Origin{path}.fail(localized("A text is longer than the limit of {} bytes.", limits::textLength));
        fitToLimits(part);
    });
    for (Storyboard& storyboard : drawing.storyboards) {
        fitToLimits(storyboard.timing);
        for (Track& track : storyboard.tracks) {
            checkCancelled();
            fitToLimits(track);
            fitToLimits(track.timing);
            for (Timing& group : track.groups)
                fitToLimits(group);
            for (Keyframe& key : track.keys) {
                fitToLimits(key);
                if (auto* number = std::get_if<double>(&key.value))
                    *number = fitted(*findField<Part>(track.property), *number);
            }
        }
    }
}

double ImportJob::fitted(const Field& field, double number)
{
    if (number >= field.min && number <= field.max)
        return number;
    note(
        localized("“{}” was kept between {} and {}.", field.label(), formatNumber(field.min), formatNumber(field.max)));
    return std::clamp(std::isnan(number) ? 0 : number, field.min, field.max);
}

} // namespace brickloop
