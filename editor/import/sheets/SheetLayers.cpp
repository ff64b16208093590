#include "editor/import/sheets/FrameNames.h"
#include "gamecore/paint/QtTypes.h"

#include <QPainter>
#include <QRegularExpression>

namespace brickloop {

namespace {

/// One layer of one frame.
struct Cel {
    int layer = 0;
    const Sheet::Frame* source = nullptr;
};

struct LayeredFrame {
    /// Without that of the layer.
    QString name;
    std::vector<Cel> cels;
};

/// From the default names, "{title} ({layer}) {frame}.{extension}", for a sheet that does not list its layers.
std::vector<Sheet::Layer> layersInNames(const Sheet& sheet)
{
    static const QRegularExpression bracketed(R"( \((.+)\)( #.*)?$)");
    std::vector<Sheet::Layer> layers;
    std::set<QString> seen;
    for (const Sheet::Frame& frame : sheet.frames) {
        const FrameName name(frame.name);
        const QString layer = bracketed.match(name.stem).captured(1);
        if (!name.isOfAseprite || layer.isEmpty())
            return {};
        if (seen.insert(layer).second)
            layers.push_back({layer});
    }
    return layers;
}

/// The place and length of a layer's name in a frame's: in brackets, or else as whole words. Length 0 for nowhere.
std::pair<qsizetype, qsizetype> findLayerName(const QString& frame, const QString& layer)
{
    if (const qsizetype at = frame.lastIndexOf(" (" + layer + ')'); at >= 0)
        return {at, layer.size() + 3};
    const auto isInWord = [&](qsizetype at) { return at >= 0 && at < frame.size() && frame[at].isLetterOrNumber(); };
    for (qsizetype at = frame.indexOf(layer); at >= 0 && !layer.isEmpty(); at = frame.indexOf(layer, at + 1))
        if (!isInWord(at - 1) && !isInWord(at + layer.size()))
            return {at, layer.size()};
    return {};
}

/// Empty unless every frame's name holds that of a layer.
std::vector<LayeredFrame> gatherCels(const ImportJob& job, const Sheet& sheet)
{
    std::vector<LayeredFrame> frames;
    std::map<QString, std::size_t> indexes;
    for (const Sheet::Frame& frame : sheet.frames) {
        job.checkCancelled();
        Cel cel{.source = &frame};
        std::tuple<bool, qsizetype, qsizetype> best;
        for (int layer = 0; layer < std::ssize(sheet.layers); ++layer) {
            const auto [at, length] = findLayerName(frame.name, sheet.layers[layer].name);
            // A name in brackets wins, and then the longest, since the title or another layer's name may hold this one.
            const std::tuple match(length > sheet.layers[layer].name.size(), length, at);
            if (match > best) {
                best = match;
                cel.layer = layer;
            }
        }
        const auto [isBracketed, length, at] = best;
        if (length == 0)
            return {};
        const QString name = QString(frame.name).remove(at, length);
        const auto [index, isNew] = indexes.try_emplace(name, frames.size());
        if (isNew)
            frames.push_back({name});
        frames[index->second].cels.push_back(cel);
    }
    return frames;
}

/// A frame that is empty on the first layer may be met only on a later one.
void sortByNumber(std::vector<LayeredFrame>& frames)
{
    std::map<QString, std::size_t> stems;
    std::map<QString, std::pair<std::size_t, std::optional<int>>> ranks;
    for (const LayeredFrame& frame : frames) {
        const FrameName name(frame.name);
        ranks[frame.name] = {stems.try_emplace(name.stem, stems.size()).first->second, name.number};
    }
    std::ranges::stable_sort(frames, {}, [&](const LayeredFrame& frame) { return ranks.at(frame.name); });
}

QPainter::CompositionMode blendModeOf(ImportJob& job, const Sheet::Layer& layer)
{
    static const std::map<QString, QPainter::CompositionMode> modes{
        {"", QPainter::CompositionMode_SourceOver},          {"normal", QPainter::CompositionMode_SourceOver},
        {"multiply", QPainter::CompositionMode_Multiply},    {"screen", QPainter::CompositionMode_Screen},
        {"overlay", QPainter::CompositionMode_Overlay},      {"darken", QPainter::CompositionMode_Darken},
        {"lighten", QPainter::CompositionMode_Lighten},      {"color_dodge", QPainter::CompositionMode_ColorDodge},
        {"color_burn", QPainter::CompositionMode_ColorBurn}, {"hard_light", QPainter::CompositionMode_HardLight},
        {"soft_light", QPainter::CompositionMode_SoftLight}, {"difference", QPainter::CompositionMode_Difference},
        {"exclusion", QPainter::CompositionMode_Exclusion},  {"addition", QPainter::CompositionMode_Plus}};
    if (modes.contains(layer.blendMode))
        return modes.at(layer.blendMode);
    job.note({job.path}, localized("The blend mode “{}” of the layer “{}” was left out.", fromQt(layer.blendMode),
                                   fromQt(layer.name)));
    return QPainter::CompositionMode_SourceOver;
}

/// Aseprite has applied each layer's opacity to its pixels already.
Sheet::Frame flattenCels(ImportJob& job, const Sheet& sheet, LayeredFrame frame)
{
    std::ranges::stable_sort(frame.cels, {}, &Cel::layer);
    const Sheet::Frame& lowest = *frame.cels.front().source;
    QImage pixels(lowest.picture.box.size(), QImage::Format_ARGB32_Premultiplied);
    pixels.fill(Qt::transparent);
    {
        QPainter painter(&pixels);
        for (const Cel& cel : frame.cels) {
            job.checkCancelled();
            painter.setCompositionMode(blendModeOf(job, sheet.layers[cel.layer]));
            painter.drawImage(cel.source->picture.inset, cel.source->picture.pixels);
        }
    }
    return {frame.name, {pixels, lowest.picture.box}, lowest.seconds};
}

} // namespace

void mergeSplitLayers(ImportJob& job, Sheet& sheet)
{
    if (sheet.layers.empty())
        sheet.layers = layersInNames(sheet);
    std::vector<LayeredFrame> layered = gatherCels(job, sheet);
    // Animations hold the indexes of frames, and Aseprite writes none.
    if (layered.empty() || layered.size() == sheet.frames.size() || !sheet.animations.empty())
        return;
    const auto celCount = [](const LayeredFrame& frame) { return frame.cels.size(); };
    const auto [fewest, most] = std::ranges::minmax_element(layered, {}, celCount);
    if (celCount(*fewest) != celCount(*most) && !sheet.tags.empty())
        job.note(
            localized("Some layers lack frames, which can shift the tags. If it did, export without Ignore Empty."));
    sortByNumber(layered);
    std::vector<Sheet::Frame> merged;
    merged.reserve(layered.size());
    for (LayeredFrame& frame : layered)
        merged.push_back(flattenCels(job, sheet, std::move(frame)));
    sheet.frames = std::move(merged);
}

} // namespace brickloop
