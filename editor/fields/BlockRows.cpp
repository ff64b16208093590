#include "editor/fields/BlockRows.h"

#include "editor/document/RuleEdits.h"

namespace brickloop {

void addBlockRows(FormContent& content, const Location& location)
{
    const Block& block = blockAt(content.document.game(), location);
    const BlockInfo* info = standardCatalog().find(roleAt(location), block.kind);
    if (!info)
        return;
    for (const Field& field : info->fields) {
        Row row = content.row(
            field, block.get(field),
            [&field, location](Game& game, Selection&, const Value& value) {
                editBlock(game, location).set(field, value);
            },
            location);
        if (!row.problem && field.kind != FieldKind::Target &&
            (field.optional || field.initial != Value(std::string())))
            row.standard = field.initial;
        row.isWide = field.kind == FieldKind::Expression && content.document.selection().subject == Subject::Block;
        content.add(row);
    }
}

} // namespace brickloop
