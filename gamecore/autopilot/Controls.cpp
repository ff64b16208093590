#include "gamecore/autopilot/Controls.h"

#include "gamecore/model/Buttons.h"
#include "gamecore/sim/Dialogue.h"

namespace brickloop {
namespace {

constexpr int styleTraits = 6;

template <class T> T anyOf(std::initializer_list<T> choices, Random& random)
{
    return *(choices.begin() + random.below(static_cast<int>(choices.size())));
}

} // namespace

Controls::Controls(const LevelAnalysis& analysis)
    : m_analysis(analysis), m_drags(analysis.rules.hasBehaviour("drag-and-drop"))
{
    const Game& game = analysis.program.game;
    for (const BehaviourSite& site : analysis.rules.behaviours) {
        for (const auto& [less, more] : {std::pair("left", "right"), std::pair("up", "down")}) {
            for (int player = 1; player <= game.players; ++player) {
                const auto buttonFor = [&](const char* way) {
                    return buttonOf(game, indexByName(game.inputs, site.behaviour->text(way)), player);
                };
                if (Input{analysis.relevance.joined | 1U}.holds(player - 1))
                    addOpposites({buttonFor(less), buttonFor(more), less == std::string_view("up")});
            }
        }
    }
    const std::set<std::string>& words = analysis.relevance.mentions.words;
    m_clicks = words.contains("pointerDown");
    m_usesPointer = words.contains("pointerX") || words.contains("pointerY");
    for (std::size_t type = 0; type < analysis.rules.present.size(); ++type) {
        const Body& body = analysis.program.types[type].body;
        m_clicks = m_clicks || (analysis.rules.present[type] && body.isClickable);
        m_usesPointer = m_usesPointer || (analysis.rules.present[type] && body.followsPointer);
    }
    m_usesPointer = m_usesPointer || m_clicks;
}

void Controls::addOpposites(const Opposites& pair)
{
    if (pair.less >= 0 && pair.more >= 0 && std::ranges::count(m_opposites, pair) == 0) {
        m_opposites.push_back(pair);
        m_directions |= Input::bitOf(pair.less) | Input::bitOf(pair.more);
    }
}

/// The type of a sprite that moves or can be clicked, each type being as likely as any other.
int Controls::chooseAim(const World& world, Random& random) const
{
    std::vector<int> types;
    for (const Sprite& sprite : world.sprites)
        if (const CompiledType& type = m_analysis.program.types[sprite.type];
            (type.body.isClickable || (sprite.speed > 0 && !type.pieces.empty())) &&
            !m_analysis.relevance.avatars[sprite.type] && std::ranges::count(types, sprite.type) == 0)
            types.push_back(sprite.type);
    return types.empty() ? PlayStyle::aimAtRandom : types[random.below(static_cast<int>(types.size()))];
}

void Controls::redraw(PlayStyle& style, int trait, const World& world, Random& random) const
{
    const std::vector<int>& inputs = m_analysis.relevance.inputs;
    switch (trait) {
    case 0: style.ticks = anyOf({1, 2, 4, 8, 8, 14, 14, 24, 40}, random); break;
    case 1:
        style.holdsOneKey = random.below(4) == 0;
        style.pressesAnew = random.below(2) == 0;
        break;
    case 2: {
        const int kind = random.below(8);
        style.aim = kind == 0 ? PlayStyle::aimAtRandom : kind < 3 ? PlayStyle::aimAtTargets : chooseAim(world, random);
        break;
    }
    case 3:
        style.spread = anyOf({0.0, 8.0, 20.0, 32.0, 44.0}, random);
        style.lead = anyOf({1, 2, 2, 2, 8, 20}, random);
        break;
    default:
        if (!inputs.empty())
            style.shares.at(inputs[random.below(static_cast<int>(inputs.size()))]) = anyOf({0, 1, 4, 7, 8}, random);
    }
}

PlayStyle Controls::inventStyle(const World& world, Random& random) const
{
    PlayStyle style;
    for (int trait = 0; trait < styleTraits; ++trait)
        redraw(style, trait, world, random);
    for (const int input : m_analysis.relevance.inputs)
        style.shares.at(input) = anyOf({0, 1, 3, 4, 6, 8}, random);
    // Keys would pull a paddle away from the pointer.
    const bool sparesKeys = m_usesPointer && !m_clicks && random.below(4) > 0;
    for (const auto& [less, more, isVertical] : m_opposites) {
        const auto [major, minor] =
            anyOf<std::pair<int, int>>({{0, 0}, {4, 4}, {6, 1}, {7, 0}, {8, 0}, {3, 1}}, random);
        const bool isFlipped = random.below(2) == 0;
        style.shares.at(less) = sparesKeys ? 0 : isFlipped ? minor : major;
        style.shares.at(more) = sparesKeys ? 0 : isFlipped ? major : minor;
    }
    return style;
}

PlayStyle Controls::varyStyle(const PlayStyle& style, const World& world, Random& random) const
{
    const int kind = random.below(3);
    if (kind == 0)
        return inventStyle(world, random);
    PlayStyle varied = style;
    if (kind == 1)
        redraw(varied, random.below(styleTraits), world, random);
    return varied;
}

std::vector<Input> Controls::inventDash(Vec2 squares, int ticks, Random& random) const
{
    std::uint32_t heading = 0;
    for (const auto& [less, more, isVertical] : m_opposites)
        if (const double way = isVertical ? squares.y : squares.x;
            std::abs(way) > 1 && (!isVertical || random.below(2) == 0))
            heading |= Input::bitOf(way < 0 ? less : more);
    std::vector<int> buttons = m_analysis.relevance.inputs;
    std::erase_if(buttons, [&](int input) { return (m_directions & Input::bitOf(input)) != 0; });
    const std::uint32_t button =
        buttons.empty() ? 0 : Input::bitOf(buttons[random.below(static_cast<int>(buttons.size()))]);

    const int start = random.below(3) == 0 ? random.below(ticks / 2) : 0;
    const int press = random.below(2 * ticks / 3);
    const int release = press + anyOf({0, 8, 16, 32, 48, 48}, random);
    const int stop = random.below(3) == 0 ? press + random.below(ticks) : ticks;
    std::vector<Input> inputs(ticks);
    for (int tick = 0; tick < ticks; ++tick)
        inputs[tick].held =
            (tick >= start && tick < stop ? heading : 0) | (tick >= press && tick < release ? button : 0);
    return inputs;
}

PlayStyle Controls::inventTapping(const World& world, Random& random) const
{
    PlayStyle style = inventStyle(world, random);
    style.ticks = 1;
    style.holdsOneKey = style.pressesAnew = true;
    return style;
}

Vec2 Controls::pointAt(const World& world, const Sprite& sprite, Vec2 place) const
{
    const Context context = m_analysis.contextOf(world);
    const Vec2 middle = m_analysis.program.game.viewSize() / 2;
    const Vec2 way = (place - context.viewOf(sprite).center()) * context.zoomOf(context.layerOf(sprite));
    const Vec2 point =
        middle + way / std::max({1.0, std::abs(way.x) / (middle.x - 1), std::abs(way.y) / (middle.y - 1)});
    return {std::round(point.x), std::round(point.y)};
}

Input Controls::answerMessage(const World& world, int choice)
{
    const auto& options = world.dialogue->shown().layout.options;
    Input input{.pointer = world.input.pointer, .pointerDown = !world.input.pointerDown};
    if (!options.empty()) {
        const Vec2 middle = options[choice % options.size()].area.center();
        // A pointer that has not moved chooses nothing.
        input.pointer = Vec2{std::round(middle.x) + (input.pointerDown ? 1 : 0), std::round(middle.y)};
    }
    return input;
}

} // namespace brickloop
