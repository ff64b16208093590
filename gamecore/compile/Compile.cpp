#include "gamecore/compile/Compile.h"

#include "gamecore/compile/Bodies.h"
#include "gamecore/compile/Counts.h"
#include "gamecore/compile/Declarations.h"

#include <set>

namespace brickloop {

namespace {

class Compiler {
public:
    Compiler(Program& program, const Catalog& catalog)
        : m_program(program), m_game(program.game), m_catalog(catalog), m_resolver(program, catalog)
    {
    }

    Diagnostics run()
    {
        try {
            compileAll();
        } catch (const TooManyFaults&) {
            m_resolver.diagnostics.push_back({{}, "There are more faults than these."});
        }
        return std::move(m_resolver.diagnostics);
    }

private:
    void compileAll()
    {
        for (int index = 0; index < std::ssize(m_game.types); ++index)
            m_program.typeIndexes.emplace(m_game.types[index]->name, index);
        checkDeclarations(m_game, m_catalog, m_resolver);
        for (int index = 0; index < std::ssize(m_game.drawings); ++index)
            compileDrawing(index);
        for (int index = 0; index < std::ssize(m_game.types); ++index)
            compileType(index);
        for (int index = 0; index < std::ssize(m_game.types); ++index)
            compileRules(m_game.types[index]->rules, {Location::Owner::Type, index, m_game.types[index]->name});
        compileRules(m_game.rules, {});
        for (int index = 0; index < std::ssize(m_game.levels); ++index)
            compileRules(m_game.levels[index]->rules, {Location::Owner::Level, index, m_game.levels[index]->name});
        finishBodies(m_program);
        int stateSlots = 0;
        for (const CompiledType& type : m_program.types)
            stateSlots = std::max(stateSlots, type.body.stateSlots);
        m_program.slotsPerSprite = static_cast<int>(m_program.spriteVariables.size()) + stateSlots;
    }

    void compileDrawing(int index)
    {
        const Drawing& drawing = *m_game.drawings[index];
        m_resolver.location = {Location::Owner::Drawing, index, drawing.name};
        m_resolver.setting = {.hasSelf = true, .isDrawing = true};
        std::vector<LivePart>& liveParts = m_program.liveParts.emplace_back();
        std::set<std::string> names;
        forEachPart(drawing.parts, [&](const Part& part) {
            m_resolver.location.part = part.name;
            if (!names.insert(part.name).second)
                m_resolver.report("name", "Another part has the same name.");
            if (part.kind == Part::Kind::Image)
                m_resolver.reference(*findField<Part>("image"), part.image);
            LivePart live{part.name, m_resolver.expression(*findField<Part>("shownIf"), part.shownIf),
                          m_resolver.expression(*findField<Part>("bar"), part.bar),
                          m_resolver.holes(*findField<Part>("text"), part.kind == Part::Kind::Text ? part.text : "")};
            if (live.shownIf.isSet() || live.bar.isSet() || !live.text.empty())
                liveParts.push_back(std::move(live));
        });
        m_resolver.location.part.clear();
        for (const Storyboard& storyboard : drawing.storyboards) {
            for (const Track& track : storyboard.tracks)
                if (!names.contains(track.part))
                    m_resolver.report("storyboards", fmt::format("“{}” animates the part “{}”, which is not there.",
                                                                 storyboard.name, track.part));
            for (const Cue& cue : storyboard.cues)
                m_resolver.reference(*findField<Cue>("sound"), cue.sound);
        }
    }

