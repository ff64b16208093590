#include "gamecore/autopilot/ProgressEvaluator.h"

#include "gamecore/autopilot/Fingerprint.h"

namespace brickloop {
namespace {

using ProbeNode = Expression::Node;

/// Less than a brick, so that a flag which a win clears cannot outweigh the last brick.
constexpr double gapOfATruth = 0.25;

/// How far a condition is from coming out as wanted: 0 when it does, and for a comparison the difference.
double branchDistance(const ProbeNode& node, bool holds, const Context& context)
{
    using enum Expression::Operation;
    if (node.operation == Not)
        return branchDistance(node.operands[0], !holds, context);
    if (node.operation == And || node.operation == Or) {
        const double left = branchDistance(node.operands[0], holds, context);
        const double right = branchDistance(node.operands[1], holds, context);
        return (node.operation == And) == holds ? left + right : std::min(left, right);
    }
    if (node.operation < Equal || node.operands[0].type != ValueType::Number)
        return (node.number(context) != 0) == holds ? 0 : gapOfATruth;
    const double left = node.operands[0].number(context);
    const double excess = left - node.operands[1].number(context);
    if (node.operation == Equal || node.operation == Unequal)
        return (node.operation == Equal) == holds ? std::abs(excess) : excess == 0 ? 1 : 0;
    const bool wantsLess = (node.operation == Less || node.operation == LessOrEqual) == holds;
    const bool isStrict = (node.operation == Less || node.operation == Greater) == holds;
    const double gap = wantsLess ? excess : -excess;
    return gap < 0 ? 0 : gap + (isStrict ? 1 : 0);
}

/// Works a probe out without disturbing the World. One that faults gives 0.
template <class Work> double probe(const LevelAnalysis& analysis, const World& world, int sprite, const Work& work)
{
    Random random;
    std::int64_t steps = 0;
    Context context = analysis.contextOf(world);
    context.random = &random;
    context.steps = &steps;
    context.self = context.other = sprite;
    try {
        return std::clamp(work(context), -limits::magnitude, limits::magnitude);
    } catch (const Fault&) {
        return 0;
    }
}

/// Whether it reads variables and nothing else, and none of `shunned`.
bool readsOnlyVariables(const Program& program, std::string_view source, const std::set<std::string>& shunned = {})
{
    Mentions mentions;
    mentions.addExpression(source);
    return std::ranges::all_of(mentions.words, [&](const std::string& word) {
        return !shunned.contains(word) &&
               (isOneOf(word, {"self", "other", "and", "or", "not"}) || program.game.variables.contains(word) ||
                indexByName(program.spriteVariables, word) >= 0);
    });
}

/// Whether it asks only which player a sprite belongs to, and of values of its own that no rule changes.
bool isFixedTrait(const LevelAnalysis& analysis, std::string_view source)
{
    Mentions mentions;
    mentions.addExpression(source);
    const auto isFixed = [&](const std::string& word) {
        return (isOneOf(word, {"self", "and", "or", "not", "true", "false", "joined", "player"}) ||
                indexByName(analysis.program.spriteVariables, word) >= 0) &&
               std::ranges::none_of(analysis.rules.actions, [&](const ActionSite& site) {
                   return analysis.rules.changedBy(site).contains(word);
               });
    };
    return mentions.words.contains("self") && std::ranges::all_of(mentions.words, isFixed);
}

/// Visits the parts that must all come out right for the whole to.
template <class Visit> void forEachClause(const ProbeNode& node, bool holds, const Visit& visit)
{
    using enum Expression::Operation;
    if (node.operation == Not || node.operation == (holds ? And : Or))
        for (const ProbeNode& operand : node.operands)
            forEachClause(operand, holds != (node.operation == Not), visit);
    else
        visit(node, holds);
}

/// Small whole numbers stay apart, and larger ones share a few steps for each doubling.
double coarsened(double number)
{
    int exponent = 0;
    const double fraction = std::frexp(std::round(number), &exponent);
    return std::ldexp(std::trunc(fraction * 8), exponent);
}

} // namespace

ProgressEvaluator::ProgressEvaluator(const LevelAnalysis& analysis)
    : m_analysis(analysis),
      m_ways(analysis),
      m_scoreVariable(indexByName(analysis.program.gameVariables, analysis.program.game.scoreVariable))
{
    constexpr double widestGap = 200;
    const Program& program = analysis.program;
    findSubjectClauses(analysis.goals.wins);
    findSubjectClauses(analysis.goals.losses);
    for (const Goals::Condition& win : analysis.goals.wins) {
        if (win.isAtCollision && win.probe.needsSprite)
            m_atCollision.push_back(&win);
        else if (win.probe.expression.isSet())
            m_wins.emplace_back(&win, widestGap / std::max(widestGap, gapOf(analysis.start, win)));
    }
    for (const Goals::Condition& wear : analysis.goals.wear)
        if (wear.probe.needsSprite && readsOnlyVariables(program, wear.probe.source))
            m_wear.push_back(&wear);
    for (const Goals::Condition& loss : analysis.goals.losses)
        if (loss.probe.expression.isSet())
            findReserves(loss, loss.probe.expression.root(), loss.holds);

    Mentions reserved;
    for (const Reserve& reserve : m_reserves)
        reserved.addExpression(reserve.condition->probe.source);
    for (const std::string& name : analysis.relevance.switches) {
        if (const int index = indexByName(program.gameVariables, name);
            index >= 0 && isScalar(program.gameVariables[index].type) && !reserved.words.contains(name))
            m_gameSwitches.push_back(index);
        if (const int index = indexByName(program.spriteVariables, name);
            index >= 0 && program.spriteVariables[index].type == ValueType::Truth)
            m_spriteSwitches.push_back(index);
    }
}

void ProgressEvaluator::findSubjectClauses(const std::vector<Goals::Condition>& conditions)
{
    for (const Goals::Condition& condition : conditions) {
        if (!condition.probe.expression.isSet() || !condition.probe.needsSprite)
            continue;
        forEachClause(condition.probe.expression.root(), condition.holds, [&](const ProbeNode& node, bool holds) {
            if (isFixedTrait(m_analysis, condition.probe.source.substr(node.span.start, node.span.length)))
                m_subjectClauses[condition.site].emplace_back(&node, holds);
        });
    }
}

bool ProgressEvaluator::counts(const World& world, const Goals::Condition& condition, int sprite) const
{
    if (!condition.subjects[world.sprites[sprite].type])
        return false;
    const auto found = m_subjectClauses.find(condition.site);
    return found == m_subjectClauses.end() || std::ranges::all_of(found->second, [&](const Clause& clause) {
               return (probe(m_analysis, world, sprite, [&](const Context& context) {
                           return clause.first->number(context);
                       }) != 0) == clause.second;
           });
}

void ProgressEvaluator::findReserves(const Goals::Condition& condition, const ProbeNode& node, bool holds)
{
    using enum Expression::Operation;
    if (node.operation == Not || node.operation == And || node.operation == Or) {
        for (const ProbeNode& operand : node.operands)
            findReserves(condition, operand, holds != (node.operation == Not));
    } else if (node.operation >= Equal &&
               readsOnlyVariables(m_analysis.program, condition.probe.source.substr(node.span.start, node.span.length),
                                  m_analysis.goals.countdowns)) {
        if (const double gap = gapOf(m_analysis.start, condition, node, holds); gap >= 1)
            m_reserves.push_back({&condition, &node, holds, gap});
    }
}

/// The least branch distance among the condition's subjects, and 0 when it needs one and has none.
double ProgressEvaluator::gapOf(const World& world, const Goals::Condition& condition, const ProbeNode& node,
                                bool holds) const
{
    const auto gapFor = [&](int sprite) {
        return probe(m_analysis, world, sprite,
                     [&](const Context& context) { return branchDistance(node, holds, context); });
    };
    if (!condition.probe.needsSprite)
        return gapFor(-1);
    std::optional<double> least;
    for (int sprite = 0; sprite < world.spriteCount() && least != 0.0; ++sprite)
        if (counts(world, condition, sprite))
            least = std::min(gapFor(sprite), least.value_or(limits::magnitude));
    return least.value_or(0);
}

double ProgressEvaluator::gapOf(const World& world, const Goals::Condition& condition) const
{
    return gapOf(world, condition, condition.probe.expression.root(), condition.holds);
}

double ProgressEvaluator::shortfall(const World& world) const
{
    double sum = 0;
    for (const auto& [condition, factor] : m_wins)
        sum += factor * gapOf(world, *condition);
    return sum;
}

double ProgressEvaluator::wearOf(const World& world, int sprite) const
{
    constexpr double worthOfAHit = 0.5;
    constexpr double mostHits = 200;
    double hits = 0;
    for (const Goals::Condition* wear : m_wear)
        if (wear->subjects[world.sprites[sprite].type])
            hits = std::max(hits, probe(m_analysis, world, sprite, [&](const Context& context) {
                                return branchDistance(wear->probe.expression.root(), wear->holds, context);
                            }));
    return worthOfAHit * std::min(hits, mostHits);
}

double ProgressEvaluator::nearnessOf(const World& world, bool isShort)
{
    constexpr double halfwaySquares = 12;
    constexpr std::size_t mostTravellers = 8;
    const auto placesOf = [&](const TypeMask& types, std::span<const SpritesAndTiles::TaggedTile> tiles) {
        std::vector<Vec2> places;
        for (const Sprite& sprite : world.sprites)
            if (types[sprite.type])
                places.push_back(sprite.position);
        for (const SpritesAndTiles::TaggedTile& tile : tiles)
            if (m_analysis.isStillThere(world, tile.placed))
                places.push_back(tile.bounds.center());
        return places;
    };
    std::vector<Vec2> to;
    if (isShort)
        to = placesOf(m_analysis.targets.types, m_analysis.targets.tiles);
    if (to.empty())
        to = placesOf(m_analysis.destinations.types, m_analysis.destinations.tiles);
    if (to.empty())
        return 1;
    std::vector<Vec2> from = placesOf(m_analysis.strikers, {});
    if (from.empty())
        from = placesOf(m_analysis.relevance.avatars, {});
    if (from.empty())
        return 0;
    from.resize(std::min(from.size(), mostTravellers));

    double squares = m_ways.distance(from, to);
    for (const Goals::Condition* condition : m_atCollision) {
        const double gap = gapOf(world, *condition);
        squares += halfwaySquares * gap / (gap + 50);
    }
    return halfwaySquares / (halfwaySquares + squares);
}

std::uint64_t ProgressEvaluator::situationOf(const World& world, double remaining) const
{
    const Program& program = m_analysis.program;
    Fingerprint situation;
    situation.add(std::floor(2 * remaining));
    for (const int variable : m_gameSwitches)
        situation.add(coarsened(world.variables[variable].number()));
    for (std::size_t type = 0; type < program.types.size(); ++type)
        if (program.types[type].body.isObstacle && !m_analysis.counted[type])
            situation.add(world.counts[type]);
    for (const int variable : m_spriteSwitches)
        for (int sprite = 0; sprite < world.spriteCount(); ++sprite)
            if (const int slot = program.types[world.sprites[sprite].type].slotOf[variable]; slot >= 0)
                situation.add(world.slot(sprite, slot));
    return situation.value();
}

Evaluation ProgressEvaluator::measure(const World& world, double credit, SpriteId lastId)
{
    constexpr double worthOfAReserve = 60;
    constexpr double mostLives = 12;
    Evaluation evaluation{.credit = credit};
    const double gap = shortfall(world);
    double remaining = gap;
    int avatar = -1;
    for (int index = world.spriteCount() - 1; index >= 0; --index) {
        const Sprite& sprite = world.sprites[index];
        if (m_analysis.counted[sprite.type]) {
            const double wear = wearOf(world, index);
            remaining += wear;
            evaluation.credit += sprite.id > lastId ? 1 + wear : 0;
        }
        evaluation.leader = m_analysis.strikers[sprite.type] ? index : evaluation.leader;
        avatar = m_analysis.relevance.avatars[sprite.type] ? index : avatar;
    }
    evaluation.hasAvatar = avatar >= 0;
    evaluation.leader = evaluation.leader >= 0 ? evaluation.leader : avatar;

    if (const Expression& hint = m_analysis.goals.hint.expression; hint.isSet())
        evaluation.progress = probe(m_analysis, world, -1, [&](const Context& context) { return hint(context); });
    evaluation.progress += evaluation.credit - remaining;
    for (const Reserve& reserve : m_reserves) {
        const double left = gapOf(world, *reserve.condition, *reserve.comparison, reserve.holds);
        // The square root makes the last life the most valuable.
        evaluation.progress += worthOfAReserve * std::sqrt(std::min(1.0, left / reserve.atStart));
        evaluation.lives += reserve.atStart <= mostLives ? left : 0;
    }
    evaluation.nearness = nearnessOf(world, gap > 0);
    evaluation.score = m_scoreVariable >= 0 ? world.variables[m_scoreVariable].number() : 0;
    evaluation.situation = situationOf(world, remaining);
    return evaluation;
}

} // namespace brickloop
