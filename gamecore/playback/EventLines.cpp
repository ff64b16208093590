#include "gamecore/playback/EventLines.h"

#include "gamecore/catalog/Sentence.h"
#include "gamecore/playback/BlockLookup.h"
#include "gamecore/playback/Narration.h"
#include "gamecore/sim/MotionEvent.h"

namespace brickloop {
namespace {

/// As it follows the sprite's name: "jumps".
std::string verbOf(MotionEvent event)
{
    switch (event) {
    case MotionEvent::Jumped: return localizedIn("in a list of events", "jumps");
    case MotionEvent::Landed: return localizedIn("in a list of events", "lands");
    case MotionEvent::Fell: return localizedIn("in a list of events", "begins to fall");
    case MotionEvent::MetWall: return localizedIn("in a list of events", "meets a wall");
    case MotionEvent::Stomped: return localizedIn("in a list of events", "stomps on");
    case MotionEvent::LeftCell: return localizedIn("in a list of events", "sets off for a cell");
    case MotionEvent::EnteredCell: return localizedIn("in a list of events", "arrives in a cell");
    case MotionEvent::Undone: return localizedIn("in a list of events", "is undone");
    case MotionEvent::EndedRoute: return localizedIn("in a list of events", "reaches an end of its route");
    }
    return {};
}

std::string motionInWords(MotionEvent event, const std::string& who, const std::string& other)
{
    const std::string pattern = other.empty()
                                    ? localizedIn("a sprite, and what it does", "{0} {1}")
                                    : localizedIn("a sprite, what it does, and to which other", "{0} {1} {2}");
    return fmt::format(fmt::runtime(pattern), who.empty() ? localized("A move") : who, verbOf(event), other);
}

std::string edgeInWords(int side, const std::string& who)
{
    constexpr std::array patterns{translatable("{} reaches the left edge"), translatable("{} reaches the right edge"),
                                  translatable("{} reaches the top edge"), translatable("{} reaches the bottom edge")};
    return fmt::format(fmt::runtime(localized(patterns.at(side))), who);
}

std::string tweenEndInWords(const std::string& name, const std::string& who)
{
    if (name.empty())
        return who.empty() ? localized("Tween ends") : localized("Tween ends for {}", who);
    return who.empty() ? localized("Tween “{}” ends", name) : localized("Tween “{}” ends for {}", name, who);
}

std::string eventInWords(const Program& program, const Trace::Event& event)
{
    const auto nameOf = [&](Trace::Participant participant) {
        return participant.id == 0 ? "" : program.game.types[participant.type]->name;
    };
    const std::string who = nameOf(event.sprite);
    const std::string other = nameOf(event.other);
    const auto input = [&] { return program.game.inputs[event.detail].name; };
    const auto name = [&] { return event.detail < 0 ? "" : program.texts[event.detail]; };
    switch (event.kind) {
    case Signal::Kind::LevelStart: return localized("The level starts");
    case Signal::Kind::Created: return localized("{} is created", who);
    case Signal::Kind::Destroyed: return localized("{} is destroyed", who);
    case Signal::Kind::Tick: return localized("A tick passes");
    case Signal::Kind::Settled: return localized("Conditions are tested");
    case Signal::Kind::Timer:
        return who.empty() ? localized("Timer “{}” runs out", name())
                           : localized("Timer “{}” runs out for {}", name(), who);
    case Signal::Kind::InputPressed: return localized("{} is pressed", input());
    case Signal::Kind::InputHeld: return localized("{} is held", input());
    case Signal::Kind::InputReleased: return localized("{} is released", input());
    case Signal::Kind::Clicked: return localized("{} is clicked", who);
    case Signal::Kind::Collision:
        return other.empty() ? localized("{} hits a tile", who) : localized("{} hits {}", who, other);
    case Signal::Kind::Crushed: return localized("{} is crushed", who);
    case Signal::Kind::Motion: return motionInWords(static_cast<MotionEvent>(event.detail), who, other);
    case Signal::Kind::Edge: return edgeInWords(event.detail, who);
    case Signal::Kind::LeftView: return localized("{} leaves the view", who);
    case Signal::Kind::StoryboardFinished:
        return name().empty() ? localized("{} finishes storyboard", who)
                              : localized("{} finishes storyboard “{}”", who, name());
    case Signal::Kind::TweenFinished: return tweenEndInWords(name(), who);
    case Signal::Kind::PickedUp: return localized("{} is picked up", who);
    case Signal::Kind::Dropped: return localized("{} is dropped", who);
    case Signal::Kind::WaitOver: return who.empty() ? localized("A wait ends") : localized("A wait ends for {}", who);
    case Signal::Kind::Message:
        return who.empty() ? localized("Message “{}” arrives", name())
                           : localized("Message “{}” arrives for {}", name(), who);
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
    const std::string owner = place.owner == RefKind::Game ? localized("Game") : place.name;
    const std::string self = turn.self.id == 0 ? owner : game.types[turn.self.type]->name;
    std::string text = self == owner ? localized("{}, rule {}", owner, place.rule + 1)
                                     : localized("{}, rule {}, for {}", owner, place.rule + 1, self);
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
                    lines.push_back({EventLine::Kind::Branch, localized("but {}", describeBranch(machine, branch)),
                                     *branch.where, turn.self.id});
            }
        }
        if (trace.unlisted > 0)
            lines.push_back({EventLine::Kind::Remark, localized("{} more are left out.", trace.unlisted)});
    });
    return lines;
}

} // namespace brickloop
