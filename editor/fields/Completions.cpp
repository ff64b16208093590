#include "editor/fields/Completions.h"

#include "gamecore/catalog/Catalog.h"
#include "gamecore/compile/Symbols.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/sim/SpriteValues.h"

#include <QRegularExpression>

namespace brickloop {

std::pair<QStringList, int> expressionCompletions(const Game& game, const QString& before)
{
    QStringList words;
    const auto add = [&](const Names& names, const QString& ending = {}) {
        for (const std::string& name : names)
            words.append(toQt(name) + ending);
    };
    if (before.count('"') % 2 == 1) {
        for (const RefKind kind : {RefKind::Selector, RefKind::Input, RefKind::Timer})
            add(knownNames(game, kind), "\"");
        return {words, static_cast<int>(before.section('"', -1).size())};
    }
    static const QRegularExpression lastWord(R"(([^\d\s]\.)?(\w*)$)", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = lastWord.match(before);
    if (match.hasCaptured(1)) {
        add(game.declared(RefKind::SpriteValue));
        add(spritePropertyNames());
    } else if (match.capturedLength(2) > 0) {
        add(game.declared(RefKind::GameVariable));
        add(builtInNames(standardCatalog()));
        for (const Function& function : standardCatalog().functions)
            if (!function.parameters.empty() && words.removeAll(toQt(function.name)) >= 0)
                add({function.name}, "(");
    }
    return {words, static_cast<int>(match.capturedLength(2))};
}

} // namespace brickloop
