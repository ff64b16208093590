#include "tests/bots/Bot.h"

#include <algorithm>

namespace brickloop {
namespace {

/// Plans each level by a beam search over copies of the World, which favours places that it found late and seldom.
struct PlatformerBot {
    static constexpr int ticksPerMove = 8;
    static constexpr int mostMoves = 120 * ticksPerSecond / ticksPerMove;
    static constexpr std::size_t beamWidth = 50;

    struct Attempt {
        World world;
        std::vector<std::uint8_t> moves;
        double score = 0;
    };
    using Place = std::array<int, 6>;

    std::vector<std::uint8_t> plan;
    int tick = 0;
    int level = -1;

    static std::vector<Input> inputsOf(const Play& play)
    {
        std::vector<Input> inputs;
        for (const Names& held : {Names{}, {"right"}, {"left"}, {"right", "jump"}, {"left", "jump"}, {"jump"}, {"up"}})
            inputs.push_back(play.holding(held));
        return inputs;
    }

    static Place placeOf(const Play& play, const Sprite& hero)
    {
        const auto cell = [](double pixels) { return static_cast<int>(pixels / 16); };
        const Sprite* crate = play.first("Crate");
        return {cell(hero.position.x),
                cell(hero.position.y),
                static_cast<int>(std::clamp(hero.velocity().y, -1.0, 1.0)),
                play.count("Key"),
                play.count("Gate"),
                crate && (crate->position - hero.position).length() < 16 ? cell(crate->position.x) : 0};
    }

    /// Empty when it finds no way.
    static std::vector<std::uint8_t> search(Play play)
    {
        const std::vector<Input> inputs = inputsOf(play);
        std::map<Place, int> visits;
        std::vector<Attempt> beam{{.world = play.world}};
        for (int depth = 0; depth < mostMoves; ++depth) {
            std::map<Place, Attempt> reached;
            for (const Attempt& attempt : beam) {
                for (std::size_t move = 0; move < inputs.size(); ++move) {
                    play.world = attempt.world;
                    play.run(ticksPerMove, inputs[move]);
                    std::vector<std::uint8_t> moves = attempt.moves;
                    moves.push_back(static_cast<std::uint8_t>(move));
                    if (play.count("Winner") > 0)
                        return moves;
                    const Sprite* hero = play.first("Hero");
                    if (!hero || play.world.dialogue)
                        continue;
                    // Every crate belongs to the right.
                    const Sprite* crate = play.first("Crate");
                    const double score = play.variable("score") + (crate ? 100 * std::floor(crate->position.x) : 0);
                    if (Attempt& best = reached[placeOf(play, *hero)]; best.moves.empty() || score > best.score)
                        best = {play.world, std::move(moves), score};
                }
            }
            std::vector<std::tuple<int, double, Place>> order;
            order.reserve(reached.size());
            for (const auto& [place, attempt] : reached)
                order.emplace_back(visits.try_emplace(place, -depth).first->second, -attempt.score, place);
            std::ranges::sort(order);
            order.resize(std::min(order.size(), beamWidth));
            beam.clear();
            for (const auto& [seen, score, place] : order) {
                ++visits[place];
                beam.push_back(std::move(reached[place]));
            }
        }
        return {};
    }

    Input operator()(const Play& play)
    {
        if (std::exchange(level, play.world.level) != play.world.level) {
            plan = search(play);
            tick = 0;
        }
        const std::size_t move = tick++ / ticksPerMove;
        return move < plan.size() ? inputsOf(play)[plan[move]] : Input();
    }
};

} // namespace

BRICKLOOP_BOT("platformer", PlatformerBot)

} // namespace brickloop
