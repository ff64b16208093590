#pragma once

#include "gamecore/expression/Parser.h"
#include "gamecore/model/Rule.h"
#include "gamecore/sim/Blocks.h"

#include <memory>

namespace brickloop {

struct Actions;
struct Game;
struct VariableRef;
struct Program;
struct Targets;

/// A compiled reference to something named, either fixed or computed on each use.
struct CompiledRef {
    /// Gives its index in the Program. Not set when an optional one was left empty.
    Expression expression;

    int operator()(const Context& context) const { return static_cast<int>(expression.valueOr(context, -1)); }
    /// -1 unless it is always the same.
    int fixed() const { return expression.isConstant() ? static_cast<int>(expression.root().constant.number()) : -1; }
};

/// A name that is in scope within a block's body: a loop variable or a parameter.
struct Local {
    std::string name;
    ValueType type = ValueType::Number;
};

/// Resolves a block's arguments against a game. Faults are reported by the implementation, which returns a stand-in.
class Linker {
public:
    virtual ~Linker() = default;

    virtual Expression expression(const Field& field, const std::string& source) = 0;
    /// The value is a name or a ComputedName.
    virtual CompiledRef choice(const Field& field, const Value& name) = 0;
    virtual Targets targets(const Field& field, const Target& target) = 0;
    virtual VariableRef place(const Field& field, const std::string& source) = 0;
    /// The type of the variable that the block has named, if that was found.
    virtual std::optional<ValueType> variableType() const = 0;

    /// The actions inside the block. The local is reported under the field "name" if it cannot have that name.
    virtual Actions body(const Block& block, const std::optional<Local>& local = {}) = 0;
    virtual Actions otherwise(const Block& block) = 0;
    /// Stores actions to run later. Returns their index in Program::delayedActions, which the World can hold.
    virtual int addDelayed(Actions actions) = 0;
    /// Stores the block's location. Returns its index in Program::places, which the World can hold.
    virtual int addThisPlace() = 0;

    virtual const Program& program() const = 0;
    virtual void report(const std::string& field, const std::string& message) = 0;

    /// How many of the actions linked so far change the tile that was hit, in a rule where there is one.
    int hitTileEditors = 0;
};

enum class Role { Trigger, Action, Behaviour };

/// "trigger", "action" or "behaviour".
std::string noun(Role role);

/// The lists of actions that an action holds.
enum class Branches { None, Body, BodyAndOtherwise };

/// What a type's behaviour does to those of the same kind that its base has.
enum class InheritMode { Replaces, GoesFirst, GoesLast };

struct BlockText {
    std::string kind;
    /// The name in lists: "Play an effect".
    std::string title;
    /// Fields stand in braces. A stretch in square brackets shows only if one of its fields is not at its default.
    /// A backslash makes the next character plain.
    std::string sentence;
    std::string help;
    /// For triggers: it happens to a sprite, so the rule must have one.
    bool needsSelf = false;
    /// For triggers: the rule may use `other`.
    bool bindsOther = false;
    Branches branches = Branches::None;
    InheritMode inheritMode = InheritMode::Replaces;
    /// Other words that people search for it by.
    std::string keywords;
    /// The studio offers it only in a game that has a tileset.
    bool needsTiles = false;
};

struct BlockInfo : BlockText {
    Role role = Role::Action;
    std::vector<Field> fields;
    /// Empty for a custom behaviour, which is compiled into each type that has it.
    std::function<std::shared_ptr<CompiledBlock>(const Block&, Linker&)> build;

    /// Null when it has no such field.
    const Field* field(std::string_view name) const;
};

/// The vocabulary that a game is written in.
struct Catalog {
    /// The catalog that this one extends, if any. The blocks of that one come first.
    const Catalog* builtIn = nullptr;
    std::vector<BlockInfo> blocks;
    std::vector<Function> functions;

    /// Null when there is none.
    const BlockInfo* find(Role role, std::string_view kind) const;
    const Function* function(std::string_view name) const;
    std::vector<const BlockInfo*> all(Role role) const;
    Names kinds(Role role) const;
};

/// The built-in blocks and functions.
const Catalog& standardCatalog();
/// `builtIn`, extended by the game's custom actions and behaviours.
Catalog catalogOf(const Game& game, const Catalog& builtIn = standardCatalog());

/// Compiles the argument that `use` passes to a custom block's parameter. A name is passed as a text.
Expression customArgument(const Field& parameter, const Block& use, Linker& linker);

} // namespace brickloop
