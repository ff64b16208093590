#include "gamecore/sim/Scene.h"

namespace brickloop {

namespace {

/// Covers rounding in the quick tests, and the tolerances of the exact ones.
constexpr double quickSlack = 1e-3;

/// What a tick needs to know of a type to sort its sprites.
struct Habits {
    explicit Habits(const CompiledType& type)
        : isFound(!type.pieces.empty() && (type.body.isObstacle || type.body.isSensed)),
          responds(!type.body.responses.empty()),
          mayTurn(responds || type.body.watchesEdges),
          canBeStopped(responds || std::ranges::any_of(type.body.edges,
                                                       [](EdgePolicy edge) {
                                                           return edge == EdgePolicy::Stop ||
                                                                  edge == EdgePolicy::Bounce;
                                                       })),
          isObstacle(type.body.isObstacle),
          isRound(type.pieces.size() == 1 && type.pieces[0].count == 1)
    {
    }

    bool isFound;
    bool responds;
    bool mayTurn;
    bool canBeStopped;
    bool isObstacle;
    bool isRound;
};

} // namespace

Scene::Scene(const Tick& tick) : m_context(tick.context()), m_trace(tick.trace), m_level(m_context.level().bounds())
{
    const std::vector<Habits> habits(tick.program.types.begin(), tick.program.types.end());
    const std::vector<Layer>& layers = m_context.level().layers;
    const int count = tick.world.spriteCount();
    std::size_t mostFound = 0;
    for (std::size_t type = 0; type < habits.size(); ++type)
        mostFound += habits[type].isFound ? tick.world.counts[type] : 0;
    std::vector<Grid::Entry> entries;
    entries.reserve(mostFound);
    m_states.reserve(count);
    m_isUnhindered.resize(count);
    std::vector<int> later;
    std::vector<int> hopeful;

    for (int index = 0; index < count; ++index) {
        const Sprite& sprite = tick.sprite(index);
        const Habits& own = habits[sprite.type];
        const Vec2 motion = sprite.velocity() * tick.seconds + sprite.shift;
        State& state = m_states.emplace_back();
        state.motion = motion;
        state.type = sprite.type;
        state.isRound = own.isRound;
        if (!sprite.alive || (!own.mayTurn && !own.isFound))
            continue;
        const double reach =
            tick.program.types[sprite.type].reach * std::max(std::abs(sprite.scale.x), std::abs(sprite.scale.y));
        state.staysClearOfEdges =
            m_level.grown(-reach - std::abs(motion.x) - std::abs(motion.y) - quickSlack).contains(sprite.position);
        const bool isFound = own.isFound && layers[sprite.layer].kind == Layer::Kind::Sprites;
        if (isFound) {
            const bool isPlain = sprite.rotation == 0 && sprite.scale.x == sprite.scale.y;
            const Rect start =
                isPlain ? sprite.transform().mapBounds(tick.program.types[sprite.type].bounds) : measure(index);
            state.bounds = start;
            state.hasBounds = true;
            Grid::Entry& entry = entries.emplace_back();
            entry.id = index;
            entry.bounds = own.mayTurn ? start.grown(motion.length()) : start.united(start.moved(motion));
        }
        if (!own.canBeStopped || (!own.responds && state.staysClearOfEdges))
            continue;
        // Obstacles go first, so that a ball meets the paddle on the way that the paddle really took.
        (own.isObstacle ? m_travellers : later).push_back(index);
        if (isFound && (state.staysClearOfEdges || !tick.program.types[sprite.type].body.watchesEdges))
            hopeful.push_back(index);
    }
    m_travellers.insert(m_travellers.end(), later.begin(), later.end());
    m_grid = Grid(std::move(entries));
    findHindered(hopeful);
}

void Scene::findHindered(const std::vector<int>& hopeful)
{
    // One walk through the grid beats a search for each sprite, unless few of them move or they lie in heaps.
    constexpr std::size_t pairsPerSprite = 8;
    if (hopeful.empty() || hopeful.size() * pairsPerSprite < m_grid.size())
        return;
    std::vector<std::pair<int, int>> pairs;
    pairs.reserve(m_grid.size());
    if (!m_grid.findPairs(pairs, pairsPerSprite * hopeful.size()))
        return;
    for (const int sprite : hopeful)
        m_isUnhindered[sprite] = 1;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto [laterOne, laterAnother] = pairs[std::min(index + 16, pairs.size() - 1)];
        fetch(laterOne);
        fetch(laterAnother);
        const auto [one, another] = pairs[index];
        if (mayMeet(one, another, {}, displacement(one) - displacement(another))) {
            disturb(one);
            disturb(another);
        }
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
    const double fraction = std::min(std::max(apart.dot(travel) / (travel.dot(travel) + 1e-30), 0.0), 1.0);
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
    state.bounds = pieces(sprite).front().bounds();
    for (const Convex& piece : pieces(sprite).subspan(1))
        state.bounds = state.bounds.united(piece.bounds());
    return state.bounds;
}

Way Scene::legs(int sprite) const
{
    const State& state = m_states[sprite];
    return {state.details < 0 ? std::span<const Leg>() : m_details[state.details].legs, state.motion};
}

void Scene::setWay(int sprite, std::span<const Leg> legs, Vec2 displacement)
{
    State& state = m_states[sprite];
    state.staysClearOfEdges = state.staysClearOfEdges && displacement == state.motion;
    state.motion = displacement;
    if (legs.size() > 1) {
        Leg* const kept = std::pmr::polymorphic_allocator<Leg>(&m_arena).allocate(legs.size());
        std::uninitialized_copy(legs.begin(), legs.end(), kept);
        detailsOf(sprite).legs = {kept, legs.size()};
    }
}

void Scene::addContact(double time, int one, int another, bool isBounce)
{
    if (std::ssize(m_contacts) >= limits::contactsPerTick) {
        const Sprite& sprite = m_context.world.sprites[one];
        throw Fault(
            fmt::format("Sprite type “{}”: its collision rules and behaviours met more than {} contacts in one tick.",
                        m_context.program.game.types[sprite.type]->name, limits::contactsPerTick));
    }
    disturb(another);
    m_contacts.push_back({time, std::min(one, another), std::max(one, another), isBounce});
}

void Scene::traceTouch(int sprite, int other, Vec2 offset, Vec2 normal)
{
    if (!m_trace)
        return;
    const Rect box = bounds(sprite);
    double reach = pieces(sprite).empty() ? std::abs(box.size().dot(normal)) / 2 : 0;
    for (const Convex& piece : pieces(sprite))
        for (int index = 0; index < piece.count; ++index)
            reach = std::max(reach, (box.center() - piece.points[index]).dot(normal) + piece.radius);
    const std::vector<Sprite>& sprites = m_context.world.sprites;
    m_trace->touches.push_back(
        {sprites[sprite].id, other >= 0 ? sprites[other].id : 0, box.center() + offset - normal * reach, normal});
}

void Scene::traceWays() const
{
    if (!m_trace)
        return;
    m_trace->gridArea = m_grid.area();
    m_trace->gridCellSize = m_grid.cellSize();
    for (int index = 0; index < m_context.world.spriteCount(); ++index) {
        const Sprite& sprite = m_context.world.sprites[index];
        for (const Leg& leg : legs(index))
            if (leg.motion != Vec2() && leg.end > leg.start)
                m_trace->stretches.push_back(
                    {sprite.id, sprite.position + leg.offset, sprite.position + leg.offsetAt(leg.end)});
    }
}

} // namespace brickloop
