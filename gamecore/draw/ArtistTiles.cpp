#include "gamecore/base/Random.h"
#include "gamecore/draw/Artist.h"

namespace brickloop {

namespace {

/// Past this many, the pictures of tiles are made anew.
constexpr std::size_t mostTilePictures = 40'000;
constexpr int shardsPerSide = 3;

/// Cut at whole units where there is room, so that no pixel of the art is split.
Rect shardOf(const Rect& whole, int shard)
{
    const auto cut = [](double length, int index) {
        const double place = length * index / shardsPerSide;
        return index < shardsPerSide && length >= shardsPerSide ? std::round(place) : place;
    };
    const int column = shard % shardsPerSide;
    const int row = shard / shardsPerSide;
    return Rect{cut(whole.width(), column), cut(whole.height(), row), cut(whole.width(), column + 1),
                cut(whole.height(), row + 1)}
        .moved(whole.topLeft());
}

void cutDown(Picture& picture, const Rect& piece)
{
    picture.bounds = piece;
    for (Figure& figure : picture.figures) {
        if (figure.source.width() > 0) {
            figure.source = piece.moved(figure.source.center());
            figure.part.width = piece.width();
            figure.part.height = piece.height();
            figure.transform = Transform::translation(piece.center());
        } else {
            const auto [left, top, right, bottom] = piece;
            const std::array<Vec2, 4> corners{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
            figure.clips.push_back({Path::polygon(corners), {}});
        }
    }
}

} // namespace

const std::shared_ptr<const Picture>& Artist::pictureOfArea(const std::string& image, const Rect& source)
{
    if (m_tilePictures.size() > mostTilePictures)
        m_tilePictures.clear();
    auto& picture = m_tilePictures[{image, {source.left, source.top, source.right, source.bottom}}];
    if (!picture) {
        const Part part{.kind = Part::Kind::Image, .width = source.width(), .height = source.height(), .image = image};
        const std::shared_ptr<Picture> made = flatten({&part, 1}, {}, *m_files);
        made->figures.front().source = source;
        made->drawing = image;
        picture = made;
    }
    return picture;
}

std::shared_ptr<const Picture> Artist::variantOf(const std::shared_ptr<const Picture>& picture, Color tint, int shard)
{
    if (tint == Color() && shard < 0)
        return picture;
    if (const auto found = m_variants.find({picture, tint, shard}); found != m_variants.end())
        return found->second;
    const auto variant = std::make_shared<Picture>(*picture);
    for (Figure& figure : variant->figures) {
        figure.part.fill = multiply(figure.part.fill, tint);
        figure.part.stroke = multiply(figure.part.stroke, tint);
        figure.tint = multiply(figure.tint, tint);
    }
    if (shard >= 0)
        cutDown(*variant, shardOf(picture->bounds, shard));
    if (m_variants.size() > mostTilePictures)
        m_variants.clear();
    if (picture->isWorthCaching)
        m_variants.try_emplace({picture, tint, shard}, variant);
    return variant;
}

void Artist::tintItem(DrawList& list, DrawItem& item, Color tint)
{
    if (!list.pictureOf(item)->figures.empty()) {
        item.picture = list.numberOf(variantOf(list.pictureOf(item), tint, -1));
        return;
    }
    const auto tinted = std::make_shared<Picture>(*list.pictureOf(item));
    for (Particle& particle : tinted->particles)
        particle.color = multiply(particle.color, tint);
    for (DrawItem& member : tinted->members)
        tintItem(list, member, tint);
    item.picture = list.numberOf(tinted);
}

void Artist::addTileAt(DrawList& list, const Tileset& tileset, TileRef tile, const Rect& cell, double opacity,
                       std::optional<double> time)
{
    const int shown = time ? tileset.shownAt(tile.tile(), *time) : tile.tile();
    if (!tileset.has(shown))
        return;
    const Vec2 size = tileset.sizeOf(tile.tile());
    const Vec2 own = tileset.sizeOf(shown);
    Pose pose{Transform::translation(cell.topLeft()) * tileset.toCell(tile, cell.size()) *
                  Transform::pose(size / 2, 0, {size.x / own.x, size.y / own.y}),
              opacity, DrawItem::Fit::Seamless};
    const Tile& details = tileset.tile(shown);
    const auto named = details.drawing.empty() ? m_drawings.end() : m_drawings.find(details.drawing);
    if (named == m_drawings.end()) {
        list.add(pictureOfArea(tileset.imageOf(shown), tileset.sourceOf(shown)), pose.transform, opacity, pose.fit);
        return;
    }
    const Shared<Drawing>& drawing = m_game.drawings[named->second];
    const int idle = time ? indexByName(drawing->storyboards, details.storyboard) : -1;
    const std::optional<double> played = idle < 0 ? std::nullopt : drawing->storyboards[idle].passTime(*time);
    pose.times[0] = played.value_or(0);
    pose.age = time;
    pose.transform.offset = pose.transform.map({-drawing->centerX, -drawing->centerY});
    rig(drawing, {played ? idle : -1, -1}, {details.tint}, Liveness::AtRest).draw(pose, list);
}

void Artist::addTile(DrawList& list, const Game& game, const Shared<Tileset>& tileset, TileRef tile, const Rect& cell,
                     double opacity, std::optional<double> time)
{
    dropStaleCaches(game);
    addTileAt(list, *tileset, tile, cell, opacity, time);
}

Artist::TileItems Artist::itemsOfTile(DrawList& list, const Tileset& tileset, TileRef tile, Vec2 cellSize,
                                      double opacity, std::optional<double> time, Color tint)
{
    const std::size_t before = list.items.size();
    const Rect area = std::exchange(list.area, Rect().grown(limits::magnitude));
    addTileAt(list, tileset, tile, Rect::ofSize(cellSize), opacity, time);
    list.area = area;
    TileItems items;
    for (DrawItem item : std::span(list.items).subspan(before)) {
        if (tint != Color())
            tintItem(list, item, tint);
        items.emplace_back(item, item.transform.mapBounds(list.pictureOf(item)->bounds));
    }
    list.items.resize(before);
    return items;
}

void Artist::addShatter(DrawList& list, const Game& game, const Shared<Tileset>& tileset, TileRef tile,
                        const Rect& cell, double age, std::uint32_t seed, double opacity, Color tint)
{
    // Speeds are in sides of the cell for each second, so that it looks the same at any size.
    constexpr double spread = 7;
    constexpr double lift = 4.5;
    constexpr double scatter = 1.2;
    constexpr double gravity = 26;
    constexpr double mostSpin = 500;
    constexpr double fadeSeconds = 0.2;
    constexpr int stepsOfAShard = 50;
    const double side = std::max(cell.width(), cell.height());
    if (age >= Shatter::seconds || !cell.grown(5 * side).meets(list.area))
        return;
    dropStaleCaches(game);
    age = std::max(age, 0.0);
    Random random(seed);
    for (const auto& [item, bounds] : itemsOfTile(list, *tileset, tile, cell.size(), 1, {}, {})) {
        const std::shared_ptr<const Picture> whole = list.pictureOf(item);
        if (whole->figures.empty())
            continue;
        for (int shard = 0; shard < shardsPerSide * shardsPerSide && !list.isOverBudget(); ++shard) {
            list.steps += stepsOfAShard * std::ssize(whole->figures);
            const std::shared_ptr<const Picture> piece = variantOf(whole, tint, shard);
            const Vec2 start = item.transform.map(piece->bounds.center());
            const Vec2 outwards = (start - bounds.center()) / std::max({bounds.width(), bounds.height(), 1e-9});
            const Vec2 velocity{outwards.x * spread + random.between(-scatter, scatter),
                                outwards.y * spread * 0.6 - lift + random.between(-scatter, scatter)};
            const double spin = random.between(-mostSpin, mostSpin);
            const double life = Shatter::seconds * random.between(0.75, 1);
            const Vec2 place = cell.topLeft() + start + (velocity + Vec2{0, gravity * age / 2}) * (age * side);
            list.add(piece,
                     Transform::pose(place, spin * age, {1, 1}) * Transform::translation(-start) * item.transform,
                     opacity * item.opacity * std::min(1.0, (life - age) / fadeSeconds), DrawItem::Fit::Changing);
        }
    }
}

} // namespace brickloop
