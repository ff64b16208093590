#include "gamecore/sim/motion/ContactList.h"

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/MotionEvent.h"
#include "gamecore/sim/motion/Characters.h"
#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/Tolerances.h"

namespace brickloop {

namespace {

/// The contact of two sprites, or null.
template <class Contacts> auto* findContact(Contacts& contacts, SpriteId one, SpriteId another)
{
    const auto idsOf = [](const Contact& contact) { return std::pair(contact.first, contact.second); };
    const std::pair ids(std::min(one, another), std::max(one, another));
    const auto found = std::ranges::lower_bound(contacts, ids, {}, idsOf);
    return found != contacts.end() && idsOf(*found) == ids ? &*found : nullptr;
}

/// The type that the sprite had during the last tick's movement.
int formerTypeOf(const Tick& tick, int sprite)
{
    const auto changed = tick.world.formerTypes.find(tick.sprite(sprite).id);
    return changed == tick.world.formerTypes.end() ? tick.sprite(sprite).type : changed->second;
}

} // namespace

ContactList::ContactList(Tick& tick, Scene& scene, TileContacts& tileContacts)
    : withTiles(tileContacts), m_tick(tick), m_scene(scene)
{
    for (const Contact& contact : tick.world.contacts) {
        if (contact.crushed == 0)
            continue;
        const bool isFirst = contact.crushed == contact.first;
        const int sprite = tick.world.indexOf(contact.crushed);
        const int crusher = tick.world.indexOf(isFirst ? contact.second : contact.first);
        if (sprite >= 0 && crusher >= 0)
            m_formerCrushes.push_back({sprite, crusher, isFirst ? contact.normal : -contact.normal});
    }
    std::ranges::stable_sort(m_formerCrushes, {}, &Crush::sprite);
}

void ContactList::add(Kind kind, double time, int sprite, int other, Vec2 normal)
{
    if (std::ssize(m_entries) >= limits::contactsPerTick)
        throw Fault(
            localized("Sprite type “{}”: its collision rules and behaviours met more than {} contacts in one tick.",
                      m_tick.program.game.types[m_tick.sprite(sprite).type]->name, limits::contactsPerTick));
    m_scene.wake(other);
    m_entries.push_back({time, std::min(sprite, other), std::max(sprite, other), sprite < other ? normal : -normal,
                         kind, kind == Kind::Crush ? sprite : -1});
}

void ContactList::reportCrush(int sprite, int crusher, Vec2 normal)
{
    if (crushesOf(sprite).empty() || m_tick.world.formerTypes.contains(m_tick.sprite(sprite).id))
        m_newCrushes.push_back({sprite, crusher, normal});
}

Trace::Touch* ContactList::trace(int sprite, int other, Vec2 offset, Vec2 normal)
{
    if (!m_tick.trace)
        return nullptr;
    const Rect box = m_scene.bounds(sprite);
    const std::span<const Convex> pieces = m_scene.pieces(sprite);
    double reach = pieces.empty() ? std::abs(box.size().dot(normal)) / 2 : 0;
    for (const Convex& piece : pieces)
        for (int index = 0; index < piece.count; ++index)
            reach = std::max(reach, (box.center() - piece.points[index]).dot(normal) + piece.radius);
    const Sprite& own = m_tick.sprite(sprite);
    return &m_tick.trace->touches.emplace_back(Trace::Touch{.sprite = own.id,
                                                            .other = other >= 0 ? m_tick.sprite(other).id : 0,
                                                            .point = box.center() + offset - normal * reach,
                                                            .normal = normal,
                                                            .before = own.velocity(),
                                                            .after = own.velocity()});
}

std::span<const ContactList::Crush> ContactList::crushesOf(int sprite) const
{
    const auto found = std::ranges::equal_range(m_formerCrushes, sprite, {}, &Crush::sprite);
    return {found.begin(), found.end()};
}

bool ContactList::wereTouching(int one, int another) const
{
    return findContact(m_tick.world.contacts, m_tick.sprite(one).id, m_tick.sprite(another).id) != nullptr;
}

void ContactList::keepOnePerPair()
{
    // The sort is stable because entries that tie may differ in their normals.
    std::ranges::stable_sort(m_entries, {},
                             [](const Entry& entry) { return std::tuple(entry.pair(), entry.kind, entry.time); });
    m_entries.erase(std::ranges::unique(m_entries, {}, &Entry::pair).begin(), m_entries.end());
}

/// A sprite in a heap does not press on each of its neighbours in every tick, but it goes on touching them.
void ContactList::keepRestingContacts()
{
    const auto restsOn = [&](int sprite, int other) {
        return m_scene.falls(sprite) && responseTo(m_tick.program, bodyOf(m_tick, sprite), m_scene.typeOf(other));
    };
    const std::size_t found = m_entries.size();
    for (const Contact& contact : m_tick.world.contacts) {
        m_tick.spend(10);
        const int first = m_tick.world.indexOf(contact.first);
        const int second = m_tick.world.indexOf(contact.second);
        if (first < 0 || second < 0 || !(restsOn(first, second) || restsOn(second, first)) ||
            std::ranges::binary_search(std::span(m_entries).first(found), std::pair(first, second), {}, &Entry::pair) ||
            !m_scene.collides(first) || !m_scene.collides(second))
            continue;
        m_scene.spendOnPair(first, second);
        const Separation gap = separation(m_scene.pieces(first), m_scene.pieces(second),
                                          m_scene.displacement(first) - m_scene.displacement(second));
        if (gap.distance < tolerance::resting)
            add(Kind::Touch, 0, first, second, gap.normal);
    }
    if (m_entries.size() > found)
        keepOnePerPair();
}

/// A sprite that stands against what stopped it has no contact. When either changes its type, this gives them one, as
/// if from the last tick, so that the rules that now apply hear of it.
void ContactList::findStandingContacts()
{
    World& world = m_tick.world;
    const std::size_t found = m_entries.size();
    std::vector<Contact> standing;
    const auto meet = [&](int sprite, int other) {
        const std::pair pair(std::min(sprite, other), std::max(sprite, other));
        const std::pair before(formerTypeOf(m_tick, pair.first), formerTypeOf(m_tick, pair.second));
        const auto stopped = [&](int mover, int obstacle) {
            return responseTo(m_tick.program, m_tick.program.types[mover].body, obstacle);
        };
        if (before == std::pair(m_scene.typeOf(pair.first), m_scene.typeOf(pair.second)) ||
            !(stopped(before.first, before.second) || stopped(before.second, before.first)) ||
            std::ranges::binary_search(std::span(m_entries).first(found), pair, {}, &Entry::pair))
            return;
        m_scene.spendOnPair(sprite, other);
        const Separation gap = separation(m_scene.pieces(sprite), m_scene.pieces(other),
                                          m_scene.displacement(sprite) - m_scene.displacement(other));
        // Exactly flush is how a level is laid out, and not how the solver leaves a sprite.
        if (gap.distance <= 0 || gap.distance >= tolerance::resting)
            return;
        add(Kind::Touch, 0, sprite, other, gap.normal);
        standing.push_back({world.idOf(pair.first), world.idOf(pair.second), {}, before.first, before.second});
    };

    m_tick.spend(world.spriteCount());
    for (int sprite = 0; sprite < world.spriteCount(); ++sprite) {
        const bool hasChanged = world.formerTypes.contains(m_tick.sprite(sprite).id);
        if ((!hasChanged && bodyOf(m_tick, sprite).responses.empty()) || !m_scene.collides(sprite))
            continue;
        m_scene.broadPhase().grid().query(
            m_scene.bounds(sprite).moved(m_scene.displacement(sprite)).grown(tolerance::resting),
            [&](const Grid::Entry& entry) {
                m_tick.spend(10);
                if (entry.id != sprite)
                    meet(sprite, entry.id);
            });
    }
    if (standing.empty())
        return;
    keepOnePerPair();
    world.contacts.insert(world.contacts.end(), standing.begin(), standing.end());
    std::ranges::stable_sort(world.contacts, {},
                             [](const Contact& contact) { return std::pair(contact.first, contact.second); });
}

void ContactList::publish()
{
    keepOnePerPair();
    if (!m_tick.motion.pulls.empty())
        keepRestingContacts();
    if (!m_tick.world.formerTypes.empty())
        findStandingContacts();

    const std::vector<Contact> before = std::exchange(m_tick.world.contacts, {});
    m_tick.world.contacts.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        const Sprite& first = m_tick.sprite(entry.first);
        const Sprite& second = m_tick.sprite(entry.second);
        m_tick.world.contacts.push_back({first.id, second.id, entry.normal, first.type, second.type,
                                         entry.crushed >= 0 ? m_tick.sprite(entry.crushed).id : 0});
    }

