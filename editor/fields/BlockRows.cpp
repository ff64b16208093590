#include "editor/fields/BlockRows.h"

#include "editor/document/RuleEdits.h"

namespace brickloop {

void addBlockRows(FormContent& content, const std::vector<Location>& locations)
{
    const Location& location = locations.front();
    const Block& block = blockAt(content.document.game(), location);
    const BlockInfo* info = standardCatalog().find(roleAt(location), block.kind);
    if (!info)
        return;
    for (const Field& field : info->fields) {
        Row row = content.row(
            field, block.get(field),
            [&field, locations](Game& game, Selection&, const Value& value) {
                for (const Location& each : locations)
                    editBlock(game, each).set(field, value);
            },
            location);
        row.isMixed = std::ranges::any_of(locations, [&](const Location& each) {
            return blockAt(content.document.game(), each).get(field) != row.value;
        });
        if (!row.problem && field.kind != FieldKind::Target &&
            (field.optional || field.initial != Value(std::string())))
            row.standard = field.initial;
        row.isWide = field.kind == FieldKind::Expression && content.document.selection().subject == Subject::Block;
        content.add(row);
    }
}

} // namespace brickloop
