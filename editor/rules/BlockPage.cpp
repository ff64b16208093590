#include "editor/rules/BlockPage.h"

#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "editor/fields/BlockRows.h"
#include "editor/widgets/Picker.h"
#include "gamecore/catalog/Sentence.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

void offerBlockKinds(QWidget* parent, Role role, const QString& prompt,
                     const std::function<void(const BlockInfo&)>& choose)
{
    std::vector<Picker::Entry> entries;
    for (const BlockInfo& info : standardCatalog().blocks)
        if (info.role == role)
            entries.push_back({toQt(info.title), toQt(info.help), {}, [choose, &info] { choose(info); }});
    Picker::offer(parent, prompt, entries);
}

void describeSelectedBlock(FormContent& content)
{
    Document& document = content.document;
    const Location at = document.selection().block;
    const Role role = roleAt(at);
    const Block& block = blockAt(document.game(), at);
    const BlockInfo* info = standardCatalog().find(role, block.kind);
    content.heading(toQt(info ? info->title : block.kind));
    if (info)
        content.note(toQt(info->help));
    addBlockRows(content, {at});
    if (role == Role::Trigger) {
        const Rule& rule = rulesOf(document.game(), at)[at.rule];
        const auto visit = [at](Game& game, Selection&, const auto& change) { change(editRules(game, at)[at.rule]); };
        const auto widen = [](Row& row) { row.isWide = row.field.name == "if" || row.field.name == "note"; };
        // The condition matters more than the note, so it comes first.
        Names skipped{"note", "enabled"};
        if (at.owner == Location::Owner::Type && rule.subject.empty())
            skipped.emplace_back("for");
        content.heading(tr("Rule"));
        content.addFields<Rule>({&rule}, visit, {.skipped = skipped, .location = at, .adjust = widen});
        content.addFields<Rule>({&rule}, visit, {.skipped = {"for", "if"}, .location = at, .adjust = widen});
    }
    content.buttons({{tr("Change To…"), {}, [&document, at, role, form = content.form] {
                          offerBlockKinds(form, role, tr("Change it to…"), [&document, at](const BlockInfo& other) {
                              document.edit(tr("Change %1").arg(toQt(noun(other.role))),
                                            [&](Game& game, Selection&) { changeBlockKind(game, at, other); });
                          });
                      }}});
}

} // namespace brickloop
