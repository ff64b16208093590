#include "editor/assets/SoundView.h"

#include "editor/document/Translate.h"
#include "editor/fields/Form.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/storage/Media.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QToolButton>
#include <QVBoxLayout>

namespace brickloop {

namespace {

const Sound* selectedSound(const Document& document)
{
    const int index = indexByName(document.game().sounds, document.selection().sound);
    return index < 0 ? nullptr : &document.game().sounds[index];
}

/// The selected sound's recipe. If it has none, a sound of that name is added and selected.
Recipe& editRecipe(Game& game, Selection& selection, const std::string& name = "Sound")
{
    if (indexByName(game.sounds, selection.sound) < 0 ||
        !game.sounds[indexByName(game.sounds, selection.sound)].recipe) {
        selection.sound = unusedNameIn(game.sounds, name);
        game.sounds.push_back({.name = selection.sound, .recipe = Recipe()});
    }
    return *game.sounds[indexByName(game.sounds, selection.sound)].recipe;
}

class Waveform : public QWidget {
public:
    explicit Waveform(Document& document) : m_document(document)
    {
        setFixedHeight(150);
        setAccessibleName(brickloop::tr("Waveform"));
        connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        const Sound* sound = selectedSound(m_document);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        if (sound && *sound != m_sound) {
            m_sound = *sound;
            m_samples = samplesOf(*sound);
        }
        if (!sound || !m_samples) {
            painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             sound ? toQt(m_samples.error())
                                   : brickloop::tr("Pick a preset to make a sound, or drop a sound file here."));
            return;
        }
        painter.drawText(rect().adjusted(0, 4, -8, 0), Qt::AlignRight,
                         QString("%1 s").arg(toQt(formatNumber(m_samples->seconds()))));
        painter.setPen(palette().color(QPalette::Link));
        const std::vector<float>& values = m_samples->values;
        const auto sampleAt = [&](int x) { return values.begin() + std::ssize(values) * x / width(); };
        for (int x = 0; x < width(); ++x)
            if (const auto [low, high] = std::minmax_element(sampleAt(x), sampleAt(x + 1)); low != sampleAt(x + 1))
                painter.drawLine(QLineF(x, height() * (0.5 - *high * 0.48), x, height() * (0.5 - *low * 0.48)));
    }

private:
    Document& m_document;
    Sound m_sound;
    Result<Samples> m_samples;
};

} // namespace

SoundView::SoundView(Document& document)
    : WorkspaceView(document, tr("&Sound")), m_random(QRandomGenerator::global()->generate64())
{
    m_bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_bar->addAction(addCommand(m_menu, {tr("Listen"), "sound", Qt::Key_L}, [this] { play(); }));
    m_bar->addAction(addEdit(m_menu, {tr("Randomise"), "dice", Qt::Key_R}, [this](Game& game, Selection& selection) {
        Recipe& recipe = editRecipe(game, selection);
        recipe = randomVariation(recipe, m_random);
    }));
    m_bar->addSeparator();
    m_menu->addSeparator();
    for (const RecipePreset& preset : recipePresets()) {
        m_bar->addAction(addEdit(m_menu, {toQt(localized(preset.name))}, [&preset](Game& game, Selection& selection) {
            editRecipe(game, selection, preset.name) = preset.recipe;
        }));
    }
    auto* sliders = new Form(document, [this](FormContent& content) { describeRecipe(content); });
    m_layout->addWidget(new Waveform(document));
    m_layout->addWidget(sliders, 1);
    setFocusPolicy(Qt::ClickFocus);
    const auto playIfNew = [this] {
        const Sound* sound = selectedSound(m_document);
        if (isVisible() && sound && (sound->recipe != m_lastPlayed.recipe || sound->file != m_lastPlayed.file) &&
            m_document.committedGame().sounds == m_document.game().sounds)
            play();
        else if (sound && !isVisible())
            m_lastPlayed = *sound;
    };
    connect(&document, &Document::changed, this, playIfNew);
    connect(&document.history(), &QUndoStack::indexChanged, this, playIfNew);
    connect(&document, &Document::changed, this, [this] {
        if (m_document.selection().workspace != Workspace::Sounds)
            m_mixer.stopAll();
    });
}

void SoundView::describeRecipe(FormContent& content)
{
    const Sound* sound = selectedSound(m_document);
    content.heading(sound ? toQt(sound->name) : QString());
    if (sound && sound->recipe)
        content.addFields<Recipe>(
            {&*sound->recipe},
            [](Game& game, Selection& selection, const auto& change) { change(editRecipe(game, selection)); },
            {.adjust = [](Row& row) { row.hasSlider = row.field.kind == FieldKind::Number; }});
    if (sound)
        content.note(sound->recipe ? tr("A preset replaces these settings. For another sound, click + above the list.")
                                   : tr("This sound is a recording. A preset makes a new sound beside it."));
}

void SoundView::play()
{
    const Sound* sound = selectedSound(m_document);
    if (!sound)
        return;
    m_lastPlayed = *sound;
    m_mixer.stopAll();
    m_mixer.load({m_lastPlayed});
    m_mixer.play(0);
}

void describeSound(FormContent& content)
{
    Document& document = content.document;
    const Sound* sound = selectedSound(document);
    if (!sound)
        return;
    content.heading(tr("Sound"));
    content.addName(formField("name", tr("Name"), tr("What rules call it."), FieldKind::Text, std::string()),
                    RefKind::Sound, sound->name);
    const bool isMissing = !sound->recipe && !sound->file.bytes;
    if (isMissing)
        content.note(tr("The file “%1” is missing.").arg(toQt(sound->file.path)));
    content.buttons({{isMissing ? tr("Locate…") : tr("Replace With a File…"), "open",
                      [&document, form = content.form, name = sound->name] {
                          locateAsset(form, document, RefKind::Sound, name);
                      }}});
    content.addUses(RefKind::Sound, sound->name,
                    tr("Nothing yet. A rule can play it, a storyboard can cue it, and a level can loop it as music."));
}

} // namespace brickloop
