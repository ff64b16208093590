#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/base/Field.h"

#include <map>

namespace brickloop {

/// One use of a trigger, an action or a behaviour from the catalog.
struct Block {
    std::string kind;
    /// Only those that differ from the default.
    std::map<std::string, Value> arguments;
    /// The actions inside an action such as "if" or "repeat".
    std::vector<Block> body;
    std::vector<Block> otherwise;

    const Value& get(const Field& field) const;
    void set(const Field& field, const Value& value);
    /// The argument when it is text and set, else nothing.
    std::string text(const std::string& name) const;

    bool operator==(const Block&) const = default;
};

struct Rule {
    /// For a rule of the game or a level: the sprites that it applies to, each as `self`. May be empty.
    std::string subject;
    Block trigger;
    std::string condition;
    std::vector<Block> actions;
    bool enabled = true;
    std::string note;

    static const Schema<Rule>& schema();
    bool operator==(const Rule&) const = default;
};

/// Visits each action of a tree with its path, parents first. `Blocks` is a vector of blocks, const or not.
template <class Blocks, class Visit>
void forEachAction(Blocks& actions, const Visit& visit, ActionPath path = {}, bool isOtherwise = false)
{
    path.push_back({0, isOtherwise});
    for (auto& action : actions) {
        visit(action, path);
        forEachAction(action.body, visit, path);
        forEachAction(action.otherwise, visit, path, true);
        ++path.back().index;
    }
}

/// The list that the last step of a path indexes. The steps before it must exist.
template <class Blocks> Blocks& siblingsAt(Blocks& actions, const ActionPath& path)
{
    Blocks* list = &actions;
    for (std::size_t depth = 1; depth < path.size(); ++depth) {
        auto& parent = list->at(path[depth - 1].index);
        list = path[depth].isOtherwise ? &parent.otherwise : &parent.body;
    }
    return *list;
}

template <class Blocks> auto& actionAt(Blocks& actions, const ActionPath& path)
{
    return siblingsAt(actions, path).at(path.back().index);
}

} // namespace brickloop
