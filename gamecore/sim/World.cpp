#include "gamecore/sim/World.h"

#include "gamecore/base/Hash.h"
#include "gamecore/sim/Dialogue.h"
#include "gamecore/sim/LevelMemory.h"
#include "gamecore/sim/UndoHistory.h"

#include <boost/pfr/core.hpp>

namespace brickloop {
namespace {

template <class T>
concept IsOptional = requires(T item) { item.has_value(); };
template <class T>
concept IsSharedPointer = requires { typename T::weak_type; };
template <class T>
concept IsPair = requires(T item) {
    std::tuple_size<T>::value;
    item.second;
};

/// Takes any state apart. Calls `visitor.number` for each number in it, and `visitor.container` for each text, list and
/// map.
template <class T, class Visitor> void visitState(const T& state, Visitor& visitor)
{
    const auto visitAll = [&](const auto&... parts) { (visitState(parts, visitor), ...); };
    if constexpr (std::is_floating_point_v<T>) {
        visitor.number(static_cast<double>(state));
    } else if constexpr (std::is_same_v<T, char>) {
        visitor.number(static_cast<unsigned char>(state));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        visitor.number(static_cast<std::int64_t>(state));
    } else if constexpr (std::is_same_v<T, Random>) {
        visitor.number(state.state());
    } else if constexpr (std::is_same_v<T, Datum>) {
        visitAll(state.number(), state.text(), state.items());
    } else if constexpr (std::is_same_v<T, Shared<TileChunk>>) {
        visitAll(std::span(state->cells));
    } else if constexpr (std::is_same_v<T, UndoHistory>) {
        visitAll(state.count, state.bytes, state.undone, state.askedSince, state.lastAsked);
    } else if constexpr (std::is_same_v<T, World>) {
        visitAll(static_cast<const PlayState&>(state), static_cast<const LevelState&>(state));
    } else if constexpr (IsSharedPointer<T>) {
        if (state)
            visitAll(std::span(state.get(), 1));
    } else if constexpr (IsOptional<T>) {
        visitAll(state.has_value(), state.value_or(typename T::value_type()));
    } else if constexpr (IsPair<T>) {
        visitAll(state.first, state.second);
    } else if constexpr (std::ranges::range<T>) {
        if (visitor.container(state))
            for (const auto& item : state)
                visitState(item, visitor);
    } else {
        boost::pfr::for_each_field(state, visitAll);
    }
}

template <class Visitor> Visitor visitWorld(const World& world)
{
    static_assert(sizeof(World) <= sizeof(PlayState) + sizeof(LevelState),
                  "Declare state in PlayState or in LevelState.");
    Visitor visitor;
    visitState(world, visitor);
    return visitor;
}

struct Hasher {
    Hash hash;

    void number(auto value) { hash.add(value); }

    bool container(const auto& items)
    {
        hash.add(items.size());
        return true;
    }
};

struct Weigher {
    std::size_t bytes = sizeof(World);

    static void number(auto) {}

    /// True when the items may hold more.
    template <class Items> bool container(const Items& items)
    {
        using Item = std::ranges::range_value_t<Items>;
        constexpr std::size_t links = std::ranges::contiguous_range<Items> ? 0 : 6 * sizeof(void*);
        bytes += items.size() * (sizeof(Item) + links);
        return !std::is_trivially_copyable_v<Item>;
    }
};

} // namespace

int World::indexOf(SpriteId id) const
{
    const auto found = std::ranges::lower_bound(sprites, id, {}, &Sprite::id);
    return found != sprites.end() && found->id == id ? static_cast<int>(found - sprites.begin()) : -1;
}

std::string World::hash() const
{
    // A fault's words depend on the language.
    if (constexpr std::string_view anyFault = "!"; !fault.empty() && fault != anyFault) {
        World reworded = *this;
        reworded.fault = anyFault;
        return reworded.hash();
    }
    return visitWorld<Hasher>(*this).hash.hex();
}

std::size_t World::bytes() const
{
    return visitWorld<Weigher>(*this).bytes;
}

} // namespace brickloop
