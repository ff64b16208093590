#include "gamecore/draw/Artist.h"

#include "gamecore/draw/Flatten.h"
#include "gamecore/draw/Reach.h"

namespace brickloop {

namespace {

template <class T> bool shareAll(const std::vector<Shared<T>>& first, const std::vector<Shared<T>>& second)
{
    return std::ranges::equal(first, second, &Shared<T>::sharesWith);
}

template <class T> std::unordered_map<std::string, int> indexesByName(const std::vector<Shared<T>>& items)
{
    std::unordered_map<std::string, int> found;
    for (int index = 0; index < std::ssize(items); ++index)
        found.try_emplace(items[index]->name, index);
    return found;
}

} // namespace

void Artist::dropStaleCaches(const Game& game)
{
    // Each edit of a drawing leaves its old rigs behind.
    const std::size_t mostRigs = 1500 + 3 * (game.types.size() + game.drawings.size());
    const bool areRigsStale = m_rigs.size() + m_outlines.size() > mostRigs || m_partsInRigs > limits::partsShown ||
                              m_game.images != game.images || m_game.fonts != game.fonts;
    if (areRigsStale) {
        m_rigs.clear();
        m_partsInRigs = 0;
        m_outlines.clear();
        m_tilePictures.clear();
        m_variants.clear();
        m_game.images = game.images;
        m_game.fonts = game.fonts;
        ArtFiles files;
        for (const Image& image : game.images)
            files.images.try_emplace(image.name, FigureImage{image.file.bytes, image.scaling});
        for (const Font& font : game.fonts)
            files.fonts.try_emplace(font.name, font.file.bytes);
        m_files = std::make_shared<ArtFiles>(std::move(files));
    }
    const bool areDrawingsStale = areRigsStale || !shareAll(m_game.drawings, game.drawings);
    if (areDrawingsStale)
        m_particleArt->reset(game.drawings, m_files);
    if (areDrawingsStale || !shareAll(m_game.tilesets, game.tilesets)) {
        m_game.tilesets = game.tilesets;
        m_tileExtents.clear();
        m_overviewArt.reset();
        m_isPixelArt.reset();
    }
    if (areDrawingsStale || !shareAll(m_game.types, game.types)) {
        m_game.drawings = game.drawings;
        m_game.types = game.types;
        m_drawings = indexesByName(game.drawings);
        m_types = indexesByName(game.types);
        m_looks.clear();
        m_chunks.clear();
        m_reaches.assign(game.drawings.size(), -1);
        m_liveLooks.assign(game.types.size(), {});
    }
}

const Rig& Artist::rig(const Shared<Drawing>& drawing, StoryboardSlots slots, Tint tint, Liveness liveness)
{
    const RigKey key{&*drawing, slots, tint, liveness};
    if (const auto found = m_rigs.find(key); found != m_rigs.end())
        return found->second;
    // Past the limit a new rig draws nothing. All rigs are then made anew for the next frame.
    if (m_partsInRigs > limits::partsShown)
        return m_rigs.try_emplace(key, Rig::leftOut(drawing->name)).first->second;
    forEachPart(drawing->parts, [&](const Part&) { ++m_partsInRigs; });
    return m_rigs.try_emplace(key, drawing, slots, tint, liveness, m_files, m_particleArt).first->second;
}

double Artist::measureReach(int drawing)
{
    return m_reaches[drawing] = furthestReach(*m_game.drawings[drawing]);
}

const Artist::Look& Artist::lookOf(const std::string& type)
{
    const auto [entry, isNew] = m_looks.try_emplace(type);
    Look& look = entry->second;
    if (!isNew)
        return look;
    const auto known = m_types.find(type);
    const Shared<SpriteType> found = known == m_types.end() ? Shared<SpriteType>() : m_game.types[known->second];
    look.depth = found->depth;
    const auto named = m_drawings.find(found->drawing);
    if (named == m_drawings.end()) {
        look.frame = m_game.frameOf({.shape = found->shape});
        look.reach = look.frame.grown(1).reach();
        return look;
    }
    const Shared<Drawing>& drawing = m_game.drawings[named->second];
    look.reach = reachOfDrawing(named->second);
    look.frame = Rect::around({}, {drawing->width, drawing->height});
    look.centering = {-drawing->centerX, -drawing->centerY};
    look.rig = &rig(drawing, {-1, -1}, {found->tint}, Liveness::AtRest);
    if (const int idle = indexByName(drawing->storyboards, found->storyboard); idle >= 0) {
        look.idle = &drawing->storyboards[idle];
        look.idleRig = &rig(drawing, {idle, -1}, {found->tint}, Liveness::AtRest);
    } else {
        look.still = look.rig->onlyPicture();
    }
    return look;
}

void Artist::addLook(DrawList& list, const Look& look, Pose pose, bool showsUnseen)
{
    if (look.rig) {
        pose.transform.offset = pose.transform.map(look.centering);
        look.rig->draw(pose, list);
    } else if (showsUnseen) {
        auto& outline = m_outlines[{look.frame.width(), look.frame.height()}];
        if (!outline) {
            const Part box{.kind = Part::Kind::Rectangle,
                           .width = look.frame.width(),
                           .height = look.frame.height(),
                           .fill = Paint::solid({120, 170, 255, 50}),
                           .stroke = Paint::solid({120, 170, 255, 200})};
            outline = flatten({&box, 1}, {}, {});
        }
        list.add(outline, pose.transform * Transform::translation(look.frame.center()), pose.opacity);
    }
}

void Artist::addSprite(DrawList& list, const Game& game, const std::string& type, const Pose& pose)
{
    dropStaleCaches(game);
    addLook(list, lookOf(type), pose, true);
}

double Artist::reachOf(const Game& game, const std::string& type)
{
    dropStaleCaches(game);
    return lookOf(type).reach;
}

void Artist::addDrawing(DrawList& list, const Game& game, const Shared<Drawing>& drawing, int storyboard, Pose pose,
                        Color tint)
{
    dropStaleCaches(game);
    if (storyboard >= 0 && !pose.age)
        pose.age = drawing->storyboards[storyboard].secondsUntil(pose.times[0]);
    rig(drawing, {storyboard, -1}, {tint}, Liveness::AsAuthored).draw(pose, list);
}

void Artist::addPlaying(DrawList& list, const Game& game, const Shared<Drawing>& drawing, int storyboard, Pose pose,
                        Color tint)
{
    const std::optional<double> time =
        storyboard < 0 ? std::nullopt : drawing->storyboards[storyboard].passTime(pose.age.value_or(0));
    pose.times[0] = time.value_or(0);
    addDrawing(list, game, drawing, time || pose.isOver() ? storyboard : -1, pose, tint);
}

} // namespace brickloop
