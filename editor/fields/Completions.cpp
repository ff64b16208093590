#include "editor/fields/Completions.h"

#include "gamecore/catalog/Catalog.h"
#include "gamecore/compile/Symbols.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/ExpressionNames.h"
#include "gamecore/references/References.h"
#include "gamecore/sim/SpriteValues.h"

#include <QRegularExpression>

namespace brickloop {

std::pair<QStringList, int> expressionCompletions(const Game& game, const Names& locals, RefKind gives,
                                                  const QString& before)
{
    QStringList words;
    const auto add = [&](const Names& names, const QString& ending = {}) {
        for (const std::string& name : names)
            words.append(toQt(name) + ending);
    };
    if (before.count('"') % 2 == 1) {
        // With the text closed, the name finder knows what it stands for.
        const std::string closed = fromQt(before) + "x\"";
        const std::vector<NameUse> uses = namesInExpression(closed, standardCatalog(), gives);
        if (!uses.empty() && uses.back().isQuoted && uses.back().span.end() + 1 >= std::ssize(closed))
            add(knownNames(game, uses.back().kind), "\"");
        return {words, static_cast<int>(before.section('"', -1).size())};
    }
    static const QRegularExpression lastWord(R"(([^\d\s]\.)?(\w*)$)", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = lastWord.match(before);
    if (match.hasCaptured(1)) {
        add(game.declared(RefKind::SpriteValue));
        add(spritePropertyNames());
    } else if (match.capturedLength(2) > 0) {
        add({locals.rbegin(), locals.rend()});
        add(game.declared(RefKind::GameVariable));
        add(builtInNames(standardCatalog()));
        for (const Function& function : standardCatalog().functions)
            if (!function.parameters.empty() && words.removeAll(toQt(function.name)) >= 0)
                add({function.name}, "(");
    }
    words.removeDuplicates();
    return {words, static_cast<int>(match.capturedLength(2))};
}

} // namespace brickloop
