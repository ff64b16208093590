#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/actions/DelayedAction.h"
#include "gamecore/sim/RuleLog.h"
#include "gamecore/sim/Timers.h"

namespace brickloop {
namespace {

struct IfElse : Action {
    Expression condition;
    Actions body;
    Actions otherwise;

    void link(const Block& block, Linker& linker)
    {
        body = linker.body(block);
        otherwise = linker.otherwise(block);
    }

    void run(Tick& tick, const Context& context) const override
    {
        if (tick.trace)
            noteBranch(tick, condition, context);
        (condition.holds(context) ? body : otherwise).run(tick, context);
    }

    static BlockInfo describe()
    {
        return describeBlock<IfElse>(
            {.kind = "if",
             .title = localized("If … otherwise"),
             .sentence = localized("if {condition}"),
             .help = localized("Runs the actions inside it if the condition holds, and otherwise the others."),
             .branches = Branches::BodyAndOtherwise,
             .keywords = localized("else condition test check branch choose")},
            {argument("condition", &IfElse::condition, "Such as lives > 0.", {.yields = ValueType::Truth})});
    }
};

/// Runs its body again and again, with one more local.
struct LoopAction : Action {
    Actions body;

    template <class ItemAt> void loop(Tick& tick, Context context, double count, const ItemAt& itemAt) const
    {
        std::vector<Datum> locals(context.locals.begin(), context.locals.end());
        locals.emplace_back();
        tick.spend(20 + 4 * std::ssize(locals));
        context.locals = locals;
        for (std::size_t pass = 0; static_cast<double>(pass) < count; ++pass) {
            if (std::optional<Datum> item = itemAt(pass)) {
                locals.back() = std::move(*item);
                body.run(tick, context);
            }
        }
    }

    /// Nothing for a sprite that has been destroyed, as by an earlier pass.
    static std::optional<Datum> ifAlive(const World& world, int index)
    {
        return index >= 0 && world.sprites[index].alive ? std::optional(Datum(world.idOf(index))) : std::nullopt;
    }
};

struct ForEachSprite : LoopAction {
    Targets among;
    std::string name = "each";

    void link(const Block& block, Linker& linker) { body = linker.body(block, Local{name, ValueType::Sprite}); }

    void run(Tick& tick, const Context& context) const override
    {
        const std::vector<int> found = among.find(context);
        loop(tick, context, static_cast<double>(found.size()),
             [&](std::size_t pass) { return ifAlive(tick.world, found[pass]); });
    }

    static BlockInfo describe()
    {
        return describeBlock<ForEachSprite>(
            {.kind = "for-each",
             .title = localized("For each sprite"),
             .sentence = localized("for {among}, as {name}"),
             .help = localized(
                 "Runs the actions inside it once for each sprite, oldest first. Those that they spawn are left out."),
             .branches = Branches::Body,
             .keywords = localized("loop all every instances")},
            {argument("among", &ForEachSprite::among, "The sprites to go through.",
                      {.preset = Target{Target::Who::Every}}),
             argument("name", &ForEachSprite::name, "What the actions inside call the sprite.",
                      {.declaresLocal = true})});
    }
};

struct ForEachItem : LoopAction {
    Expression list;
    std::string name = "item";

    void link(const Block& block, Linker& linker) { body = linker.body(block, Local{name, itemType(list.type())}); }

    void run(Tick& tick, const Context& context) const override
    {
        const Datum all = list.stored(context);
        tick.spend(all.bytes());
        loop(tick, context, static_cast<double>(all.items().size()), [&](std::size_t pass) {
            const Datum& item = all.items()[pass];
            return list.type() == ValueType::Sprites
                       ? ifAlive(tick.world, tick.world.indexOf(static_cast<SpriteId>(item.number())))
                       : item;
        });
    }

    static BlockInfo describe()
    {
        return describeBlock<ForEachItem>(
            {.kind = "for-each-item",
             .title = localized("For each item of a list"),
             .sentence = localized("for each {name} in {list}"),
             .help = localized("Runs the actions inside it once for each item that the list has as it begins."),
             .branches = Branches::Body,
             .keywords = localized("loop array all every")},
            {argument("list", &ForEachItem::list, "A variable, or an expression such as [1, 2, 3].",
                      {.takes = Takes::AnyList}),
             argument("name", &ForEachItem::name, "What the actions inside call the item.", {.declaresLocal = true})});
    }
};

struct Repeat : LoopAction {
    Expression count;
    std::string name = "turn";

    void link(const Block& block, Linker& linker) { body = linker.body(block, Local{name}); }

    void run(Tick& tick, const Context& context) const override
    {
        loop(tick, context, std::floor(count(context)),
             [](std::size_t pass) { return std::optional(Datum(static_cast<double>(pass))); });
    }

    static BlockInfo describe()
    {
        return describeBlock<Repeat>(
            {.kind = "repeat",
             .title = localized("Repeat"),
             .sentence = localized("repeat {count} times, counting {name}"),
             .help = localized("Runs the actions inside it several times, all within this tick."),
             .branches = Branches::Body,
             .keywords = localized("loop for times while")},
            {argument("count", &Repeat::count, "How often.", {.preset = "3"}),
             argument("name", &Repeat::name, "What the actions inside call the count, which runs from 0.",
                      {.declaresLocal = true})});
    }
};

struct WaitThen : DelayedAction {
    Expression seconds;

    void link(const Block& block, Linker& linker) { linkBody(block, linker); }

    void run(Tick& tick, const Context& context) const override
    {
        notePendingTileEdit(tick);
        startWait(tick, context, delayed, seconds(context));
    }

    static BlockInfo describe()
    {
        return describeBlock<WaitThen>(
            {.kind = "wait",
             .title = localized("Wait, then"),
             .sentence = localized("wait {seconds} s, then"),
             .help = localized(
                 "The actions inside it run later, even if self has gone by then. Those after it go on at once. A "
                 "new level ends all waits."),
             .branches = Branches::Body,
             .keywords = localized("delay pause sleep later after timer")},
            {argument("seconds", &WaitThen::seconds, "0 is the next tick.", {.unit = "s", .preset = "1"})});
    }
};

} // namespace

void addControlActions(Catalog& catalog)
{
    addBlocks<IfElse, ForEachSprite, ForEachItem, Repeat, WaitThen>(catalog);
}

} // namespace brickloop
