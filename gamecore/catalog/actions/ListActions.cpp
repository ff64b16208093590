#include "gamecore/catalog/Describe.h"
#include "gamecore/expression/Sequences.h"

namespace brickloop {
namespace {

struct ListAction : Action {
    VariableRef list;

    static void link(const Block&, Linker& linker)
    {
        if (const std::optional<ValueType> type = linker.variableType(); type && !isList(*type))
            linker.report("list", localized("This is {}, but a list is needed.", brickloop::describe(*type)));
    }

    template <class T> static Argument<T> listArgument()
    {
        return argument("list", inherited<T>(&T::list), "A variable that is a list, such as queue or self.path.");
    }

    static std::size_t lengthAt(const Address& address, const Context& context)
    {
        return address.read(context).items().size();
    }
};

template <bool Inserts> struct PutItem : ListAction {
    Expression position;
    Expression value;

    void run(Tick& tick, const Context& context) const override
    {
        if (const std::optional<Address> address = list.find(context)) {
            const std::size_t place = positionIn(lengthAt(*address, context) + (Inserts ? 1 : 0), position(context));
            address->splice(tick, place, Inserts ? 0 : 1, value.stored(context));
        }
    }

    static BlockInfo describe()
    {
        BlockText text =
            Inserts ? BlockText{"insert-item", localized("Insert into a list"),
                                localized("insert {value} into {list} at {position}"),
                                localized(
                                    "The items from there on move up. To put one at the end, add it to the variable.")}
                    : BlockText{"set-item", localized("Set an item of a list"),
                                localized("set item {position} of {list} to {value}"),
                                localized("The item must be there.")};
        text.keywords = localized("array");
        return describeBlock<PutItem>(
            text,
            {listArgument<PutItem>(), argument("position", &PutItem::position, "The first is 0.", {.preset = "0"}),
             argument("value", &PutItem::value, "Of the kind that the list holds.", {.takes = Takes::Item})});
    }
};

using SetItem = PutItem<false>;
using InsertItem = PutItem<true>;

struct RemoveItem : ListAction {
    Expression position;

    void run(Tick& tick, const Context& context) const override
    {
        if (const std::optional<Address> address = list.find(context))
            address->splice(tick, positionIn(lengthAt(*address, context), position(context)), 1);
    }

    static BlockInfo describe()
    {
        return describeBlock<RemoveItem>({.kind = "remove-item",
                                          .title = localized("Remove an item of a list"),
                                          .sentence = localized("remove item {position} of {list}"),
                                          .help = localized("The item must be there. To empty a list, set it to []."),
                                          .keywords = localized("array delete pop clear")},
                                         {listArgument<RemoveItem>(), argument("position", &RemoveItem::position,
                                                                               "The first is 0.", {.preset = "0"})});
    }
};

struct RemoveValue : ListAction {
    Expression value;

    /// Nothing when the list lacks it.
    static std::optional<std::size_t> positionOf(const Datum& wanted, const Datum& all, const Context& context)
    {
        context.spend(all.bytes() / 8);
        const auto found = std::ranges::find(all.items(), wanted);
        return found == all.items().end() ? std::nullopt : std::optional<std::size_t>(found - all.items().begin());
    }

    void run(Tick& tick, const Context& context) const override
    {
        const std::optional<Address> address = list.find(context);
        if (!address)
            return;
        const std::optional<std::size_t> position = positionOf(value.stored(context), address->read(context), context);
        if (position)
            address->splice(tick, *position, 1);
    }

    static BlockInfo describe()
    {
        return describeBlock<RemoveValue>(
            {.kind = "remove-value",
             .title = localized("Remove a value from a list"),
             .sentence = localized("remove {value} from {list}"),
             .help = localized("The first item that equals it, if there is one."),
             .keywords = localized("array delete inventory")},
            {listArgument<RemoveValue>(),
             argument("value", &RemoveValue::value, "What to look for.", {.takes = Takes::Item})});
    }
};

} // namespace

void addListActions(Catalog& catalog)
{
    addBlocks<SetItem, InsertItem, RemoveItem, RemoveValue>(catalog);
}

} // namespace brickloop
