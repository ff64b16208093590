#include "editor/rules/BlockPage.h"

#include "editor/document/Arguments.h"
#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "editor/fields/BlockRows.h"
#include "editor/widgets/Picker.h"
#include "gamecore/catalog/ActingBehaviours.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

void addRuleRows(FormContent& content, const Location& at)
{
    const Rule& rule = rulesOf(content.document.game(), at)[at.rule];
    const auto visit = [at](Game& game, Selection&, const auto& change) { change(editRules(game, at)[at.rule]); };
    const auto adjust = [&](Row& row) {
        row.isWide = row.field.name == "if" || row.field.name == "note";
        row.locals = localsAt(content.document.game(), at);
    };
    // The condition matters more than the note, so it comes first.
    Names skipped{"note", "enabled"};
    if (canHold(at, Role::Behaviour) && rule.subject.empty())
        skipped.emplace_back("for");
    content.heading(tr("Rule"));
    content.addFields<Rule>({&rule}, visit, {.skipped = skipped, .location = at, .adjust = adjust});
    content.addFields<Rule>({&rule}, visit, {.skipped = {"for", "if"}, .location = at, .adjust = adjust});
}

void offerOtherKinds(QWidget* parent, Document& document, const Location& at)
{
    offerBlockKinds(parent, document.game(), at, tr("Change it to…"), [&document, at](const BlockInfo& other) {
        const Block old = blockAt(document.game(), at);
        document.edit(other.role == Role::Trigger  ? tr("Change trigger")
                      : other.role == Role::Action ? tr("Change action")
                                                   : tr("Change behaviour"),
                      [&](Game& game, Selection&) { changeBlockKind(game, at, other); });
        if (const Block& now = blockAt(document.game(), at); now.body != old.body || now.otherwise != old.otherwise)
            Q_EMIT document.remarked(tr("The actions that it has no place for now come after it."));
    });
}

/// For an inherited behaviour: a button that gives the page's type a copy of its own.
void addOverrideButton(FormContent& content, const Location& at, const BlockInfo& info)
{
    const Game& game = content.document.game();
    const Location page = content.document.selection().rulePage;
    if (page.owner != RefKind::Type || info.inheritMode != InheritMode::Replaces || ownerOf(at) == page ||
        std::ranges::count(actingBehaviours(game, page.index), at) == 0)
        return;
    content.note(
        tr("It belongs to “%1”, so a change reaches all that are based on that.").arg(toQt(ownerName(game, at))));
    content.buttons(
        {content.editButton(tr("Change for This Type"), "pen", [at, page](Game& edited, Selection& selection) {
            const Location gap = gapAfter(edited, page, Role::Behaviour);
            const Block inherited = blockAt(edited, at);
            editBehaviours(edited, page).push_back(inherited);
            selection.pickBlockOnPage(gap);
        })});
}

} // namespace

void offerBlockKinds(QWidget* parent, const Game& game, const Location& place, const QString& prompt,
                     const std::function<void(const BlockInfo&)>& choose, std::vector<Picker::Entry> more)
{
    const Catalog catalog = catalogOf(game);
    std::vector<const BlockInfo*> kinds = catalog.all(roleAt(place));
    std::erase_if(kinds, [&](const BlockInfo* info) { return info->needsTiles && game.tilesets.empty(); });
    // Custom blocks come first.
    const auto builtIn =
        std::ranges::stable_partition(kinds, [](const BlockInfo* info) { return customName(info->kind).has_value(); });
    // A custom behaviour cannot hold another.
    if (place.owner == RefKind::CustomBehaviour && roleAt(place) == Role::Behaviour)
        kinds.erase(kinds.begin(), builtIn.begin());
    std::vector<Picker::Entry> entries;
    entries.reserve(kinds.size());
    for (const BlockInfo* info : kinds)
        entries.push_back({toQt(info->title),
                           info->help.empty() ? tr("Made in this game") : toQt(info->help),
                           {},
                           [choose, kind = *info] { choose(kind); },
                           toQt(info->keywords)});
    std::ranges::move(more, std::back_inserter(entries));
    Picker::offer(parent, prompt, entries);
}

void describeSelectedBlock(FormContent& content)
{
    Document& document = content.document;
    const Location at = document.selection().block;
    const Role role = roleAt(at);
    const Block& block = blockAt(document.game(), at);
    const Catalog catalog = catalogOf(document.game());
    const BlockInfo* info = catalog.find(role, block.kind);
    const std::optional<std::string> custom = customName(block.kind);
    content.heading(toQt(info ? info->title : custom.value_or(block.kind)));
    if (info && !info->help.empty())
        content.note(toQt(info->help));
    addBlockRows(content, {at});
    if (role == Role::Trigger)
        addRuleRows(content, at);
    FormContent::Buttons buttons{
        {tr("Change To…"), {}, [&document, at, form = content.form] { offerOtherKinds(form, document, at); }}};
    if (info && custom) {
        const RefKind kind = role == Role::Action ? RefKind::CustomAction : RefKind::CustomBehaviour;
        const Location definition{kind, indexOf(itemNames(document.game(), kind), *custom)};
        buttons.push_back({tr("Look Inside"), "rules", [&document, definition] { document.reveal(definition); }});
    }
    content.buttons(buttons);
    if (info && role == Role::Behaviour)
        addOverrideButton(content, at, *info);
}

} // namespace brickloop
