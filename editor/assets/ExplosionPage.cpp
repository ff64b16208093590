#include "editor/assets/ExplosionPage.h"

#include "editor/assets/PresetGallery.h"
#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "editor/explode/Explosion.h"
#include "editor/widgets/Picker.h"
#include "editor/widgets/TypeCommands.h"
#include "gamecore/paint/QtTypes.h"

#include <QListWidget>
#include <QPainter>

namespace brickloop {

namespace {

/// Changes the explosion of each selected type. A type that has none starts from the first type's settings.
void changeExplosions(Game& game, Selection& selection, const std::function<void(Explosion&)>& change)
{
    const Explosion first = explosionSettingsOf(game, *game.type(selection.type())).value();
    for (const std::string& type : selection.types) {
        Explosion changed = explosionSettingsOf(game, *game.type(type)).value_or(first);
        change(changed);
        regenerateExplosion(game, type, changed);
    }
}

/// The explosion plays after each change of the row.
void addSliderAndPreview(Document& document, Row& row)
{
    row.hasSlider = true;
    row.set = [&document, set = row.set](const Value& value, Phase phase) {
        set(value, phase);
        if (phase != Phase::Preview)
            Q_EMIT document.explosionPreviewAsked();
    };
}

QString nameOfLayer(const ExplosionLayer& layer)
{
    return capitalized(toQt(Field::choiceLabel(std::get<std::string>(findField<ExplosionLayer>("kind")->get(layer)))));
}

QIcon swatchOf(const Gradient& colors)
{
    QPixmap swatch(40, 10);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    for (int x = 0; x < swatch.width(); ++x)
        painter.fillRect(x, 0, 1, swatch.height(), toQt(colors.at(x / (swatch.width() - 1.0))));
    // White would not show in the light theme.
    painter.setPen(Qt::gray);
    painter.drawRect(swatch.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return swatch;
}

/// Front to back, as the layers of a level are listed.
QWidget* makeLayerList(Document& document)
{
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Layers of the explosion"));
    list->setIconSize({40, 10});
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fill = [&document, list] {
        const SpriteType* type = document.game().type(document.selection().type());
        const std::optional<Explosion> settings = type ? explosionSettingsOf(document.game(), *type) : std::nullopt;
        if (!settings)
            return;
        const QSignalBlocker quiet(list);
        const int count = static_cast<int>(settings->layers.size());
        while (list->count() > count)
            delete list->takeItem(0);
        while (list->count() < count)
            list->addItem(QString());
        for (int row = 0; row < count; ++row) {
            list->item(row)->setText(nameOfLayer(settings->layers[count - 1 - row]));
            list->item(row)->setIcon(swatchOf(settings->layers[count - 1 - row].colors));
        }
        list->setCurrentRow(count - 1 - document.selection().explosionLayer);
        list->setFixedHeight(count * list->sizeHintForRow(0) + 2 * list->frameWidth());
    };
    fill();
    QObject::connect(&document, &Document::changed, list, fill);
    // Not the current row, which the list also sets when the focus merely passes through it.
    QObject::connect(list, &QListWidget::itemSelectionChanged, list, [&document, list] {
        const int row = list->row(list->selectedItems().value(0));
        document.select(
            [&](Selection& selection) { selection.explosionLayer = row < 0 ? -1 : list->count() - 1 - row; });
    });
    return list;
}

/// `change` gets the layers and the selected one's index, and returns the index to select.
void editLayers(Document& document, const QString& label,
                const std::function<int(std::vector<ExplosionLayer>&, int)>& change)
{
    document.edit(label, [&](Game& game, Selection& selection) {
        const int selected = selection.explosionLayer;
        changeExplosions(game, selection,
                         [&](Explosion& settings) { selection.explosionLayer = change(settings.layers, selected); });
    });
    Q_EMIT document.explosionPreviewAsked();
}

void offerLayers(QWidget* parent, Document& document)
{
    std::vector<Picker::Entry> entries;
    for (std::size_t kind = 0; kind < findField<ExplosionLayer>("kind")->choices.size(); ++kind) {
        const ExplosionLayer layer = defaultExplosionLayer(static_cast<ExplosionLayer::Kind>(kind));
        entries.push_back({nameOfLayer(layer), {}, swatchOf(layer.colors), [&document, layer] {
                               editLayers(document, tr("Add layer"), [&](auto& layers, int selected) {
                                   return layers.size() < limits::explosionLayers ? insertAfter(layers, selected, layer)
                                                                                  : selected;
                               });
                           }});
    }
    Picker::offer(parent, tr("Which layer?"), entries);
}

void addLayerRows(FormContent& content, const Explosion& settings)
{
    Document& document = content.document;
    content.heading(tr("Layers"));
    content.custom("explosion layers", [&document] { return makeLayerList(document); });
    content.buttons({{tr("Add a Layer…"), "add", [&document, form = content.form] { offerLayers(form, document); }}});
    const int index = document.selection().explosionLayer;
    if (index < 0 || index >= std::ssize(settings.layers))
        return;
    const auto moveBy = [&document](int step) {
        editLayers(document, tr("Move layer"), [&](auto& layers, int from) {
            return from < std::ssize(layers) ? moveItem(layers, from, from + step) : from;
        });
    };
    const auto remove = [&document] {
        editLayers(document, tr("Delete layer"), [](auto& layers, int selected) {
            eraseAt(layers, layers.size() > 1 ? selected : -1);
            return -1;
        });
    };
    content.buttons({{tr("Up", "move in a list"), "up", [moveBy] { moveBy(1); }},
                     {tr("Down", "move in a list"), "down", [moveBy] { moveBy(-1); }},
                     {tr("Delete"), "remove", remove}});
    content.addFields<ExplosionLayer>(
        {&settings.layers[index]},
        [index](Game& game, Selection& selection, const auto& change) {
            changeExplosions(game, selection, [&](Explosion& each) {
                if (index < std::ssize(each.layers))
                    change(each.layers[index]);
            });
        },
        {.skipped = {"kind"}, .adjust = [&document](Row& row) { addSliderAndPreview(document, row); }});
}

} // namespace

void describeExplosion(FormContent& content)
{
    Document& document = content.document;
    const Game& game = document.game();
    const SpriteType& type = *game.type(document.selection().type());
    content.heading(tr("Explode %1").arg(toQt(join(document.selection().types, ", "))));
    content.custom("presets", [&document] { return makePresetGallery(document); });
    const QString current = toQt(explosionOf(game, type));
    if (current.isEmpty()) {
        content.note(tr("Click one. It plays whenever a sprite of this type is destroyed."));
        return;
    }
    const std::optional<Explosion> settings = explosionSettingsOf(game, type);
    const bool isUntouched = hasUntouchedExplosion(game, type);
    FormContent::Buttons first{{tr("Preview"), "play", [&document] { Q_EMIT document.explosionPreviewAsked(); }}};
    if (!type.explosion.empty())
        first.push_back(content.editButton(tr("No Explosion"), "remove", [](Game& edited, Selection& selection) {
            for (const std::string& name : selection.types)
                removeExplosion(edited, name);
        }));
    content.buttons(first);
    if (settings) {
        content.addFields<Explosion>(
            {&*settings}, changeExplosions,
            {.skipped = {"preset"}, .adjust = [&document](Row& row) { addSliderAndPreview(document, row); }});
        addLayerRows(content, *settings);
    }
    content.buttons({{isUntouched ? tr("Turn into Keyframes") : tr("Edit Keyframes"), "key", [&document, isUntouched] {
                          if (isUntouched)
                              document.edit(tr("Turn into keyframes"), [](Game& edited, Selection& selection) {
                                  turnIntoKeyframes(edited, selection.type());
                              });
                          openTypeExplosion(document);
                      }}});
    if (isUntouched)
        return;
    const QString state = settings ? tr("“%1” is shared, or is not just what these settings make. A slider or a preset "
                                        "gives this type a new explosion.")
                                   : tr("It explodes as “%1” now. A preset makes a new explosion, with sliders.");
    content.note(state.arg(current) + ' ' + tr("The old one stays among the drawings."));
}

} // namespace brickloop