    if (!m_tick.trace && m_tick.program.rulesFor(Signal::Kind::Collision).empty() &&
        m_tick.program.rulesFor(Signal::Kind::Motion).empty())
        m_entries.clear();
    std::ranges::stable_sort(m_entries, {}, &Entry::time);
    for (const Entry& entry : m_entries) {
        const Sprite& first = m_tick.sprite(entry.first);
        const Sprite& second = m_tick.sprite(entry.second);
        Signal signal{.kind = Signal::Kind::Collision, .sprite = entry.first, .other = entry.second};
        signal.normal = entry.normal;
        // A bounce raises a signal every time, and a touch only when it begins or one side has changed its type.
        const Contact* former = entry.kind == Kind::Bounce ? nullptr : findContact(before, first.id, second.id);
        if (former && former->firstType == first.type && former->secondType == second.type)
            continue;
        if (former)
            signal.formerTypes = {former->firstType, former->secondType};
        else if (m_tick.trace)
            ++m_tick.trace->collisions;
        constexpr int stomped = static_cast<int>(MotionEvent::Stomped);
        if (!former && isStomp(m_tick, m_scene, entry.first, entry.second))
            signal = {Signal::Kind::Motion, entry.first, entry.second, stomped, entry.normal};
        else if (!former && isStomp(m_tick, m_scene, entry.second, entry.first))
            signal = {Signal::Kind::Motion, entry.second, entry.first, stomped, -entry.normal};
        m_tick.raise(signal);
    }
    for (const auto& [sprite, crusher, normal] : m_newCrushes)
        m_tick.raise({Signal::Kind::Crushed,
                      sprite,
                      crusher,
                      0,
                      normal,
                      {crushesOf(sprite).empty() ? -1 : formerTypeOf(m_tick, sprite), -1}});
}

void noteTypesHeard(World& world, int one, int another)
{
    const Sprite& first = world.sprites[std::min(one, another)];
    const Sprite& second = world.sprites[std::max(one, another)];
    if (Contact* contact = findContact(world.contacts, first.id, second.id)) {
        contact->firstType = first.type;
        contact->secondType = second.type;
    }
}

} // namespace brickloop
