#pragma once

#include "gamecore/compile/Symbols.h"

namespace brickloop {

/// Thrown to end compiling: at limits::faultsListed, or when too many blocks have been copied.
struct TooManyFaults : std::exception {};

/// Compiles blocks and their arguments for the Program that is being built, and collects the faults.
class Resolver : public Linker {
public:
    Resolver(Program& program, const Catalog& catalog)
        : symbols(program, catalog), m_program(program), m_catalog(catalog)
    {
    }

    Symbols symbols;
    /// Where faults are reported.
    Location location;
    Diagnostics diagnostics;

    Expression expression(const Field& field, const std::string& source) override;
    CompiledRef choice(const Field& field, const Value& name) override;
    Targets targets(const Field& field, const Target& target) override;
    VariableRef place(const Field& field, const std::string& source) override;
    std::optional<ValueType> variableType() const override { return m_variableType; }
    Actions body(const Block& block, const std::optional<Local>& local) override;
    Actions otherwise(const Block& block) override { return actions(block.otherwise, true); }
    int addDelayed(Actions delayed) override;
    int addThisPlace() override;
    const Program& program() const override { return m_program; }
    void report(const std::string& field, const std::string& message) override;

    const Catalog& catalog() const { return m_catalog; }
    /// The name's index in the Program. -1 for an empty name, or for an unknown one, which is reported.
    int reference(const Field& field, const std::string& name);
    /// Splits a text at its {expressions}. Empty when it is plain text.
    std::vector<LivePart::Hole> holes(const Field& field, const std::string& text);
    /// Compiles the actions directly inside the rule, custom action or action at `location`.
    Actions actions(const std::vector<Block>& blocks, bool isOtherwise = false);
    /// Null, and a fault, when the catalog has no such block.
    const BlockInfo* find(Role role, const Block& block);

    /// Counts an extra compiled copy of a block against limits::rulesAndActions. Throws TooManyFaults past that.
    void countCopy(const Block& block);

    /// Null when the catalog has no such block. `T` is the role's base class.
    template <class T> std::shared_ptr<T> build(Role role, const Block& block)
    {
        m_variableType.reset();
        const BlockInfo* info = find(role, block);
        return info ? std::static_pointer_cast<T>(info->build(block, *this)) : nullptr;
    }

private:
    Expression parse(const Field& field, std::string_view source, std::optional<ValueType> type, int offset = 0);
    /// Reports, and gives a stand-in, unless the expression has one of these types.
    Expression ofTypes(const Field& field, Expression parsed, std::initializer_list<ValueType> types,
                       std::string_view needed);
    /// A text with {expressions} in it, as one expression.
    Expression filledText(const Field& field, const std::string& text);
    CompiledRef computedChoice(const Field& field, const std::string& source);

    Program& m_program;
    const Catalog& m_catalog;
    std::optional<ValueType> m_variableType;
    std::size_t m_copies = 0;
};

} // namespace brickloop
