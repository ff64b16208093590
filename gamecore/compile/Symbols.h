#pragma once

#include "gamecore/catalog/Catalog.h"
#include "gamecore/sim/Program.h"

#include <unordered_map>

namespace brickloop {

/// What is in scope for the expressions and targets at one place in a game.
struct Bindings {
    bool hasSelf = false;
    bool hasOther = false;
    /// Drawing may not change the World, and so may not draw random numbers.
    bool isDrawing = false;
    /// In the order of Context::locals.
    std::vector<Local> locals;
    /// Of a custom behaviour: what each parameter stands for.
    std::map<std::string, Expression::Node> parameters;
    /// The custom behaviour is compiled for no type, so its parameters stand for nothing yet.
    bool isCheckOnly = false;
};

constexpr auto noSelfMessage = translatable("This has no sprite of its own. Say which sprites the rule is for.");
constexpr auto noOtherMessage = translatable("Only a collision, a message or a creation has an “other”.");

/// Gives the names in a game their meaning in the Program that is being built. The innermost wins: a loop's name, a
/// parameter, a variable, and last what is built in.
class Symbols : public Scope {
public:
    Symbols(Program& program, const Catalog& catalog);

    Bindings bindings;
    /// The field whose expression is being parsed.
    const Field* field = nullptr;
    /// That expression must give a text, so an unknown name may just lack its quotes.
    bool wantsText = false;

    Result<Expression::Node> value(const std::string& name, bool isInFilter) override;
    Result<Expression::Node> member(Expression::Node sprite, const std::string& name) override;
    Result<const Function*> function(const std::string& name) override;
    Result<Expression::Node> lookUp(RefKind kind, Expression::Node name) override;

    /// The name's index in the Program. Records that an input, tileset or terrain is used.
    Result<int> reference(RefKind kind, const std::string& name);
    /// The Program's selection for a type's name or "#tag". It may select nothing.
    int selection(const std::string& selector);
    /// The selection of one type, without those that are based on it.
    int selectionOfOnly(int type);
    /// Call it once all rules are compiled. Completes the tables that depend on every use: the tile tag of each
    /// selection, and the timers and the like that a computed name can choose.
    void finish();
    bool isLocal(const std::string& name) const;

private:
    Result<Expression::Node> boundName(const std::string& name, bool isInFilter) const;
    const Names& namesFor(RefKind kind);
    int intern(const std::string& text);

    Program& m_program;
    const Catalog& m_catalog;
    std::map<RefKind, Names> m_names;
    std::map<RefKind, std::unordered_map<std::string, int>> m_indexes;
    std::unordered_map<std::string, int> m_textIndexes;
    std::map<std::string, int> m_selections;
    std::unordered_map<std::string, std::vector<int>> m_typesBySelector;
};

/// Words of the language that no variable, parameter or loop can take for a name.
const Names& reservedNames();
/// The reserved names, and the built-in values, which a variable may hide.
Names builtInNames(const Catalog& catalog = standardCatalog());

} // namespace brickloop
