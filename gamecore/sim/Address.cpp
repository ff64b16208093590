#include "gamecore/sim/Address.h"

#include "gamecore/expression/Sequences.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/TileEdits.h"

namespace brickloop {
namespace {

constexpr double leastZoom = 0.1;
constexpr double mostZoom = 20;

Vec2 cameraCenter(const Context& context)
{
    return context.world.camera.position + context.program.game.viewSize() / 2;
}

void writeCamera(Tick& tick, int value, double number)
{
    const Vec2 center = cameraCenter(tick.context());
    if (value == Address::cameraZoom)
        tick.world.camera.zoom = std::clamp(number, leastZoom, mostZoom);
    tick.centerCamera({value == Address::cameraX ? number : center.x, value == Address::cameraY ? number : center.y});
}

Datum& variableAt(Tick& tick, const Address& address)
{
    return address.sprite < 0 ? tick.world.variables[address.value]
                              : spriteVariable(tick.program, tick.world, address.sprite, address.value);
}

} // namespace

ValueType Address::type(const Program& program) const
{
    return sprite >= 0  ? spriteValueType(program, value)
           : value >= 0 ? program.gameVariables[value].type
                        : ValueType::Number;
}

Datum Address::read(const Context& context) const
{
    if (sprite >= 0)
        return readSpriteValue(context, sprite, value);
    if (value >= 0)
        return context.world.variables[value];
    return value == cameraZoom ? context.world.camera.zoom
           : value == cameraX  ? cameraCenter(context).x
                               : cameraCenter(context).y;
}

void Address::write(Tick& tick, Datum datum) const
{
    checkFinite(datum);
    if (sprite < 0 && value < 0) {
        writeCamera(tick, value, datum.number());
        return;
    }

    const Datum before = tick.trace ? read(tick.context()) : Datum();
    if (const int meant = sprite < 0 ? -1 : resolveProperty(tick.program, tick.sprite(sprite), value); meant < 0) {
        tick.store(datum.bytes());
        variableAt(tick, *this) = std::move(datum);
    } else if (const SpriteProperty& property = spriteProperties()[meant]; property.set) {
        if (meant == property::x || meant == property::y)
            noteTeleport(tick, sprite);
        property.set(tick.sprite(sprite), bounded(datum.number()));
    } else {
        throw Fault(localized("“{}” can only be read.", property.name));
    }
    if (!tick.trace)
        return;
    const ValueType held = type(tick.program);
    if (const Datum after = read(tick.context()); after != before)
        tick.trace->changes.push_back(
            {tick.world.idOf(sprite), value, tracedValue(held, before), tracedValue(held, after), tick.cause()});
}

void Address::splice(Tick& tick, std::size_t start, std::size_t count, const std::optional<Datum>& item) const
{
    Datum& list = variableAt(tick, *this);
    const std::size_t before = list.items().size();
    const std::size_t after = before - count + (item ? 1 : 0);
    checkListLength(after);
    tick.store(1 + (item ? item->bytes() : 0) + static_cast<std::int64_t>(before == after ? 0 : before - start));
    list.splice(start, count, item);
    if (tick.trace)
        tick.trace->changes.push_back(
            {tick.world.idOf(sprite), value, static_cast<double>(before), static_cast<double>(after), tick.cause()});
}

void Address::add(Tick& tick, const Datum& addend) const
{
    const Context context = tick.context();
    const ValueType held = type(tick.program);
    if (isList(held))
        splice(tick, variableAt(tick, *this).items().size(), 0, addend);
    else if (held == ValueType::Text)
        write(tick, makeText(context, std::string(read(context).text()).append(addend.text())));
    else
        write(tick, read(context).number() + addend.number());
}

std::optional<Address> VariableRef::find(const Context& context) const
{
    const int index = static_cast<int>(sprite.valueOr(context, -1));
    return sprite.isSet() && index < 0 ? std::nullopt : std::optional(Address{index, value});
}

void checkFinite(const Datum& datum)
{
    if (!std::isfinite(datum.number()))
        throw Fault(localized("A variable grew too large."));
}

void checkStoredBytes(const Tick& tick)
{
    if (!tick.lastStore)
        return;
    const World& world = tick.world;
    std::int64_t bytes = 0;
    const auto addAll = [&](const std::vector<Datum>& all) {
        for (const Datum& each : all)
            bytes += each.bytes();
    };
    addAll(world.variables);
    addAll(world.slots);
    for (const Wait& wait : world.waits) {
        bytes += 24 * std::ssize(wait.locals);
        addAll(wait.locals);
    }
    for (const auto& [key, each] : world.undeclared)
        bytes += 64 + each.bytes();
    for (const auto& [cell, values] : world.cellValues)
        for (const auto& [value, each] : values)
            bytes += 64 + each.bytes();
    if (bytes > limits::storedBytes)
        throw Tick::LocatedFault(localized("{}: Texts and lists can take at most {} MB in all.",
                                           tick.lastStore->describe(), limits::storedBytes >> 20U));
}

} // namespace brickloop
