#include "gamecore/sim/Dialogue.h"

#include "gamecore/model/Buttons.h"
#include "gamecore/sim/Players.h"
#include "gamecore/sim/Rules.h"
#include "gamecore/sim/Undo.h"

namespace brickloop {
namespace {

/// The bits of the inputs that have one of the keys, or that name.
std::uint32_t inputsLike(const Game& game, const Names& keys, std::string_view name = {})
{
    Input found;
    for (int index = 0; index < std::ssize(game.inputs); ++index)
        if (const InputBinding& input = game.inputs[index];
            input.name == name || std::ranges::find_first_of(input.keys, keys) != input.keys.end())
            found.hold(index);
    return found.held;
}

void beginPage(Dialogue& dialogue, int page)
{
    dialogue.page = page;
    dialogue.letters = 0;
}

void typeLetters(Tick& tick, Dialogue& dialogue)
{
    const DialogueMessage& message = dialogue.shown();
    if (dialogue.isPageComplete())
        return;
    const double before = dialogue.letters;
    dialogue.letters =
        message.speed > 0 ? before + message.speed * tick.seconds : message.layout.lettersOn(dialogue.page);
    // A sound for each letter would be a buzz.
    const double lettersPerSound = std::max(1.0, message.speed / 14);
    if (before == 0 || std::floor(dialogue.letters / lettersPerSound) > std::floor(before / lettersPerSound))
        tick.playSound(message.sound);
}

/// The index of the option under the pointer, or -1.
int optionUnder(const Dialogue& dialogue, const std::optional<Vec2>& pointer)
{
    const std::vector<MessageLayout::Option>& options = dialogue.shown().layout.options;
    const auto found = std::ranges::find_if(
        options, [&](const MessageLayout::Option& option) { return pointer && option.area.contains(*pointer); });
    return found == options.end() ? -1 : static_cast<int>(found - options.begin());
}

/// True when the press confirms the selected choice.
bool choose(Dialogue& dialogue, const Input& pressed, bool hasPointerMoved)
{
    const MessageKeys& keys = dialogue.shown().keys;
    const int count = static_cast<int>(dialogue.shown().layout.options.size());
    const int pointed = optionUnder(dialogue, pressed.pointer);
    if (pointed >= 0 && (hasPointerMoved || (pressed.pointerDown && dialogue.followsPointer)))
        dialogue.selected = pointed;
    // A key that is both, as Up is when it also jumps, only moves the selection.
    if (const int step = ((pressed.held & keys.next) != 0 ? 1 : 0) - ((pressed.held & keys.previous) != 0 ? 1 : 0);
        step != 0) {
        dialogue.selected = (dialogue.selected + step + count) % count;
        dialogue.followsPointer = false;
        return false;
    }
    // A pad's A is the pointer's button too, wherever the pointer lies.
    return pressed.pointerDown ? pointed >= 0 || !dialogue.followsPointer : (pressed.held & keys.confirm) != 0;
}

void takePresses(const Tick& tick, Dialogue& dialogue)
{
    const Input& now = tick.world.input;
    const Input& before = tick.previousInput;
    const Input pressed{now.held & ~before.held, now.pointer, now.pointerDown && !before.pointerDown};
    const bool hasPointerMoved = now.pointer != before.pointer;
    dialogue.followsPointer = dialogue.followsPointer || hasPointerMoved;
    const bool goesOn = dialogue.offersChoices()
                            ? choose(dialogue, pressed, hasPointerMoved)
                            : pressed.pointerDown || (pressed.held & dialogue.shown().keys.confirm) != 0;
    if (!goesOn)
        return;
    if (!dialogue.isPageComplete())
        dialogue.letters = dialogue.shown().layout.lettersOn(dialogue.page);
    else if (!dialogue.isOnLastPage())
        beginPage(dialogue, dialogue.page + 1);
    else
        dialogue.closingPress = pressed;
}

void closeMessage(Tick& tick, const Dialogue& closed)
{
    World& world = tick.world;
    const DialogueMessage& message = closed.shown();
    world.dialogue.reset();
    saveWorldForUndo(tick);
    tick.at(tick.program.places[message.cause], [&] {
        if (closed.nextLevel >= 0)
            tick.goToLevel(closed.nextLevel);
    });
    world.outcome = closed.outcome;

    const bool isLast = closed.messages.size() == 1;
    for (int button = 0; isLast && button < buttonCount(tick.program.game); ++button)
        if (Input{closed.heldBefore & ~world.input.held}.holds(button))
            raiseButton(tick, Signal::Kind::InputReleased, button);
    const std::vector<MessageLayout::Option>& options = message.layout.options;
    tick.endedWaits = {message.then};
    tick.endedWaits[0].locals.emplace_back(options.empty() ? 0 : options[closed.selected].number);
    tick.raise({Signal::Kind::WaitOver});
    runRules(tick);
    if (isLast && !world.dialogue)
        return;

    // Messages that the closing rules queued come before the rest, as an answer follows its question.
    Dialogue next{.seconds = closed.seconds,
                  .followsPointer = closed.followsPointer,
                  .heldBefore = isLast ? closed.heldBefore & world.input.held : closed.heldBefore};
    if (world.dialogue)
        next.messages = world.dialogue->messages;
    next.messages.insert(next.messages.end(), closed.messages.begin() + 1, closed.messages.end());
    world.dialogue = std::make_shared<const Dialogue>(std::move(next));
}

} // namespace

MessageKeys messageKeysOf(const Game& game, int confirm)
{
    const std::uint32_t plain = inputsLike(game, {"Space", "Enter", "Pad A", "Mouse Left"});
    const std::uint32_t left = inputsLike(game, {"Left", "Pad Left"}, "left") & ~plain;
    const std::uint32_t right = inputsLike(game, {"Right", "Pad Right"}, "right") & ~plain;
    const std::uint32_t up = inputsLike(game, {"Up", "Pad Up"}, "up") & ~plain;
    const std::uint32_t down = inputsLike(game, {"Down", "Pad Down"}, "down") & ~plain;
    Input confirming;
    for (int index = 0; index < std::ssize(game.inputs); ++index)
        if (confirm < 0 ? !Input{left | right | up | down}.holds(index) : index == confirm)
            confirming.hold(index);
    // In a game whose inputs are all directions, one of those confirms.
    for (const std::uint32_t fallback : {right, down, up, left})
        confirming.held = confirming.held != 0 ? confirming.held : fallback;
    return {forEveryPlayer(game, confirming.held), forEveryPlayer(game, (up | left) & ~confirming.held),
            forEveryPlayer(game, (down | right) & ~confirming.held)};
}

void queueMessage(Tick& tick, DialogueMessage message)
{
    World& world = tick.world;
    Dialogue dialogue = world.dialogue ? *world.dialogue : Dialogue{.heldBefore = world.input.held};
    if (std::ssize(dialogue.messages) >= limits::dialoguePages)
        throw Fault(localized("At most {} messages can wait to be shown.", limits::dialoguePages));
    tick.spend(100 + 4 * std::ssize(dialogue.messages));
    dialogue.messages.push_back(std::make_shared<const DialogueMessage>(std::move(message)));
    world.dialogue = std::make_shared<const Dialogue>(std::move(dialogue));
}

void advanceDialogue(Tick& tick)
{
    Dialogue dialogue = *tick.world.dialogue;
    tick.spend(100 + 4 * std::ssize(dialogue.messages));
    dialogue.seconds += tick.seconds;
    typeLetters(tick, dialogue);
    // What is down in the first tick is the key that started the game.
    if (!dialogue.closingPress && tick.world.ticks > 1)
        takePresses(tick, dialogue);
    if (const std::optional<Input>& press = dialogue.closingPress;
        press && (press->held & tick.world.input.held) == 0 && !(press->pointerDown && tick.world.input.pointerDown))
        closeMessage(tick, dialogue);
    else
        tick.world.dialogue = std::make_shared<const Dialogue>(std::move(dialogue));
}

void deferEndingDuringDialogue(Tick& tick)
{
    World& world = tick.world;
    if (!world.dialogue || (world.outcome == Outcome::Playing && tick.nextLevel < 0))
        return;
    Dialogue dialogue = *world.dialogue;
    dialogue.outcome = std::exchange(world.outcome, Outcome::Playing);
    dialogue.nextLevel = std::exchange(tick.nextLevel, -1);
    world.dialogue = std::make_shared<const Dialogue>(std::move(dialogue));
}

} // namespace brickloop
