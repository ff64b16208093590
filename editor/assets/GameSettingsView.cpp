#include "editor/assets/GameSettingsView.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "editor/fields/Form.h"
#include "editor/fields/KeyWarnings.h"
#include "editor/fields/VariableRows.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/model/Buttons.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/sim/Step.h"

#include <QHBoxLayout>

namespace brickloop {

namespace {

/// The row that renames an item, labelled with its kind.
void addNameOfKind(FormContent& content, RefKind kind, const std::string& name, const QString& help)
{
    content.addName(
        formField(std::string(englishNoun(kind)), capitalized(toQt(noun(kind))), help, FieldKind::Text, std::string()),
        kind, name);
}

void addKeysOfOtherPlayers(FormContent& content, int index)
{
    const Game& shown = content.document.game();
    for (int player = 2; player <= shown.players; ++player) {
        const BoundField<InputBinding>* own = findField<InputBinding>(fmt::format("keys{}", player));
        Field keys = *own;
        keys.name = nameOfButton(shown, buttonOf(shown, index, player));
        keys.translatedLabel.clear();
        Row row =
            content.row(keys, own->get(shown.inputs[index]), [index, own](Game& game, Selection&, const Value& value) {
                own->set(game.inputs[index], value);
            });
        row.label = "    " + tr("Player %1").arg(player);
        content.add(row);
        warnOfSharedKeys(content, index, player);
    }
}

void addInputs(FormContent& content)
{
    Document& document = content.document;
    content.heading(tr("Inputs"));
    content.note(tr("Rules and behaviours use these names, so keys can change in one place."));
    for (int index = 0; index < std::ssize(document.game().inputs); ++index) {
        const InputBinding& input = document.game().inputs[index];
        Field keys = *findField<InputBinding>("keys");
        keys.name = input.name;
        keys.translatedLabel.clear();
        Row row = content.row(keys, input.keys, [index](Game& game, Selection&, const Value& value) {
            game.inputs[index].keys = std::get<Names>(value);
        });
        makeItemRow(row, content, RefKind::Input, input.name);
        content.add(row);
        warnOfSharedKeys(content, index, 1);
        addKeysOfOtherPlayers(content, index);
    }
    if (buttonCount(document.game()) + document.game().players <= limits::inputs)
        content.buttons({{tr("Add Input"), "add", [&document] {
                              const std::string name = unusedNameIn(document.game().inputs, "input");
                              document.edit(tr("Add input"),
                                            [&](Game& game, Selection&) { game.inputs.push_back({name}); });
                              Q_EMIT document.revealed({.field = name});
                          }}});
}

/// Tags, timers, messages and tweens are not declared: they exist by being used.
void addNamesInUse(FormContent& content)
{
    for (const auto& [kind, title] : {std::pair(RefKind::Tag, tr("Tags")),
                                      {RefKind::Timer, tr("Timers")},
                                      {RefKind::Message, tr("Messages")},
                                      {RefKind::Tween, tr("Tweens")}}) {
        Names names = knownNames(content.document.game(), kind);
        // Solid tiles have this one by themselves.
        if (kind == RefKind::Tag && !content.document.game().tilesets.empty())
            std::erase(names, solidTag);
        if (!names.empty())
            content.heading(title);
        for (const std::string& name : names)
            addNameOfKind(content, kind, name, tr("Renaming it changes every use."));
    }
}

} // namespace

GameSettingsView::GameSettingsView(Document& document, const GameChecker& checker)
    : WorkspaceView(document), m_checker(checker)
{
    auto* columns = new QHBoxLayout;
    m_layout->addLayout(columns);
    columns->addWidget(new Form(document,
                                [](FormContent& content) {
                                    addGameVariables(content);
                                    addInputs(content);
                                    addNamesInUse(content);
                                }),
                       1);
    auto* files = new Form(document, [this](FormContent& content) { describeFiles(content); });
    connect(&checker, &GameChecker::checked, files, &Form::refresh);
    columns->addWidget(files, 1);
    setFocusPolicy(Qt::ClickFocus);
}

QString GameSettingsView::describeReplay(int index) const
{
    const Replay& replay = *m_document.game().replays[index];
    const std::optional<Result<>> verdict = m_checker.verdictOn(index);
    if (!verdict)
        return (m_document.problems().empty() ? tr("“%1”: checking…")
                                              : tr("“%1”: not checked while the game has problems"))
            .arg(toQt(replay.name));
    if (!*verdict)
        return tr("Fails. %1").arg(toQt(verdict->error()));
    return tr("“%1”: %2 after %3 s")
        .arg(toQt(replay.name), toQt(Field::choiceLabel(outcomeName(replay.outcome))),
             QString::number(replay.ticks() / ticksPerSecond));
}

void GameSettingsView::describeFiles(FormContent& content)
{
    const Game& game = m_document.game();
    content.heading(tr("Replays"));
    if (game.replays.empty())
        content.note(tr("Keep a play-test as a replay, and each edit is checked against it."));
    for (int index = 0; index < std::ssize(game.replays); ++index) {
        const Replay& replay = *game.replays[index];
        content.note(describeReplay(index));
        content.buttons(
            {{tr("Watch", "verb: a replay"), "play", [this, name = toQt(replay.name)] { Q_EMIT replayAsked(name); }},
             content.editButton(tr("Delete Replay"), "remove",
                                [index](Game& edited, Selection&) { eraseAt(edited.replays, index); })});
    }
    content.heading(tr("Images"));
    if (game.images.empty())
        content.note(tr("Drop an image on the window to make a sprite type of it."));
    const auto addFile = [&](RefKind kind, const std::string& name, const AssetFile& file, const QString& deleting) {
        addNameOfKind(content, kind, name, tr("What drawings call it."));
        if (!file.bytes)
            content.note(tr("The file “%1” is missing.").arg(toQt(file.path)));
        content.buttons({{file.bytes ? tr("Replace…") : tr("Locate…"), "open",
                          [this, kind, name] { locateAsset(this, m_document, kind, name); }},
                         {deleting, "remove", [this, kind, name] { askToDelete(this, m_document, kind, {name}); }}});
    };
    for (const Image& image : game.images)
        addFile(RefKind::Image, image.name, image.file, tr("Delete Image"));
    if (!game.fonts.empty())
        content.heading(tr("Fonts"));
    for (const Font& font : game.fonts)
        addFile(RefKind::Font, font.name, font.file, tr("Delete Font"));
}

void describeGame(FormContent& content)
{
    content.heading(tr("Game"));
    content.addFields<Game>({&content.document.game()},
                            [](Game& game, Selection&, const auto& change) { change(game); },
                            {.location = Location(), .adjust = [](Row& row) {
                                 row.isWide = row.isMultiline = row.field.name == "description";
                             }});
}

} // namespace brickloop
