#include "gamecore/draw/ParticleArt.h"

#include "gamecore/geometry/Shards.h"
#include "gamecore/model/Game.h"

namespace brickloop {

namespace {

constexpr int framesOfALife = 24;
constexpr int waysToCut = 4;
/// Pictures are this large, so that the renderer's steps of size suit them.
constexpr double shapeSize = 32;

void dropHiddenParts(std::vector<Part>& parts)
{
    std::erase_if(parts, [](const Part& part) {
        return part.kind == Part::Kind::Emitter || !isBlank(part.shownIf) || part.text.find('{') != std::string::npos;
    });
    for (Part& part : parts) {
        part.bar.clear();
        dropHiddenParts(part.children);
    }
}

/// White, for an emitter to colour.
Part particleShape(Emitter::Look look)
{
    const auto white = [](int alpha) { return Color{255, 255, 255, static_cast<std::uint8_t>(alpha)}; };
    const auto outline = [](const char* data) {
        return Part{.kind = Part::Kind::Path,
                    .fill = Paint::solid({}),
                    .path = Path::parse(data).value(),
                    .fillRule = Part::FillRule::Nonzero};
    };
    Part part{.kind = Part::Kind::Ellipse, .width = shapeSize, .height = shapeSize, .fill = Paint::solid({})};
    switch (look) {
    case Emitter::Look::Glow:
        part.fill = {Paint::Kind::Radial,
                     {},
                     {{0, white(255)}, {0.25, white(215)}, {0.5, white(105)}, {0.75, white(28)}, {1, white(0)}},
                     {0.5, 0.5, 0.5, 0.5}};
        break;
    case Emitter::Look::Square:
    case Emitter::Look::Pixel: part.kind = Part::Kind::Rectangle; break;
    case Emitter::Look::Puff:
        part = outline("M-8,-10 C-6,-17.5 5,-17.5 7.5,-10.5 C15,-11 18.5,-2 13,3 C16,10 8,16.5 2,12.5 "
                       "C-3,17.5 -12,14 -11.5,6.5 C-18.5,2.5 -16.5,-9 -8,-10 Z");
        part.fill = {Paint::Kind::Radial, {}, {{0.45, {}}, {1, {205, 205, 212}}}, {0.42, 0.38, 0.66, 0.66}};
        break;
    case Emitter::Look::Star: return outline("M0,-16 Q2,-2 16,0 Q2,2 0,16 Q-2,2 -16,0 Q-2,-2 0,-16 Z");
    case Emitter::Look::Bolt:
        return outline("M-16,0 L-9,-11 L-4,3 L2,-14 L8,4 L12,-6 L16,1 L12,0 L8,14 L2,-2 L-4,14 L-9,-2 Z");
    default: break;
    }
    return part;
}

} // namespace

std::vector<Part> partsAsParticle(const Drawing& drawing)
{
    std::vector<Part> parts = drawing.parts;
    dropHiddenParts(parts);
    return parts;
}

void ParticleArt::reset(std::vector<Shared<Drawing>> drawings, std::shared_ptr<const ArtFiles> files)
{
    m_drawings = std::move(drawings);
    m_files = std::move(files);
    m_made.clear();
    m_parts = 0;
}

void ParticleArt::addFrames(Pictures& pictures, const Drawing& drawing, Color tint) const
{
    const int frames = drawing.storyboards.empty() ? 1 : framesOfALife;
    std::vector<Part> last;
    for (int frame = 0; frame < frames; ++frame) {
        Part whole{.x = -drawing.centerX, .y = -drawing.centerY, .children = partsAsParticle(drawing)};
        if (frames > 1)
            drawing.storyboards.front().pose(whole.children,
                                             drawing.storyboards.front().passLength() * (frame + 0.5) / frames);
        const bool isSame = frame > 0 && whole.children == last;
        pictures.all.push_back(isSame ? pictures.all.back() : flatten({&whole, 1}, tint, *m_files));
        last = std::move(whole.children);
    }
}

void ParticleArt::addShards(Pictures& pictures, const Drawing& drawing, Color tint, int count, std::uint64_t cut) const
{
    const Part whole{.x = -drawing.centerX, .y = -drawing.centerY, .children = partsAsParticle(drawing)};
    for (const Shard& shard : cutIntoShards(pictures.size, count, cut)) {
        const Part piece{
            .x = -shard.center.x, .y = -shard.center.y, .clip = Path::polygon(shard.corners), .children = {whole}};
        const std::shared_ptr<Picture> picture = flatten({&piece, 1}, tint, *m_files);
        if (picture)
            picture->bounds = piece.clip.bounds().moved(-shard.center);
        pictures.all.push_back(picture);
        pictures.starts.push_back(shard.center);
    }
}

const ParticleArt::Pictures& ParticleArt::of(const Emitter& emitter, Color tint, int shards, std::uint64_t seed,
                                             DrawList& list)
{
    const bool isCut = emitter.particle == Emitter::Look::Shards;
    const std::uint64_t cut = isCut ? seed % waysToCut : 0;
    const auto [entry, isNew] =
        emitter.showsDrawing() ? m_made.try_emplace({emitter.particle, emitter.drawing, tint, isCut ? shards : 0, cut})
                               : m_made.try_emplace({emitter.particle, {}, {}, 0, 0});
    Pictures& pictures = entry->second;
    if (isNew && !emitter.showsDrawing()) {
        const Part shape = particleShape(emitter.particle);
        pictures = {{flatten({&shape, 1}, {}, {})}, {}, {shapeSize, shapeSize}};
    } else if (const int index = isNew ? indexByName(m_drawings, emitter.drawing) : -1; index >= 0) {
        const Drawing& drawing = *m_drawings[index];
        pictures.size = drawing.frame().size();
        // Posing a frame looks for each track's part among all.
        const std::int64_t tracks =
            isCut || drawing.storyboards.empty() ? 0 : std::ssize(drawing.storyboards[0].tracks);
        forEachPart(drawing.parts, [&](const Part&) { m_parts += (isCut ? shards : framesOfALife) + tracks / 4; });
        if (m_parts <= limits::partsShown / 4 && isCut)
            addShards(pictures, drawing, tint, shards, cut);
        else if (m_parts <= limits::partsShown / 4)
            addFrames(pictures, drawing, tint);
    }
    if (isNew)
        for (const std::shared_ptr<const Picture>& picture : pictures.all)
            pictures.reach = std::max(pictures.reach, picture ? picture->bounds.reach() : 0);
    if (pictures.all.empty() && pictures.size.x > 0)
        list.leftOut.addForDrawing(emitter.drawing,
                                   localized("Its particles are left out. The drawings of particles have more than "
                                             "the limit of {} parts, counted for each shard and frame.",
                                             limits::partsShown / 4));
    return pictures;
}

} // namespace brickloop
