#include "editor/import/update/Merge.h"

namespace brickloop {

namespace {

Digest digestOfPose(const Placement& sprite)
{
    return digestOfAll(sprite.x, sprite.y, sprite.rotation, sprite.scaleX, sprite.scaleY);
}

/// The file and the studio both give out the next free id, so an id alone does not tell which side made a sprite.
Digest keyOfSprite(const Placement& sprite)
{
    return digestOfAll(sprite.id, sprite.type);
}

Digest digestOfContent(const Merge& merge, MergeSide side, const Layer& layer)
{
    Digest sum = digestOfCells(merge, side, layer.cells);
    for (const Placement& sprite : layer.placements)
        sum = mixBits(sum + keyOfSprite(sprite)) + digestOfPose(sprite);
    return sum;
}

class LevelMerge {
public:
    LevelMerge(const Merge& merge, Level& ours, const Level& theirs) : m_merge(merge), m_ours(ours), m_theirs(theirs) {}

    void run()
    {
        m_merge.fields(m_ours, m_theirs, {"width", "height"});
        pairByName();
        pairByContent();
        dropLayers();
        addLayers();
        for (const Pair& pair : m_pairs)
            mergeLayer(pair);
        mergeSprites();
        mergeRoutes(m_merge, m_ours.routes, m_theirs.routes);
        m_merge.order(m_ours.layers, m_partners, namesOf(m_theirs.layers));
    }

private:
    /// One of the file's layers.
    struct Pair {
        int index = 0;
        /// What the file called it last time.
        std::string nameThen;
        bool isAdded = false;
    };

    struct Sprite {
        Placement placement;
        int layer = 0;
        /// Its place in the file, or past all of those for the designer's own.
        std::size_t order = 0;
    };

    const Layer& theirsOf(const Pair& pair) const { return m_theirs.layers[pair.index]; }
    /// -1 for a layer that the designer has deleted.
    int oursOf(const Pair& pair) const
    {
        const auto found = std::ranges::find(m_partners, pair.index);
        return found == m_partners.end() ? -1 : static_cast<int>(found - m_partners.begin());
    }
    Merge scopeOf(const std::string& nameThen, const std::string& nameNow) const
    {
        return m_merge.within(digestOfAll("layer", nameThen), digestOfAll("layer", nameNow),
                              localized("layer “{}”", nameNow));
    }
    Merge scopeOf(const Pair& pair) const { return scopeOf(pair.nameThen, theirsOf(pair).name); }
    bool wasInFile(const std::string& name) const { return scopeOf(name, name).baseHas("layer"); }

    void pairByName()
    {
        m_partners.assign(m_ours.layers.size(), -1);
        for (const Layer& layer : m_theirs.layers) {
            m_pairs.push_back({static_cast<int>(m_pairs.size()), layer.name});
            for (std::size_t index = 0; index < m_partners.size() && oursOf(m_pairs.back()) < 0; ++index)
                if (m_partners[index] < 0 && m_ours.layers[index].name == layer.name)
                    m_partners[index] = m_pairs.back().index;
        }
    }

    bool heldSomeOf(const std::string& nameThen, MergeSide side, const Layer& layer) const
    {
        const Merge scope = scopeOf(nameThen, nameThen);
        return baseHasAnyRow(scope, side, layer.cells) ||
               std::ranges::any_of(layer.placements, [&](const Placement& sprite) {
                   return scope.baseHas("holds", sprite.id) && m_merge.baseHas("sprite", keyOfSprite(sprite));
               });
    }

