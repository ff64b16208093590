#pragma once

#include "gamecore/compile/RuleCompiler.h"

namespace brickloop {

/// Compiles sprite types: each one's shape, variables and behaviours, with those of its bases and the rules of its
/// custom behaviours.
class TypeCompiler {
public:
    TypeCompiler(Program& program, Resolver& resolver) : m_program(program), m_resolver(resolver) {}

    /// Reports the faults of a custom behaviour itself, whether or not a type has it. They must come in order, and
    /// before any type.
    void checkCustomBehaviour(int index);
    /// The Program must have room for all types.
    void compileType(int index);

private:
    void compileLook(const SpriteType& type, CompiledType& compiled);
    void addBehaviour(CompiledType& compiled, const Block& block);
    void addCustomBehaviour(int type, const Block& use, Variables& variables);
    void addBehavioursOf(const CustomBehaviour& custom, Location place, CompiledType& compiled);
    void layOutSlots(CompiledType& compiled, const Variables& variables) const;

    Program& m_program;
    Resolver& m_resolver;
    /// By custom behaviour. A faulty one is not compiled for any type, so that its faults are listed once.
    std::vector<bool> m_isFaultless;
    /// By custom behaviour, and by which of a type's uses of it this is.
    std::map<std::pair<int, int>, RuleFamily> m_families;
    /// By custom behaviour: how often the type being compiled has used it so far.
    std::map<int, int> m_usesByType;
};

} // namespace brickloop
