#include "gamecore/sim/Targets.h"

namespace brickloop {

namespace {

std::vector<int> search(const Targets& targets, const Context& context)
{
    const World& world = context.world;
    const bool wantsNearest = targets.who == Target::Who::Nearest;
    const Vec2 center = context.self >= 0 ? world.sprites[context.self].position : Vec2();
    std::vector<int> found;
    double least = 0;
    int index = 0;
    for (int left = context.countOf(targets.selection); left > 0; ++index) {
        const Sprite& sprite = world.sprites[index];
        if (!sprite.alive || !context.program.selects(targets.selection, sprite.type))
            continue;
        --left;
        if (wantsNearest && index == context.self)
            continue;
        const double distance = (sprite.position - center).length();
        if ((targets.within > 0 && distance > targets.within) || !targets.filter.holds(context.withTarget(index)))
            continue;
        if (!wantsNearest) {
            found.push_back(index);
        } else if (found.empty() || distance < least) {
            found.assign(1, index);
            least = distance;
        }
    }
    // The filter runs for each sprite that was looked at, and an action for each that was found.
    context.spend(std::int64_t{index} * (targets.filter.isSet() ? 6 : 2) + 10 * std::ssize(found));
    return found;
}

} // namespace

std::vector<int> Targets::find(const Context& context) const
{
    if (who == Target::Who::Every || who == Target::Who::Nearest)
        return search(*this, context);
    const int sprite = first(context);
    return sprite >= 0 ? std::vector{sprite} : std::vector<int>();
}

int Targets::first(const Context& context) const
{
    switch (who) {
    case Target::Who::None: return -1;
    case Target::Who::Self: return context.self;
    case Target::Who::Other: return context.other;
    case Target::Who::Creator: return context.world.indexOf(context.world.sprites[context.self].creator);
    case Target::Who::Every:
    case Target::Who::Nearest: break;
    }
    const std::vector<int> found = search(*this, context);
    return found.empty() ? -1 : found.front();
}

} // namespace brickloop
