#include "gamecore/autopilot/Turns.h"

#include "gamecore/autopilot/Fingerprint.h"
#include "gamecore/sim/Dialogue.h"
#include "gamecore/sim/Step.h"
#include "gamecore/sim/grid/GridMotion.h"

namespace brickloop {

Turns::Turns(const LevelAnalysis& analysis) : m_analysis(analysis)
{
    const Program& program = analysis.program;
    const Mentions& mentions = analysis.relevance.mentions;
    m_readsFacing = mentions.words.contains("direction") || mentions.words.contains("rotation");
    for (int index = 0; index < std::ssize(program.gameVariables); ++index)
        if (mentions.words.contains(program.gameVariables[index].name))
            m_gameVariables.push_back(index);

    std::set<std::string> named = mentions.names;
    for (const ActionSite* site : analysis.relevance.sites)
        named.insert(site->ruleSubject);
    const TypeMask isNamed = analysis.rules.typesOf(named);
    for (std::size_t index = 0; index < program.types.size(); ++index) {
        const CompiledType& type = program.types[index];
        auto& slots = m_slots.emplace_back();
        if (type.pieces.empty() && !isNamed[index] && !analysis.relevance.avatars[index])
            continue;
        slots.emplace();
        for (std::size_t variable = 0; variable < program.spriteVariables.size(); ++variable)
            if (type.slotOf[variable] >= 0 && mentions.words.contains(program.spriteVariables[variable].name))
                slots->push_back(type.slotOf[variable]);
    }
}

std::uint64_t Turns::keyOf(const World& world) const
{
    std::uint64_t sprites = 0;
    for (int index = 0; index < world.spriteCount(); ++index) {
        const Sprite& sprite = world.sprites[index];
        if (!m_slots[sprite.type])
            continue;
        Fingerprint own;
        own.addAll(sprite.type, sprite.position.x, sprite.position.y);
        if (m_readsFacing)
            own.addAll(sprite.rotation, sprite.heading.x, sprite.heading.y);
        for (const int slot : *m_slots[sprite.type])
            own.add(world.slot(index, slot));
        sprites += own.value();
    }
    Fingerprint key;
    key.addAll(sprites, world.timers.size());
    for (const int variable : m_gameVariables)
        key.add(world.variables[variable]);
    for (const auto& [owner, value] : world.undeclared)
        key.addAll(owner.first, owner.second, value);
    for (const auto& [layer, chunks] : world.changedCells)
        for (const auto& [place, chunk] : chunks)
            for (const TileRef tile : chunk->cells)
                key.addAll(place, std::bit_cast<std::uint32_t>(tile));
    for (const auto& [place, values] : world.cellValues)
        for (const auto& [variable, value] : values)
            key.addAll(place.first, place.second.column, place.second.row, variable, value);
    if (world.dialogue)
        key.addAll(world.dialogue->shown().cause, world.dialogue->messages.size());
    return key.value();
}

bool Turns::suitsLevel(SearchWorker& worker) const
{
    const LevelAnalysis& analysis = m_analysis;
    for (std::size_t type = 0; type < analysis.program.types.size(); ++type) {
        const CompiledType& compiled = analysis.program.types[type];
        const GridMotion* grid = gridMotionOf(compiled.body);
        if (analysis.rules.present[type] && compiled.body.followsPointer)
            return false;
        if (analysis.relevance.avatars[type] && !(grid && grid->isStepPlayer()) &&
            (compiled.body.locomotion || analysis.rules.hasBehaviour("move-with-keys") ||
             analysis.rules.hasBehaviour("turn-and-thrust")))
            return false;
    }
    World world = analysis.start;
    const std::optional<std::uint64_t> key = play(worker, world, {}).key;
    for (int tick = 0; key && tick < 5 * ticksPerSecond && !worker.isStopped(); ++tick)
        if (worker.advance(world, {}) != Rollout::End::Open || keyOf(world) != key)
            return false;
    return key.has_value();
}

std::vector<Input> Turns::movesAt(const World& world, const Controls& controls) const
{
    std::vector<Input> moves;
    if (world.dialogue) {
        for (int choice = 0; choice < std::ssize(world.dialogue->shown().layout.options); ++choice)
            moves.push_back(Controls::answerMessage(world, choice));
        return moves;
    }
    for (const int input : m_analysis.relevance.inputs)
        moves.emplace_back(Input{.pointer = world.input.pointer}).hold(input);
    for (const Sprite& sprite : world.sprites)
        if (m_analysis.program.bodyOf(sprite).isClickable)
            moves.push_back(
                {0, controls.pointAt(world, sprite, m_analysis.contextOf(world).boundsOf(sprite).center()), true});
    return moves;
}

Turns::Played Turns::play(SearchWorker& worker, World& world, const Input& move, std::vector<Input>* record) const
{
    constexpr int longestTurn = 12 * ticksPerSecond;
    Played played;
    std::uint64_t before = 0;
    for (Input input = move; played.ticks < longestTurn && !worker.isStopped();) {
        if (record)
            record->push_back(input);
        played.end = worker.advance(world, input);
        ++played.ticks;
        if (played.end != Rollout::End::Open)
            break;
        const std::uint64_t key = keyOf(world);
        const bool isAsking = world.dialogue && world.dialogue->offersChoices() && !world.dialogue->closingPress;
        const bool isStill = !world.dialogue && world.waits.empty() && world.tweens.empty();
        if (std::exchange(before, key) == key && !input.pointerDown && (isAsking || isStill)) {
            played.key = key;
            break;
        }
        input = world.dialogue && !isAsking ? Controls::answerMessage(world, 0) : Input{.pointer = input.pointer};
    }
    return played;
}

} // namespace brickloop
