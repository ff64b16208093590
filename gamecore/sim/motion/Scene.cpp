#include "gamecore/sim/motion/Scene.h"

#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/TileCollider.h"

namespace brickloop {

namespace {

/// Covers rounding in the quick tests, and the tolerances of the exact ones.
constexpr double quickSlack = 1e-3;

/// What a tick needs to know of a type to sort its sprites.
struct TypeTraits {
    TypeTraits(const CompiledType& type, bool hasTiles)
        : isInBroadPhase(!type.pieces.empty() && (type.body.isObstacle || type.body.isSensed)),
          responds(!type.body.responses.empty() && !type.body.isKinematic()),
          meetsTiles(hasTiles && type.body.meetsTiles && !type.body.isKinematic()),
          isCharacter(type.body.motionKind == MotionKind::Character),
          mayTurn(isCharacter || responds || meetsTiles || type.body.watchesEdges || type.body.attachment),
          canBeStopped(responds || (!type.body.isKinematic() && std::ranges::any_of(type.body.edges, isSolidEdge))),
          isObstacle(type.body.isObstacle),
          isRound(type.isRound())
    {
    }

    bool isInBroadPhase;
    bool responds;
    bool meetsTiles;
    bool isCharacter;
    bool mayTurn;
    bool canBeStopped;
    bool isObstacle;
    bool isRound;
};

Vec2 plannedMotion(const Tick& tick, int sprite)
{
    return tick.sprite(sprite).velocity() * tick.seconds + tick.sprite(sprite).shift;
}

} // namespace

Scene::Scene(const Tick& tick, std::vector<AttachmentLink> links)
    : m_context(tick.context()), m_level(m_context.level().bounds()), m_links(std::move(links))
{
    const bool hasTiles = Tiles(m_context).anyCollides();
    std::vector<TypeTraits> traits;
    traits.reserve(tick.program.types.size());
    for (const CompiledType& type : tick.program.types)
        traits.emplace_back(type, hasTiles);
    const std::vector<Layer>& layers = m_context.level().layers;
    const int count = tick.world.spriteCount();
    std::size_t mostEntries = 0;
    for (std::size_t type = 0; type < traits.size(); ++type)
        mostEntries += traits[type].isInBroadPhase ? tick.world.counts[type] : 0;
    std::vector<Grid::Entry> entries;
    entries.reserve(mostEntries);
    m_states.reserve(count);
    m_solving.resize(count);
    std::vector<int> mayBeIsolated;
    const bool anyFalls = !tick.motion.pulls.empty();
    auto link = m_links.cbegin();

    for (int index = 0; index < count; ++index) {
        const Sprite& sprite = tick.sprite(index);
        const TypeTraits& own = traits[sprite.type];
        Vec2 motion = plannedMotion(tick, index);
        State& state = m_states.emplace_back();
        state.motion = motion;
        state.type = sprite.type;
        state.isRound = own.isRound;
        if (!sprite.alive || (!own.mayTurn && !own.isInBroadPhase))
            continue;
        const bool isAttached = link != m_links.cend() && link->sprite == index;
        if (isAttached) {
            state.motion = motion = plannedMotion(tick, link->root) + link->swing;
            state.isAttached = true;
            detailsOf(index).root = (link++)->root;
        }
        const double reach =
            tick.program.types[sprite.type].reach * std::max(std::abs(sprite.scale.x), std::abs(sprite.scale.y));
        state.staysClearOfEdges =
            m_level.grown(-reach - std::abs(motion.x) - std::abs(motion.y) - quickSlack).contains(sprite.position);
        const bool hasEntry = own.isInBroadPhase && layers[sprite.layer].kind == Layer::Kind::Sprites;
        if (hasEntry) {
            const bool isPlain = sprite.rotation == 0 && sprite.scale.x == sprite.scale.y;
            const Rect start =
                isPlain ? sprite.transform().mapBounds(tick.program.types[sprite.type].bounds) : measure(index);
            state.bounds = start;
            state.hasBounds = true;
            Grid::Entry& entry = entries.emplace_back();
            entry.id = index;
            entry.bounds = own.mayTurn ? start.grown(motion.length()) : start.united(start.moved(motion));
        }
        state.meetsTiles = own.meetsTiles && !isAttached && (own.responds || own.isCharacter || motion != Vec2()) &&
                           isAmongTiles(m_context, sprite);
        if (own.isCharacter && !isAttached) {
            m_characters.push_back(index);
            continue;
        }
        if (!state.meetsTiles && (!own.canBeStopped || (!own.responds && state.staysClearOfEdges) || isAttached))
            continue;
        // Obstacles go first, so that a ball meets the paddle where the paddle really went.
        m_movers[own.isObstacle ? 0 : 1].push_back(index);
        m_solving[index].progress = Progress::Waiting;
        state.falls = anyFalls && tick.motion.pullOn(index) != Vec2();
        if (hasEntry && !state.falls && !state.meetsTiles &&
            (state.staysClearOfEdges || !tick.program.bodyOf(sprite).watchesEdges))
            mayBeIsolated.push_back(index);
    }
    m_broadPhase = BroadPhase(std::move(entries));
    findIsolated(mayBeIsolated);

    std::ranges::stable_sort(m_links, {}, &AttachmentLink::root);
    if (!m_links.empty()) {
        // Sprites that carry an attached obstacle are solved first too.
        const auto carriers = std::ranges::stable_partition(m_movers[1], [&](int mover) {
            return std::ranges::none_of(
                linksTo(mover), [&](const AttachmentLink& each) { return bodyOf(tick, each.sprite).isObstacle; });
        });
        m_movers[0].insert(m_movers[0].begin(), carriers.begin(), carriers.end());
        m_movers[1].erase(carriers.begin(), carriers.end());
    }
}

void Scene::findIsolated(const std::vector<int>& candidates)
{
    // One walk through the grid beats a search for each sprite, unless few of them move or they lie in heaps.
    constexpr std::size_t pairsPerSprite = 8;
    const Grid& grid = m_broadPhase.grid();
    if (candidates.empty() || candidates.size() * pairsPerSprite < grid.size())
        return;
    std::vector<std::pair<int, int>> pairs;
    pairs.reserve(grid.size());
    if (!grid.findPairs(pairs, pairsPerSprite * candidates.size()))
        return;
    for (const int sprite : candidates)
        m_solving[sprite].isIsolated = true;
    // What falls, walks or is attached often leaves its planned motion, and does not wake its neighbours in time.
    const auto isUnsteady = [&](int sprite) {
        return falls(sprite) || isAttached(sprite) || std::ranges::binary_search(m_characters, sprite);
    };
    for (const auto& [one, another] : pairs) {
        const bool staysClear = !isUnsteady(one) && !isUnsteady(another) &&
                                !mayMeet(one, another, {}, displacement(one) - displacement(another));
        m_solving[one].isIsolated &= staysClear;
        m_solving[another].isIsolated &= staysClear;
    }
}

bool Scene::mayMeet(int sprite, int other, Vec2 offset, Vec2 travel) const
{
    const State& own = m_states[sprite];
    const State& its = m_states[other];
    const Rect start = own.bounds.moved(offset);
    if (!own.isRound || !its.isRound)
        return start.united(start.moved(travel)).grown(quickSlack).meets(its.bounds);
    const Vec2 apart = its.bounds.center() - start.center();
    const double nearest = apart.dot(travel) / (travel.dot(travel) + 1e-30);
    // Clamps to between 0 and 1 without branches, which would often be mispredicted.
    const double fraction = (std::abs(nearest) - std::abs(nearest - 1) + 1) / 2;
    const Vec2 closest = apart - travel * fraction;
    const double touching = (start.width() + its.bounds.width()) / 2 + quickSlack;
    return closest.dot(closest) <= touching * touching;
}

Scene::Details& Scene::detailsOf(int sprite)
{
    int& index = m_states[sprite].details;
    if (index < 0) {
        index = static_cast<int>(m_details.size());
        m_details.emplace_back();
    }
    return m_details[index];
}

std::span<const Convex> Scene::pieces(int sprite)
{
    std::span<const Convex>& known = detailsOf(sprite).pieces;
    const std::vector<Convex>& shape = m_context.program.types[m_states[sprite].type].pieces;
    if (known.size() != shape.size()) {
        Convex* const placed = std::pmr::polymorphic_allocator<Convex>(&m_arena).allocate(shape.size());
        const Transform transform = m_context.world.sprites[sprite].transform();
        for (std::size_t index = 0; index < shape.size(); ++index)
            new (placed + index) Convex(shape[index].transformed(transform));
        known = {placed, shape.size()};
    }
    return known;
}

const Rect& Scene::measure(int sprite)
{
    const Sprite& source = m_context.world.sprites[sprite];
    const CompiledType& type = m_context.program.types[source.type];
    State& state = m_states[sprite];
    state.hasBounds = true;
    const bool keepsItsBox =
        source.rotation == 0 && (source.scale.x == source.scale.y || type.pieces.empty() || type.pieces[0].radius == 0);
    if (keepsItsBox || type.pieces.empty())
        return state.bounds = source.transform().mapBounds(type.bounds);
    return state.bounds = boundsOf(pieces(sprite));
}

std::span<const AttachmentLink> Scene::linksTo(int root) const
{
    const auto found = std::ranges::equal_range(m_links, root, {}, &AttachmentLink::root);
    return {found.begin(), found.end()};
}

Trajectory Scene::trajectory(int sprite) const
{
    const State& state = m_states[sprite];
    return {state.details < 0 ? std::span<const Segment>() : m_details[state.details].segments, state.motion};
}

void Scene::setTrajectory(int sprite, std::span<const Segment> segments, Vec2 displacement)
{
    storeSegments(sprite, segments, {});
    setEnd(sprite, displacement, falls(sprite));
    for (const AttachmentLink& link : linksTo(sprite)) {
        m_context.spend(std::ssize(segments));
        storeSegments(link.sprite, segments, link.swing);
        setEnd(link.sprite, displacement + link.swing, true);
    }
}

void Scene::setDisplacement(int sprite, Vec2 displacement)
{
    setEnd(sprite, displacement, true);
    for (const AttachmentLink& link : linksTo(sprite)) {
        m_context.spend(1);
        setEnd(link.sprite, displacement + link.swing, true);
    }
}

void Scene::storeSegments(int sprite, std::span<const Segment> segments, Vec2 swing)
{
    if (segments.size() < 2)
        return;
    Segment* const kept = std::pmr::polymorphic_allocator<Segment>(&m_arena).allocate(segments.size());
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const auto& [start, end, offset, motion] = segments[index];
        new (kept + index) Segment{start, end, offset + swing * start, motion + swing};
    }
    detailsOf(sprite).segments = {kept, segments.size()};
}

void Scene::setEnd(int sprite, Vec2 displacement, bool widensSearches)
{
    State& state = m_states[sprite];
    if (displacement == state.motion)
        return;
    const Body& body = m_context.program.types[state.type].body;
    if (widensSearches && (body.isObstacle || body.isSensed)) {
        double& reach = detailsOf(sprite).entryReach;
        // Only the first change finds the planned motion here. A sprite that does not fall may have had one before.
        if (reach < 0)
            reach = state.falls || state.isAttached ? state.motion.length() : 0;
        m_broadPhase.allowFor(std::max(std::abs(displacement.x), std::abs(displacement.y)) - reach);
    }
    state.staysClearOfEdges = false;
    state.motion = displacement;
}

} // namespace brickloop
