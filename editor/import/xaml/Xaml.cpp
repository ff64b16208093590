#include "editor/import/common/Format.h"
#include "editor/import/xaml/XamlTracks.h"
#include "gamecore/draw/Flatten.h"
#include "gamecore/paint/FigurePainter.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// A sprite starts with one storyboard, where XAML may start several.
Storyboard playedTogether(const std::vector<Storyboard>& storyboards)
{
    Storyboard all{"All on load"};
    for (const Storyboard& storyboard : storyboards) {
        Timing group = storyboard.timing;
        Storyboard once = storyboard;
        once.timing = {.duration = group.duration};
        group.duration = once.isEndless() ? 0 : once.passLength();
        for (Track track : storyboard.tracks) {
            if (storyboard.timing != Timing())
                track.groups.insert(track.groups.begin(), group);
            all.tracks.push_back(std::move(track));
        }
    }
    return all;
}

/// Takes away the groups round everything that do nothing.
void unwrap(Drawing& drawing)
{
    while (drawing.parts.size() == 1) {
        const Part& top = drawing.parts.front();
        const bool isAnimated = std::ranges::any_of(drawing.storyboards, [&](const Storyboard& storyboard) {
            return std::ranges::count(storyboard.tracks, top.name, &Track::part) > 0;
        });
        if (isAnimated || top != Part{.name = top.name, .children = top.children})
            return;
        drawing.parts = std::vector(top.children);
    }
}

/// The root's size, or else what is drawn.
Rect drawingFrame(const Drawing& drawing, Vec2 size)
{
    if (size.x >= 1 && size.y >= 1)
        return {0, 0, size.x, size.y};
    std::vector<Part> parts = drawing.parts;
    forEachPart(parts, [](Part& part) {
        part.visible = true;
        part.opacity = 1;
        // The room that mitred corners might take is mostly empty.
        part.join = Part::Join::Round;
    });
    const auto picture = flatten(parts, {}, {});
    const Rect exact = picture ? fromQt(FigurePainter::exactBounds(*picture)) : Rect();
    const Rect bounds{std::floor(exact.left), std::floor(exact.top), std::ceil(exact.right), std::ceil(exact.bottom)};
    return bounds.width() > 0 && bounds.height() > 0 ? bounds : Drawing().frame();
}

/// Adds a Silverlight or WPF file as a sprite type whose drawing has the file's coordinates and storyboards.
void importXaml(ImportJob& job)
{
    XamlDocument document(job);
    const std::vector<XamlStoryboard> sources = readStoryboards(job, document);
    XamlParts parts(job);
    Drawing drawing{.parts = {parts.build(document.root())}};

    std::vector<Storyboard> onLoad;
    for (const XamlStoryboard& source : sources) {
        job.advance(static_cast<int>(drawing.storyboards.size()), static_cast<int>(sources.size()));
        Storyboard storyboard = makeStoryboard(job, parts, source);
        storyboard.name = unusedNameIn(drawing.storyboards, storyboard.name);
        if (source.startsOnLoad)
            onLoad.push_back(storyboard);
        drawing.storyboards.push_back(std::move(storyboard));
    }
    if (onLoad.size() > 1) {
        onLoad = {playedTogether(onLoad)};
        onLoad.front().name = unusedNameIn(drawing.storyboards, onLoad.front().name);
        drawing.storyboards.push_back(onLoad.front());
    }
    for (const XamlNode* state : document.all("VisualState"))
        if (state->members.contains("Setters") || state->members.contains("VisualState.Setters"))
            job.note(state->origin, localized("The setters of a visual state were left out."));
    document.noteUnread();

    unwrap(drawing);
    if (drawing.parts.empty())
        job.note(localized("The file draws nothing that can be imported."));
    const Rect frame = drawingFrame(drawing, parts.size());
    drawing.width = frame.width();
    drawing.height = frame.height();
    drawing.centerX = frame.center().x;
    drawing.centerY = frame.center().y;
    job.addSprite(std::move(drawing), onLoad.empty() ? "" : onLoad.front().name);
}

const ImportFormatRegistration xamlFormat({
    .title = translatable("XAML drawings"),
    .suffixes = {"xaml"},
    .import = [](ImportSource& source) { importXaml(source.job); },
});

} // namespace

} // namespace brickloop