    /// Finds the layers that the designer or the file has renamed.
    void pairByContent()
    {
        for (Pair& pair : m_pairs) {
            const Layer& given = theirsOf(pair);
            for (std::size_t index = 0; index < m_partners.size() && oursOf(pair) < 0; ++index) {
                Layer& own = m_ours.layers[index];
                if (m_partners[index] >= 0 || own.isShared || wasInFile(own.name) == wasInFile(given.name))
                    continue;
                const bool isByFile = wasInFile(own.name);
                if (isByFile ? !heldSomeOf(own.name, MergeSide::Theirs, given)
                             : !heldSomeOf(given.name, MergeSide::Ours, own))
                    continue;
                m_partners[index] = pair.index;
                if (isByFile)
                    pair.nameThen = own.name;
                if (isByFile && !m_merge.isNeeded(RefKind::Layer, own.name))
                    own.name = given.name;
            }
        }
    }

    /// Removes the layers that the file no longer has, unless the designer has edited them or rules name them.
    void dropLayers()
    {
        for (int index = static_cast<int>(m_partners.size()) - 1; index >= 0; --index) {
            const Layer& layer = m_ours.layers[index];
            if (m_partners[index] >= 0 || layer.isShared || m_merge.isNeeded(RefKind::Layer, layer.name) ||
                !wasInFile(layer.name) ||
                !scopeOf(layer.name, layer.name).baseHas("content", digestOfContent(m_merge, MergeSide::Ours, layer)))
                continue;
            // The file may have moved them to another layer.
            for (const Placement& placement : layer.placements)
                m_imported[placement.id] = {placement, -1};
            m_ours.layers.erase(m_ours.layers.begin() + index);
            m_partners.erase(m_partners.begin() + index);
        }
    }

    /// Adds the file's new layers. One that the designer has deleted stays away until the file changes it.
    void addLayers()
    {
        int previous = -1;
        for (Pair& pair : m_pairs) {
            const Layer& given = theirsOf(pair);
            const Digest content = given.isShared ? 1 : digestOfContent(m_merge, MergeSide::Theirs, given);
            scopeOf(pair).addToNextBase("layer");
            scopeOf(pair).addToNextBase("content", content);
            if (oursOf(pair) >= 0) {
                previous = oursOf(pair);
            } else if (!scopeOf(pair).baseHas("content", content)) {
                pair.isAdded = true;
                Layer& added = *m_ours.layers.insert(m_ours.layers.begin() + ++previous, given);
                m_partners.insert(m_partners.begin() + previous, pair.index);
                if (!added.isShared)
                    added.placements = {};
            }
        }
    }

    void mergeLayer(const Pair& pair)
    {
        const Layer& given = theirsOf(pair);
        const int index = oursOf(pair);
        // A shared layer belongs to the game, so no file changes it.
        if (given.isShared)
            return;
        Layer untouched = given;
        Layer& own = index < 0 || m_ours.layers[index].isShared ? untouched : m_ours.layers[index];
        scopeOf(pair).fields(own, given, {"cellWidth", "cellHeight", "cellX", "cellY"});
        mergeCells(scopeOf(pair), own.cells, given.cells, !wasInFile(pair.nameThen));
    }

    void mergeSprite(Placement& own, const Placement& given) const
    {
        const Merge scope = m_merge.within(given.id, localized("sprite {}", given.id));
        own.type = given.type;
        if (scope.takesTheirs("pose", digestOfPose(own), digestOfPose(given), Winner::File,
                              localizedIn("what was edited", "place")))
            own = {own.id,       own.type,     given.x,       given.y,   given.rotation,
                   given.scaleX, given.scaleY, own.direction, own.speed, own.variables};
        const auto motion = [](const Placement& each) {
            return each.speed == 0 && each.direction == 0 ? 0 : digestOfAll(each.direction, each.speed);
        };
        if (scope.takesTheirs("motion", motion(own), motion(given), Winner::Designer,
                              localizedIn("what was edited", "speed"))) {
            own.direction = given.direction;
            own.speed = given.speed;
        }
        scope.variables(own.variables, given.variables);
    }

