#include "editor/document/ReadyRules.h"

#include "editor/document/RulePlaces.h"
#include "editor/document/Translate.h"
#include "gamecore/catalog/ActingBehaviours.h"

namespace brickloop {
namespace {

bool runsAndJumps(const Game& game, const Location& page)
{
    return page.owner == RefKind::Type &&
           std::ranges::any_of(actingBehaviours(game, page.index),
                               [&](const Location& place) { return blockAt(game, place).kind == "platformer"; });
}

} // namespace

std::vector<ReadyRule> readyRules(const Game& game, const Location& page)
{
    if (page.owner != RefKind::Type && page.owner != RefKind::CustomBehaviour)
        return {};
    const auto when = [](Block trigger, std::vector<Block> actions) {
        return Rule{.trigger = std::move(trigger), .actions = std::move(actions)};
    };
    const auto jump = [](const std::string& tiles) { return Block{"jump", {{"height", tiles}}}; };
    const Block destroyOther{"destroy", {{"target", Target{Target::Who::Other}}}};
    std::vector<Block> collect{destroyOther};
    if (!game.scoreVariable.empty())
        collect.push_back({"add", {{"variable", game.scoreVariable}, {"value", std::string("10")}}});

    std::vector<ReadyRule> all{
        {tr("Collect something"), tr("coin gem pickup score points", "words to search by"),
         when({"collision"}, collect)},
        {tr("Reach a goal"), tr("flag exit finish next level win", "words to search by"),
         when({"collision"}, {{"next-level"}})},
        {tr("Be caught by something"), tr("enemy spikes hurt die restart", "words to search by"),
         when({"collision"}, {{"restart-level"}})},
    };
    if (runsAndJumps(game, page))
        all.insert(all.end(), {{tr("Squash an enemy"), tr("stomp jump", "words to search by"),
                                when({"stomp"}, {destroyOther, jump("2")})},
                               {tr("Spring off something"), tr("bounce trampoline", "words to search by"),
                                when({"collision"}, {jump("8")})},
                               {tr("Fall out of the level"), tr("pit hole die restart", "words to search by"),
                                when({"edge", {{"side", std::string("bottom")}}}, {{"restart-level"}})}});
    return all;
}

} // namespace brickloop