    void compileType(int index)
    {
        const SpriteType& type = *m_game.types[index];
        m_resolver.location = {Location::Owner::Type, index, type.name};
        m_resolver.setting = {.hasSelf = true};
        CompiledType& compiled = m_program.types.emplace_back();
        compiled.drawing = m_resolver.reference(*findField<SpriteType>("drawing"), type.drawing);
        if (compiled.drawing >= 0 && !type.storyboard.empty()) {
            compiled.storyboard = indexByName(m_game.drawings[compiled.drawing]->storyboards, type.storyboard);
            if (compiled.storyboard < 0)
                m_resolver.report("storyboard", fmt::format("The drawing “{}” has no storyboard “{}”.", type.drawing,
                                                            type.storyboard));
        }

        if (auto pieces = convexPieces(type.shape))
            compiled.pieces = std::move(*pieces);
        else
            m_resolver.report("shape", pieces.error());
        compiled.bounds = compiled.pieces.empty() ? m_game.frameOf(type) : compiled.pieces.front().bounds();
        compiled.reach = compiled.pieces.empty() ? compiled.bounds.reach() : 0;
        for (const Convex& piece : compiled.pieces) {
            compiled.bounds = compiled.bounds.united(piece.bounds());
            for (const Vec2 point : std::span(piece.points).first(piece.count))
                compiled.reach = std::max(compiled.reach, point.length() + piece.radius);
        }

        for (const auto& [name, value] : type.variables)
            compiled.variables.emplace_back(indexOf(m_program.spriteVariables, name), value);
        for (const Block& block : type.behaviours) {
            ++m_resolver.location.behaviour;
            if (const auto behaviour = build<Behaviour>(Role::Behaviour, block)) {
                const auto edgesBefore = compiled.body.edges;
                behaviour->prepare(compiled.body);
                for (int side = 0; side < sideCount; ++side)
                    if (compiled.body.edges[side] != edgesBefore[side])
                        compiled.edgeBehaviours[side] = static_cast<int>(compiled.behaviours.size());
                compiled.behaviours.push_back({behaviour, m_resolver.location});
                if (behaviour->actsBefore)
                    compiled.leading.push_back(compiled.behaviours.back());
                if (behaviour->actsAfter)
                    compiled.following.push_back(compiled.behaviours.back());
            }
        }
    }

    /// Null when the catalog has no such block.
    template <class T> std::shared_ptr<T> build(Role role, const Block& block)
    {
        if (const BlockInfo* info = m_catalog.find(role, block.kind))
            return std::static_pointer_cast<T>(info->build(block, m_resolver));
        m_resolver.report("", fmt::format("There is no {} “{}”.", noun(role), block.kind));
        return nullptr;
    }

    void compileRules(const std::vector<Rule>& rules, Location owner)
    {
        for (const Rule& rule : rules) {
            ++owner.rule;
            m_resolver.location = owner;
            if (rule.enabled)
                compileRule(rule, owner);
        }
    }

    void compileRule(const Rule& rule, const Location& place)
    {
        const bool isOfType = place.owner == Location::Owner::Type;
        const BlockInfo* info = m_catalog.find(Role::Trigger, rule.trigger.kind);
        CompiledRule compiled;
        compiled.level = place.owner == Location::Owner::Level ? place.index : -1;
        compiled.subjects =
            isOfType ? m_resolver.selection(place.name) : m_resolver.reference(*findField<Rule>("for"), rule.subject);
        if (isOfType && !rule.subject.empty())
            m_resolver.report("for", "A sprite type's rule is always for that type.");
        const bool hasSelf = isOfType || !rule.subject.empty();
        if (info && info->needsSelf && !hasSelf)
            m_resolver.report("for", "This happens to a sprite. Say which sprites the rule is for.");

        m_resolver.setting = {.hasSelf = hasSelf || (info && info->needsSelf)};
        const auto trigger = build<Trigger>(Role::Trigger, rule.trigger);
        if (trigger)
            trigger->subjects = compiled.subjects;
        compiled.trigger = {trigger, place};
        m_resolver.setting.hasOther = info && info->bindsOther;
        compiled.condition = m_resolver.expression(*findField<Rule>("if"), rule.condition);
        for (const Block& block : rule.actions) {
            ++m_resolver.location.action;
            compiled.actions.push_back({build<Action>(Role::Action, block), m_resolver.location});
        }
        if (!compiled.trigger.block)
            return;
        prepareBodies(m_program, *trigger);
        const auto signal = static_cast<std::size_t>(compiled.trigger.block->signal());
        m_program.rules.at(signal).push_back(std::move(compiled));
    }

    Program& m_program;
    const Game& m_game;
    const Catalog& m_catalog;
    Resolver m_resolver;
};

} // namespace

tl::expected<Program, Diagnostics> compile(const Game& game, const Catalog& catalog)
{
    if (Diagnostics excess = checkCounts(game); !excess.empty())
        return tl::unexpected(std::move(excess));
    Program program{game};
    if (Diagnostics faults = Compiler(program, catalog).run(); !faults.empty())
        return tl::unexpected(std::move(faults));
    return program;
}

Result<std::shared_ptr<const Program>> compileShared(const Game& game)
{
    auto program = compile(game);
    if (!program)
        return failure(describe(program.error()));
    return std::make_shared<const Program>(std::move(*program));
}

} // namespace brickloop
