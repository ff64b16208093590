#include "editor/import/common/Variables.h"

#include "gamecore/compile/Declarations.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/paint/QtTypes.h"

#include <QRegularExpression>

namespace brickloop {

std::string usableVariableName(const QString& text, RefKind kind)
{
    static const QRegularExpression other(R"([^\p{L}\p{N}_]+)");
    const std::string name = fromQt(text.trimmed().replace(other, "_"));
    return checkName(kind, name) && !isBuiltInName(kind, name) ? name : "my_" + name;
}

std::map<std::string, ValueType> spriteVariableTypes(const Game& game)
{
    std::map<std::string, ValueType> types;
    forEachSpriteVariables(game, [&](const Variables& variables, const Location&) {
        for (const auto& [name, variable] : variables)
            types.emplace(name, variable.type);
    });
    return types;
}

} // namespace brickloop
