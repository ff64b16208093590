#pragma once

#include "gamecore/expression/Parser.h"
#include "gamecore/model/Rule.h"
#include "gamecore/sim/Blocks.h"

#include <memory>

namespace brickloop {

struct Program;
struct Targets;

/// Resolves a block's arguments against a game. Faults are reported by the implementation, which returns a stand-in.
class Linker {
public:
    virtual ~Linker() = default;
    virtual Expression expression(const Field& field, const std::string& source) = 0;
    /// -1 for none.
    virtual int reference(const Field& field, const std::string& name) = 0;
    virtual Targets targets(const Field& field, const Target& target) = 0;
    virtual const Program& program() const = 0;
    virtual void report(const std::string& field, const std::string& message) = 0;
};

enum class Role { Trigger, Action, Behaviour };

/// "trigger", "action" or "behaviour".
std::string_view noun(Role role);

struct BlockText {
    std::string kind;
    /// The name in lists: "Play an effect".
    std::string title;
    /// Fields stand in braces. A stretch in square brackets shows only if one of its fields is not at its default.
    std::string sentence;
    std::string help;
    /// For triggers: it happens to a sprite, so the rule must have one.
    bool needsSelf = false;
    /// For triggers: the rule may use `other`.
    bool bindsOther = false;
};

struct BlockInfo : BlockText {
    Role role = Role::Action;
    std::vector<Field> fields;
    std::function<std::shared_ptr<CompiledBlock>(const Block&, Linker&)> build;

    /// Null when it has no such field.
    const Field* field(std::string_view name) const;
};

/// The vocabulary that games are written in.
struct Catalog {
    std::vector<BlockInfo> blocks;
    std::vector<Function> functions;

    /// Null when there is none.
    const BlockInfo* find(Role role, std::string_view kind) const;
    const Function* function(std::string_view name) const;
    Names kinds(Role role) const;
};

const Catalog& standardCatalog();

} // namespace brickloop
