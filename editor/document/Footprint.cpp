#include "editor/document/Footprint.h"

#include "gamecore/model/ItemKinds.h"

#include <unordered_set>

namespace brickloop {

namespace {

/// For an entry of a map or a short text, with what the allocator adds.
constexpr std::size_t nodeBytes = 96;

/// Adds up the shared blocks of games, each the first time that it meets it.
class FootprintMeter {
public:
    std::size_t total = 0;

    /// Leaves out the items of `game` that are these very objects, without looking into them.
    void skipItemsSharedWith(const Game& game, const Game& other)
    {
        std::unordered_set<const void*> items;
        for (const Game* each : {&game, &other}) {
            const auto note = [&](const auto& list) {
                for (const auto& item : list)
                    if (!items.insert(&*item).second)
                        m_seen.insert(&*item);
            };
            forEachItemKind([&](const auto& kind) {
                if constexpr (requires { *(each->*kind.list)[0]; })
                    note(each->*kind.list);
            });
        }
    }

    void add(const Game& game)
    {
        total += sizeof(Game);
        add(game.variables);
        total += isNew(&*game.tutorial) ? game.tutorial->size() : 0;
        forEachAssetFile(game, [&](const AssetFile& file) {
            total += file.bytes && isNew(file.bytes.get()) ? file.bytes->size() : 0;
        });
        addAll(game.rules);
        forEachItemKind([&](const auto& kind) { addAll(game.*kind.list); });
    }

private:
    bool isNew(const void* block) { return m_seen.insert(block).second; }

    template <class T> void addAll(const std::vector<T>& items)
    {
        total += sizeof(T) * items.capacity();
        for (const T& item : items)
            add(item);
    }

    template <class T> void add(const Shared<T>& item)
    {
        if (!isNew(&*item))
            return;
        total += sizeof(T);
        add(*item);
    }

    void add(const Path& path)
    {
        if (isNew(&path.text()))
            total += nodeBytes + path.text().size() + sizeof(Path::Segment) * path.segments().capacity();
    }

    void add(const Part& part)
    {
        total += nodeBytes + part.text.size();
        add(part.path);
        add(part.clip);
        addAll(part.children);
    }

    void add(const Drawing& drawing)
    {
        addAll(drawing.parts);
        for (const Storyboard& storyboard : drawing.storyboards)
            for (const Track& track : storyboard.tracks)
                total += sizeof(Track) + sizeof(Keyframe) * track.keys.capacity();
    }

    void add(const Block& block)
    {
        total += (nodeBytes + sizeof(Value)) * block.arguments.size();
        addAll(block.body);
        addAll(block.otherwise);
    }

    void add(const Variables& variables)
    {
        for (const auto& [name, variable] : variables) {
            const void* content = isList(variable.type) ? static_cast<const void*>(variable.start.items().data())
                                                        : variable.start.text().data();
            total += nodeBytes + (content && isNew(content) ? variable.start.bytes() : 0);
        }
    }

    void add(const Rule& rule)
    {
        total += rule.condition.size() + rule.note.size();
        add(rule.trigger);
        addAll(rule.actions);
    }

    /// Takes whichever of these an item has.
    template <class T> void add(const T& item)
    {
        if constexpr (HasVariables<T>)
            add(item.variables);
        if constexpr (HasBehaviours<T>)
            addAll(item.behaviours);
        if constexpr (HasRules<T>)
            addAll(item.rules);
        if constexpr (requires { item.actions; })
            addAll(item.actions);
    }

    void add(const Level& level)
    {
        addAll(level.layers);
        addAll(level.rules);
        addAll(level.routes);
    }

    void add(const Route& route) { add(route.path); }

    void add(const Layer& layer)
    {
        addAll(layer.placements.chunks());
        const std::span<const TileGrid::Entry> chunks = layer.cells.chunks();
        if (!isNew(chunks.data()))
            return;
        total += chunks.size_bytes();
        for (const TileGrid::Entry& entry : chunks)
            add(entry.chunk);
    }

    void add(const Tileset& tileset)
    {
        for (const auto& [number, tile] : tileset.tiles) {
            total += nodeBytes * (1 + tile.tags.size()) + sizeof(Tile) + sizeof(TileFrame) * tile.frames.size();
            add(tile.outline);
            add(tile.variables);
        }
        for (const Terrain& terrain : tileset.terrains)
            total += nodeBytes * terrain.tiles.size();
    }

    void add(const PlacementList::Chunk& chunk)
    {
        const std::size_t inlineText = std::string().capacity();
        total += sizeof(Placement) * chunk.items.capacity() + nodeBytes * chunk.types.size();
        for (const Placement& placement : chunk.items)
            total += nodeBytes * (placement.variables.size() + (placement.type.size() > inlineText ? 1 : 0));
    }

    void add(const Replay& replay) { total += (sizeof(Replay::Run) + nodeBytes) * replay.runs.size(); }

    std::unordered_set<const void*> m_seen;
};

} // namespace

std::size_t bytesOnlyIn(const Game& game, const Game& other)
{
    FootprintMeter meter;
    meter.skipItemsSharedWith(game, other);
    meter.add(other);
    meter.total = 0;
    meter.add(game);
    return meter.total;
}

} // namespace brickloop
