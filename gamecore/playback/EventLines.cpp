#include "gamecore/playback/EventLines.h"

#include "gamecore/catalog/Sentence.h"
#include "gamecore/playback/Narration.h"
#include "gamecore/sim/MotionEvent.h"

namespace brickloop {
namespace {

std::string eventInWords(const Program& program, const Trace::Event& event)
{
    constexpr std::array sides{"left", "right", "top", "bottom"};
    const auto nameOf = [&](Trace::Party party) { return party.id == 0 ? "" : program.game.types[party.type]->name; };
    const std::string who = nameOf(event.sprite);
    const std::string forWhom = who.empty() ? "" : " for " + who;
    const auto input = [&] { return program.game.inputs[event.detail].name; };
    const auto name = [&] { return event.detail < 0 ? "" : " “" + program.texts[event.detail] + "”"; };
    switch (event.kind) {
    case Signal::Kind::LevelStart: return "The level starts";
    case Signal::Kind::Created: return who + " is created";
    case Signal::Kind::Destroyed: return who + " is destroyed";
    case Signal::Kind::Tick: return "A tick passes";
    case Signal::Kind::Settled: return "Conditions are tested";
    case Signal::Kind::Timer: return "Timer" + name() + " runs out" + forWhom;
    case Signal::Kind::InputPressed: return input() + " is pressed";
    case Signal::Kind::InputHeld: return input() + " is held";
    case Signal::Kind::InputReleased: return input() + " is released";
    case Signal::Kind::Clicked: return who + " is clicked";
    case Signal::Kind::Collision: return who + " hits " + (event.other.id == 0 ? "a tile" : nameOf(event.other));
    case Signal::Kind::Crushed: return who + " is crushed";
    case Signal::Kind::Motion:
        return fmt::format("{} {}{}{}", who.empty() ? "A move" : who, describe(static_cast<MotionEvent>(event.detail)),
                           event.other.id == 0 ? "" : " ", nameOf(event.other));
    case Signal::Kind::Edge: return fmt::format("{} reaches the {} edge", who, sides.at(event.detail));
    case Signal::Kind::LeftView: return who + " leaves the view";
    case Signal::Kind::StoryboardFinished: return who + " finishes storyboard" + name();
    case Signal::Kind::TweenFinished: return "Tween" + name() + " ends" + forWhom;
    case Signal::Kind::PickedUp: return who + " is picked up";
    case Signal::Kind::Dropped: return who + " is dropped";
    case Signal::Kind::WaitOver: return "A wait ends" + forWhom;
    case Signal::Kind::Message: return "Message" + name() + " arrives" + forWhom;
    }
    return {};
}

EventLine lineOfEvent(const Program& program, const Trace::Event& event)
{
    EventLine line{.text = eventInWords(program, event), .sprite = event.sprite.id};
    if (event.kind == Signal::Kind::WaitOver && !program.delayedActions[event.detail].list.empty()) {
        line.place = program.delayedActions[event.detail].list.front().where;
        line.place->action.pop_back();
    } else if (event.turns.empty()) {
        line.kind = EventLine::Kind::Unheard;
    }
    return line;
}

EventLine lineOfTurn(const TimeMachine& machine, const Catalog& catalog, const Trace::Turn& turn)
{
    // Enough to know the rule by.
    constexpr std::size_t longestAction = 32;
    const Game& game = machine.program().game;
    const Location& place = turn.rule->trigger.where;
    const std::string owner = place.owner == RefKind::Game ? "Game" : place.name;
    const std::string self = turn.self.id == 0 ? owner : game.types[turn.self.type]->name;
    std::string text = fmt::format("{}, rule {}{}", owner, place.rule + 1, self == owner ? "" : ", for " + self);
    const bool hasFired = turn.result == Trace::Turn::Result::Fired;
    if (const std::vector<Block>& actions = ruleAt(game, place)->actions; !hasFired)
        text += ": " + describeRefusal(machine, turn);
    else if (!actions.empty())
        text += ": " + cutShort(sentence(*catalog.find(Role::Action, actions[0].kind), actions[0]) +
                                    (actions.size() > 1 || !actions[0].body.empty() ? "…" : ""),
                                longestAction);
    return {hasFired ? EventLine::Kind::Fired : EventLine::Kind::Refused, text, place, turn.self.id};
}

} // namespace

std::vector<EventLine> eventLines(const TimeMachine& machine)
{
    const Catalog catalog = catalogOf(machine.program().game);
    const int tick = machine.world().ticks;
    std::vector<EventLine> lines;
    machine.retrace(tick, tick, {true, machine.followed()}, [&](const World&, const Trace& trace) {
        for (const Trace::Event& event : trace.events) {
            lines.push_back(lineOfEvent(machine.program(), event));
            for (const Trace::Turn& turn : event.turns) {
                lines.push_back(lineOfTurn(machine, catalog, turn));
                for (const Trace::Branch& branch : turn.untaken)
                    lines.push_back({EventLine::Kind::Branch, "but " + describeBranch(machine, branch), *branch.where,
                                     turn.self.id});
            }
        }
        if (trace.unlisted > 0)
            lines.push_back({EventLine::Kind::Remark, fmt::format("{} more are left out.", trace.unlisted)});
    });
    return lines;
}

} // namespace brickloop
