#include "editor/widgets/ItemDialogs.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Picker.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Unused.h"

namespace brickloop {

Names describeUses(const Game& game, RefKind kind, const std::string& name)
{
    Names uses;
    for (Location use : findUses(game, kind, name)) {
        if (use.owner == kind && use.name == name && kind != RefKind::Level)
            continue;
        // Within a rule, a field's name such as "with" or "if" reads as a broken sentence.
        if (isBlock(use) || use.placement > 0)
            use.field.clear();
        if (uses.empty() || uses.back() != use.describe())
            uses.push_back(use.describe());
    }
    return uses;
}

bool confirmDeleting(QWidget* parent, const Game& game, RefKind kind, const Names& names)
{
    Names uses;
    for (const std::string& name : names)
        std::ranges::move(describeUses(game, kind, name), std::back_inserter(uses));
    const QString headline = names.size() == 1 ? tr("The %1 “%2” is in use:").arg(toQt(noun(kind)), toQt(names.front()))
                                               : tr("What you are deleting is in use:");
    const QString outcome =
        kind == RefKind::Type      ? tr("Its sprites are removed from the levels. Other uses will show as problems.")
        : kind == RefKind::Tileset ? tr("Its tiles are removed from the levels. Other uses will show as problems.")
                                   : tr("Uses that no longer work will show as problems.");
    const bool isBase = kind == RefKind::Type &&
                        std::ranges::any_of(game.types, [&](const auto& type) { return contains(names, type->base); });
    const QString heirs = isBase ? " " + tr("Types that are based on it keep what they had from it.") : QString();
    return uses.empty() ||
           ask(parent, headline, shortList(uses) + "\n\n" + outcome + heirs, {tr("Delete Anyway"), tr("Cancel")}) == 0;
}

void askToDelete(QWidget* parent, Document& document, RefKind kind, const Names& names)
{
    if (!confirmDeleting(parent, document.game(), kind, names))
        return;
    const auto artCount = [&] { return document.game().drawings.size() + document.game().images.size(); };
    const std::size_t expected = artCount() - (kind == RefKind::Drawing || kind == RefKind::Image ? names.size() : 0);
    document.edit(tr("Delete %1").arg(toQt(noun(kind))),
                  [&](Game& game, Selection&) { removeItems(game, kind, names); });
    if (artCount() < expected)
        Q_EMIT document.remarked(tr("The art that nothing else used was deleted too."));
}

void deleteWithScenery(QWidget* parent, Document& document, const QString& label, const Edit& remove)
{
    Game rest = document.tried(remove);
    Names scenery = orphanedScenery(rest, document.game());
    removeItems(rest, RefKind::Type, scenery);
    if (rest.images.size() == document.game().images.size()) {
        scenery.clear();
    } else {
        const int answer = ask(parent, tr("Delete the sprite types that are used only here, with their images?"),
                               shortList(scenery) + "\n\n" + tr("Types that you keep go into exports."),
                               {tr("Delete Them Too"), tr("Keep Them"), tr("Cancel")});
        if (answer == 2)
            return;
        scenery.resize(answer == 0 ? scenery.size() : 0);
    }
    document.edit(label, [&](Game& game, Selection& selection) {
        remove(game, selection);
        removeItems(game, RefKind::Type, scenery);
    });
}

void locateAsset(QWidget* parent, Document& document, RefKind kind, const std::string& name)
{
    const QString path = askForFiles(parent, tr("Locate “%1”").arg(toQt(name)), {tr("All files (*)")}).value(0);
    if (path.isEmpty())
        return;
    Result<AssetFile> file;
    if (!runInBackground(parent, tr("Reading the file…"), [&](const Progress&) { file = readAsset(path, kind); }))
        return;
    if (!file) {
        showError(parent, tr("This file cannot be used."), file.error());
        return;
    }
    document.edit(tr("Replace file"), [&](Game& game, Selection&) {
        if (const int image = indexByName(game.images, name); kind == RefKind::Image && image >= 0)
            game.images[image].file = *file;
        if (const int sound = indexByName(game.sounds, name); kind == RefKind::Sound && sound >= 0)
            game.sounds[sound] = {name, *file};
        if (const int font = indexByName(game.fonts, name); kind == RefKind::Font && font >= 0)
            game.fonts[font].file = *file;
    });
}

void offerTypes(QWidget* parent, Document& document, const QString& prompt, const QString& label,
                const std::function<void(Game&, Selection&, const std::string& type)>& change)
{
    const Thumbnails thumbnails(document.game());
    std::vector<Picker::Entry> entries;
    for (const std::string& type : namesOf(document.game().types))
        entries.push_back({toQt(type), {}, thumbnails.type(type), [&document, label, change, type] {
                               document.edit(label,
                                             [&](Game& game, Selection& selection) { change(game, selection, type); });
                           }});
    Picker::offer(parent, prompt, entries);
}

} // namespace brickloop