    /// Takes the file's sprites of one layer out of `m_imported`, or makes them, and adds them to `merged`.
    void mergeSpritesOf(const Pair& pair, std::vector<Sprite>& merged)
    {
        const Merge scope = scopeOf(pair);
        const int own = oursOf(pair);
        const int layer = own >= 0 && !m_ours.layers[own].isShared ? own : -1;
        Digest order = 1;
        for (const Placement& given : theirsOf(pair).placements) {
            order = mixBits(order + given.id);
            m_merge.addToNextBase("sprite", keyOfSprite(given));
            scope.addToNextBase("holds", given.id);
            auto found = m_imported.extract(given.id);
            Sprite sprite = found ? std::move(found.mapped()) : Sprite{given, layer};
            const bool staysDeleted = !found && !pair.isAdded && !m_merge.isNewType(given.type) &&
                                      m_merge.baseHas("sprite", keyOfSprite(given)) &&
                                      m_merge.within(given.id).baseHas("pose", digestOfPose(given));
            mergeSprite(sprite.placement, given);
            if (layer >= 0 && !scope.baseHas("holds", given.id))
                sprite.layer = layer;
            sprite.order = merged.size();
            if (!staysDeleted && sprite.layer >= 0)
                merged.push_back(std::move(sprite));
        }
        if (!theirsOf(pair).placements.empty())
            scope.addToNextBase("order", order);
        if (!scope.baseHas("order", order))
            m_reordered.insert(layer);
    }

    /// Sprites are known throughout the level, since either side may move one to another layer.
    void mergeSprites()
    {
        std::vector<Sprite> own;
        std::map<int, std::size_t> orderBefore;
        for (int index = 0; index < std::ssize(m_ours.layers); ++index) {
            for (const Placement& placement : m_ours.layers[index].placements) {
                orderBefore.emplace(placement.id, orderBefore.size());
                if (!m_ours.layers[index].isShared && m_merge.baseHas("sprite", keyOfSprite(placement)))
                    m_imported[placement.id] = {placement, index};
                else
                    own.push_back({placement, index});
            }
        }
        std::vector<Sprite> merged;
        for (const Pair& pair : m_pairs)
            if (!theirsOf(pair).isShared)
                mergeSpritesOf(pair, merged);
        for (const auto& [id, gone] : m_imported)
            if (!m_merge.within(id).baseHas("pose", digestOfPose(gone.placement)))
                m_merge.noteConflict(Winner::File, localized("sprite {}, which it no longer has", id));

        std::set<int> ids;
        for (Sprite& sprite : merged) {
            ids.insert(sprite.placement.id);
            if (!m_reordered.contains(sprite.layer) && orderBefore.contains(sprite.placement.id))
                sprite.order = orderBefore[sprite.placement.id];
        }
        int nextId = std::max(m_ours.unusedPlacementId(), m_theirs.unusedPlacementId());
        const std::size_t fromFile = merged.size();
        for (Sprite& sprite : own) {
            sprite.order = orderBefore[sprite.placement.id] + (m_reordered.contains(sprite.layer) ? fromFile : 0);
            if (ids.contains(sprite.placement.id))
                sprite.placement.id = nextId++;
            merged.push_back(std::move(sprite));
        }
        std::ranges::stable_sort(merged, {}, &Sprite::order);
        std::vector<PlacementList> lists(m_ours.layers.size());
        for (Sprite& sprite : merged)
            lists[sprite.layer].append(std::move(sprite.placement));
        for (std::size_t index = 0; index < lists.size(); ++index)
            if (lists[index] != m_ours.layers[index].placements)
                m_ours.layers[index].placements = std::move(lists[index]);
    }

    const Merge& m_merge;
    Level& m_ours;
    const Level& m_theirs;
    std::vector<Pair> m_pairs;
    /// For each of our layers, the index of the file's, or -1.
    std::vector<int> m_partners;
    /// By id: our sprites that came from the file.
    std::map<int, Sprite> m_imported;
    /// Our layers whose sprites the file has put in another order.
    std::set<int> m_reordered;
};

} // namespace

void mergeItem(const Merge& merge, Level& ours, const Level& theirs)
{
    LevelMerge(merge, ours, theirs).run();
}

} // namespace brickloop
