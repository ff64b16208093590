#include "gamecore/compile/Compile.h"

#include "gamecore/compile/Bodies.h"
#include "gamecore/compile/Characters.h"
#include "gamecore/compile/Counts.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/compile/Drawings.h"
#include "gamecore/compile/GridBodies.h"
#include "gamecore/compile/Probes.h"
#include "gamecore/compile/RouteCompiler.h"
#include "gamecore/compile/RuleCompiler.h"
#include "gamecore/compile/Tilesets.h"
#include "gamecore/compile/TypeCompiler.h"
#include "gamecore/model/Inheritance.h"

namespace brickloop {
namespace {

void compileProbe(Probe& probe, Symbols& symbols)
{
    symbols.field = findField<Game>("hint");
    symbols.wantsText = false;
    for (const bool hasSprite : {false, true}) {
        symbols.bindings = {.hasSelf = hasSprite, .hasOther = hasSprite};
        if (auto parsed = parseExpression(probe.source, probe.type, symbols)) {
            probe.expression = std::move(*parsed);
            probe.needsSprite = hasSprite;
            return;
        }
    }
}

void compileAll(Program& program, Resolver& resolver, std::span<Probe* const> probes)
{
    const Game& game = program.game;
    for (int index = 0; index < std::ssize(game.types); ++index)
        program.typeIndexes.emplace(game.types[index]->name, index);
    checkDeclarations(game, resolver);
    compileTilesets(program, resolver);
    compileRoutes(program, resolver);
    for (int index = 0; index < std::ssize(game.drawings); ++index)
        compileDrawing(program, index, resolver);
    for (int index = 0; index < std::ssize(game.customActions); ++index)
        compileCustomAction(program, index, resolver);

    program.types.resize(game.types.size());
    TypeCompiler types(program, resolver);
    for (int index = 0; index < std::ssize(game.customBehaviours); ++index)
        types.checkCustomBehaviour(index);
    for (int index = 0; index < std::ssize(game.types); ++index)
        types.compileType(index);
    finishGridBodies(program, resolver);

    resolver.symbols.bindings = {};
    for (int index = 0; index < std::ssize(game.types); ++index)
        if (const SpriteType& type = *game.types[index]; !type.rules.empty())
            compileRules(program, resolver, type.rules, {RefKind::Type, index, type.name},
                         resolver.symbols.selection(type.name));
    compileRules(program, resolver, game.rules, {});
    for (int index = 0; index < std::ssize(game.levels); ++index)
        compileRules(program, resolver, game.levels[index]->rules, {RefKind::Level, index, game.levels[index]->name});
    resolver.location = {};
    resolver.symbols.bindings = {};
    resolver.expression(*findField<Game>("hint"), game.hint);
    for (Probe* probe : probes)
        compileProbe(*probe, resolver.symbols);
    compileCharacters(program, resolver.symbols);
    resolver.symbols.finish();
    finishBodies(program);
    compileTileLayers(program, resolver);
}

/// A fault in a base's behaviour is met once for each type that has it.
void dropRepeats(Diagnostics& faults)
{
    for (auto fault = faults.begin(); fault != faults.end();)
        fault = std::find(faults.begin(), fault, *fault) == fault ? fault + 1 : faults.erase(fault);
}

tl::expected<Program, Diagnostics> compileGame(const Game& game, const Catalog& catalog, std::span<Probe* const> probes)
{
    if (Diagnostics excess = checkCounts(game); !excess.empty())
        return tl::unexpected(std::move(excess));
    Program program{game};
    linkBases(program.game);
    const Catalog ownCatalog = catalogOf(game, catalog);
    Resolver resolver(program, ownCatalog);
    try {
        compileAll(program, resolver, probes);
    } catch (const TooManyFaults&) {
        resolver.diagnostics.push_back({{}, localized("There are more faults than these.")});
    }
    dropRepeats(resolver.diagnostics);
    if (!resolver.diagnostics.empty())
        return tl::unexpected(std::move(resolver.diagnostics));
    return program;
}

} // namespace

tl::expected<Program, Diagnostics> compile(const Game& game, const Catalog& catalog)
{
    return compileGame(game, catalog, {});
}

tl::expected<Program, Diagnostics> compileWithProbes(const Game& game, std::span<Probe* const> probes)
{
    return compileGame(game, standardCatalog(), probes);
}

Result<std::shared_ptr<const Program>> compileShared(const Game& game)
{
    auto program = compile(game);
    if (!program)
        return failure(describe(program.error()));
    return std::make_shared<const Program>(std::move(*program));
}

} // namespace brickloop
