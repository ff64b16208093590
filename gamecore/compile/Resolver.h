#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/catalog/Catalog.h"
#include "gamecore/sim/Program.h"

#include <unordered_map>

namespace brickloop {

/// What the expressions and targets at some place in a game may use.
struct Setting {
    bool hasSelf = false;
    bool hasOther = false;
    /// Drawing may not change the World, and so may not draw random numbers.
    bool isDrawing = false;
};

/// Ends compiling, once as many faults are listed as anyone would read.
struct TooManyFaults : std::exception {};

/// Turns the names in a game into indexes of the Program that is being built, and collects the faults.
class Resolver : public Linker, private Scope {
public:
    Resolver(Program& program, const Catalog& catalog);

    /// Where faults are reported, and what may be used there.
    Location location;
    Setting setting;
    Diagnostics diagnostics;

    Expression expression(const Field& field, const std::string& source) override;
    int reference(const Field& field, const std::string& name) override;
    Targets targets(const Field& field, const Target& target) override;
    const Program& program() const override { return m_program; }
    void report(const std::string& field, const std::string& message) override;

    /// Splits a text at its {expressions}. Empty when it is plain text.
    std::vector<LivePart::Hole> holes(const Field& field, const std::string& text);
    /// The Program's selection for a type's name or "#tag". It may select nothing.
    int selection(const std::string& selector);

private:
    Result<Symbol> value(const std::string& name) override;
    Result<Symbol> member(Expression::Node sprite, const std::string& name) override;
    Result<const Function*> function(const std::string& name) override;
    Result<int> reference(RefKind kind, const std::string& name) override;
    int intern(const std::string& text) override;

    Expression parse(const Field& field, std::string_view source, std::optional<ValueType> type, int offset = 0);
    Result<Symbol> boundName(const std::string& name) const;
    const Names& namesFor(RefKind kind);

    Program& m_program;
    const Catalog& m_catalog;
    std::map<RefKind, Names> m_names;
    std::map<RefKind, std::unordered_map<std::string, int>> m_indexes;
    std::unordered_map<std::string, int> m_textIndexes;
    std::map<std::string, int> m_selections;
    const Field* m_field = nullptr;
};

/// Words that expressions give a meaning of their own, and that so cannot name a game variable.
Names builtInNames(const Catalog& catalog);

} // namespace brickloop
