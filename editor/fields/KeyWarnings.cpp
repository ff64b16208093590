#include "editor/fields/KeyWarnings.h"

#include "editor/document/Translate.h"
#include "gamecore/model/Buttons.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

void warnOfSharedKeys(FormContent& content, int input, int player)
{
    const Game& game = content.document.game();
    const Keymap keymap = keymapOf(game);
    for (const std::string& key : keymap[buttonOf(game, input, player)]) {
        for (int other = 0; other < buttonCount(game) && !isPadKey(key); ++other) {
            if (playerOfButton(game, other) != player && contains(keymap[other], key)) {
                content.warning(tr("Player %1 has the key “%2” too.").arg(playerOfButton(game, other)).arg(toQt(key)));
                break;
            }
        }
    }
}

} // namespace brickloop
