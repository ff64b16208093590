#pragma once

#include "gamecore/sim/MessageLayout.h"
#include "gamecore/sim/World.h"

namespace brickloop {

class Tick;
struct Game;

/// Sets of the game's inputs, with the bits of Input::held.
struct MessageKeys {
    std::uint32_t confirm = 0;
    std::uint32_t previous = 0;
    std::uint32_t next = 0;
};

/// Tells directions from other inputs by their keys and names. `confirm` is the one input that advances a message, or
/// -1 for all that are not directions.
MessageKeys messageKeysOf(const Game& game, int confirm);

struct DialogueMessage {
    MessageLayout layout;
    MessageKeys keys;
    Color color;
    /// A drawing and a sound, or -1.
    int portrait = -1;
    int sound = -1;
    /// Letters a second; 0 shows a page at once.
    double speed = 0;
    /// What runs when it closes. The choice becomes its last local.
    Wait then;
    /// Among the Program's places: the action that showed it.
    int cause = 0;
};

/// The messages that play is waiting for.
struct Dialogue {
    /// Never empty. The first is showing.
    std::vector<std::shared_ptr<const DialogueMessage>> messages;
    int page = 0;
    double letters = 0;
    /// Since the first message opened.
    double seconds = 0;
    /// An index into the layout's options.
    int selected = 0;
    /// The pointer has moved since a key last chose, so its button counts only on a choice.
    bool followsPointer = false;
    /// The press that closes the message. That waits for its release, so that play never sees the buttons down.
    std::optional<Input> closingPress;
    /// The inputs that were down as play began to wait. Rules hear of their release when it goes on.
    std::uint32_t heldBefore = 0;
    /// An end of the game, or a change of level, that is deferred until all messages have closed.
    Outcome outcome = Outcome::Playing;
    int nextLevel = -1;

    const DialogueMessage& shown() const { return *messages.front(); }
    bool isPageComplete() const { return letters >= shown().layout.lettersOn(page); }
    bool isOnLastPage() const { return page + 1 == std::ssize(shown().layout.pages); }
    bool offersChoices() const { return isOnLastPage() && isPageComplete() && !shown().layout.options.empty(); }
};

/// Adds a message behind any that are waiting.
void queueMessage(Tick& tick, DialogueMessage message);

/// Takes the place of a tick's rules while play waits. It runs only those that closing a message sets off.
void advanceDialogue(Tick& tick);

/// While there is a message, keeps back the end of the game and any change of level until all have closed.
void deferEndingDuringDialogue(Tick& tick);

} // namespace brickloop
